#include "chess/script_run.h"

#include "chess/script.h"
#include "core/input_error.h"
#include "core/phrase.h"

namespace mohreh::chess {

namespace {

void report(const core::Progress& progress, std::size_t done, std::size_t total) {
    if (progress && done % 4096 == 0)
        progress(static_cast<double>(done) / static_cast<double>(total));
}

bool isNear(Position first, Position second) {
    const Area both = Area::between(first, second);
    return both.width() <= 2 && both.height() <= 2;
}

} // namespace

ScriptRun ScriptRun::read(core::LineReader& lines, bool& plain) {
    ScriptRun game;
    while (const auto line = lines.next()) {
        const auto operation = readOperation(*line);
        checkLineCount(line->number);
        if (operation)
            game.perform(*operation);
        plain =
            plain && (operation ? writeOperation(*operation) : "# infinite chess") == line->text;
    }
    return game;
}

void ScriptRun::checkLineCount(std::int64_t lines) {
    if (lines > mostSteps)
        throw core::InputError(
            0, core::tr("the script is longer than the limit of {0} lines").with(mostSteps));
}

void ScriptRun::perform(const Operation& operation) {
    if (cursor_ < size_ && !(*this)[cursor_].edit && (*this)[cursor_].operation == operation)
        return seek(cursor_ + 1);
    append({operation, apply(board_, operation), 0, {}});
}

void ScriptRun::perform(const AreaEdit& edit, const core::Progress& progress) {
    Edit made{edit, edit.sizeOn(board_), board_, board_};
    std::size_t done = 0;
    edit.forEachOperation(made.before, [&](const Operation& operation) {
        apply(made.after, operation);
        report(progress, ++done, made.pawns);
    });
    board_ = made.after;
    append({{}, {}, 0, std::make_shared<const Edit>(made)});
}

std::uint8_t ScriptRun::matesAfter(const Step& step) const {
    const Operation& operation = step.operation;
    std::uint8_t mates = 0;
    for (const Color color : {Color::White, Color::Black}) {
        const auto bit = static_cast<std::uint8_t>(1 << static_cast<int>(color));
        const Position king = board_.king(color);
        const bool touched =
            step.edit || isNear(king, operation.piece.position) || isNear(king, operation.to);
        const bool before = cursor_ > 0 && ((*this)[cursor_ - 1].mates & bit) != 0;
        mates |= (touched ? board_.isMate(color) : before) ? bit : 0;
    }
    return mates;
}

void ScriptRun::append(Step step) {
    step.mates = matesAfter(step);
    std::vector<Chunk>& chunks = chunks_.change();
    chunks.resize(cursor_ / chunkSize + 1);
    if (cursor_ % chunkSize == 0)
        chunks.back() = Chunk(std::vector<Step>());
    std::vector<Step>& last = chunks.back().change();
    last.resize(cursor_ % chunkSize);
    last.push_back(std::move(step));
    size_ = ++cursor_;
}

void ScriptRun::seek(int steps, const core::Progress& progress) {
    if (steps < cursor_ / 2) {
        board_ = {};
        cursor_ = 0;
    }
    const int total = std::abs(steps - cursor_);
    for (int done = 1; cursor_ != steps; ++done) {
        const bool forward = cursor_ < steps;
        const Step& step = (*this)[forward ? cursor_++ : --cursor_];
        if (step.edit)
            board_ = forward ? step.edit->after : step.edit->before;
        else if (forward)
            apply(board_, step.operation);
        else
            undo(board_, step.operation, step.outcome);
        report(progress, done, total);
    }
}

int ScriptRun::nextEvent(int from) const {
    const std::uint8_t mates = from > 0 ? (*this)[from - 1].mates : 0;
    for (int index = from; index < size_; ++index) {
        if ((*this)[index].outcome.verdict != Verdict::Done || (*this)[index].mates != mates)
            return index + 1;
    }
    return size_;
}

int ScriptRun::stepsSharedWith(const ScriptRun& other) const {
    int chunks = 0;
    while (chunks < std::min(size_, other.size_) / chunkSize &&
           (*chunks_)[chunks].get() == (*other.chunks_)[chunks].get())
        ++chunks;
    return chunks * chunkSize;
}

void ScriptRun::forEachOperation(int steps,
                                 const std::function<void(const Operation&)>& visit) const {
    for (int index = 0; index < steps; ++index) {
        const Step& step = (*this)[index];
        if (step.edit)
            step.edit->edit.forEachOperation(step.edit->before, visit);
        else
            visit(step.operation);
    }
}

} // namespace mohreh::chess
