#include "othello/formats/game_assembler.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/pgn_syntax.h"

#include <algorithm>
#include <set>
#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;
using core::Line;

// Of each kind that waits in memory: fields, quotations and the lines of one transcript.
constexpr std::size_t mostWaiting = 1000;

Line cleanedLine(const Line& typed) {
    return {typed.number, core::cleaned(typed.text)};
}

bool endsWithSquare(std::string_view text) {
    text = core::trimmed(text);
    return text.size() >= 2 && squareNamed(text.substr(text.size() - 2));
}

} // namespace

Transcript* GameAssembler::openTranscript() {
    return held_ && held_->transcript && !held_->closed ? &*held_->transcript : nullptr;
}

std::optional<Line> GameAssembler::takeLabelledMoves(const Line& typed) {
    const Fields fields = fieldsIn(typed);
    if (fields.empty() || fields.front().key != Field::Key::Moves ||
        core::isInteger(core::cleaned(fields.front().value)))
        return std::nullopt;
    if (held_)
        held_->closed = true;
    return Line{typed.number, fields.front().value};
}

bool GameAssembler::takeOtherText(const Line& typed) {
    if (takeRemark(typed))
        return true;
    const Line clean = cleanedLine(typed);
    if (!MoveLine(clean).fault)
        return false;
    const Sentence sentence(clean);
    if (sentence.isDamagedMoves())
        return false;
    takeSentence(typed, sentence);
    return true;
}

bool GameAssembler::takeRemark(const Line& typed) {
    const Line clean = cleanedLine(typed);
    if (!MoveLine(clean).fault)
        return false;
    if (const Fields fields = fieldsIn(typed);
        !fields.empty() && fields.front().key != Field::Key::Moves) {
        // "White: d6" is a move, and no name.
        if (fields.front().key != Field::Key::Notes &&
            squareNamed(core::cleaned(fields.front().value)))
            refuseMixedLine(typed, openTranscript() != nullptr);
        else
            takeFields(fields);
        return true;
    }
    const Sentence sentence(clean);
    if (!sentence.isPlainRemark())
        return false;
    sink_.tell(passedOver(typed.number, typed.text));
    return true;
}

void GameAssembler::takeFields(const Fields& fields) {
    if (fields_.size() < mostWaiting)
        fields_.insert(fields_.end(), fields.begin(), fields.end());
    else
        passOver(fields);
}

void GameAssembler::takeSentence(const Line& typed, const Sentence& sentence) {
    const Transcript* transcript = openTranscript();
    if (transcript != nullptr && !sentence.run().moves.empty() &&
        sentence.run().canFollow(transcript->game()))
        return refuseMixedLine(typed, true);
    if (sentence.quotesGame() && sentence.hasLongRun())
        return startQuotedGame(typed, sentence);
    if (sentence.quotesGame() && gameCount_ == 0 && shortQuotations_.size() < mostWaiting)
        return shortQuotations_.push_back({typed, sentence});
    if (sentence.hasLongRun() || (sentence.startsWithMove() && sentence.quotesGame()))
        return refuseMixedLine(typed, false);
    sink_.tell(passedOver(typed.number, typed.text));
}

void GameAssembler::refuseMixedLine(const Line& typed, bool belongsToHeldGame) {
    const InputError fault(typed.number,
                           core::tr("{0} mixes moves with other text; put them on separate lines")
                               .with(core::quoted(core::trimmed(typed.text))));
    if (belongsToHeldGame)
        held_->transcript->fail(fault);
    else
        sink_.skip(fault);
}

void GameAssembler::takeMoves(const Line& clean) {
    const MoveLine moves(clean);
    Transcript* transcript = core::isInteger(clean.text) ? nullptr : openTranscript();
    const auto fit = transcript != nullptr ? transcript->fitOf(moves) : Fit::StartsAnother;
    if (fit == Fit::Either)
        sink_.tell(readAsAnotherGame(clean.number));
    if (fit == Fit::Continues) {
        transcript->add(moves);
        held_->lastLine = clean.number;
        if (held_->lines.size() < mostWaiting)
            held_->lines.push_back(clean);
    } else {
        startTranscript(clean, moves);
    }
    const bool isNumbering = core::isInteger(clean.text) || moves.lastNumbers.ends_with('.');
    if (!moves.fault && !moves.lastNumbers.empty() && !isNumbering)
        sink_.tell(passedOver(clean.number, moves.lastNumbers));
}

void GameAssembler::takeNamedLine(const NamedLine& line) {
    startGame(line.moves.number);
    held_->transcript.emplace(MoveLine(line.moves), true);
    held_->lines = {line.moves};
    held_->fields.push_back({Field::Key::Name, line.name, line.moves.number});
}

void GameAssembler::startTranscript(const Line& clean, const MoveLine& moves) {
    // "1 f5 d6" is a numbered pair; "3 d3 e3 f5" is the judge's input on one line.
    const std::string first(core::split(clean.text, " \t").front());
    const bool isCount =
        core::isInteger(first) && (core::parseNumber<int>(first) != 1 || first == clean.text);
    if (!isCount && moves.moves.empty() && !moves.fault)
        return;
    const bool inList = gameCount_ > 0 || clean.text.find_first_of(" \t,;.-") == std::string::npos;
    startGame(clean.number);
    if (isCount)
        held_->transcript.emplace(moves, first);
    else
        held_->transcript.emplace(moves, inList);
    held_->lines = {clean};
}

void GameAssembler::startQuotedGame(const Line& typed, const Sentence& sentence) {
    startGame(typed.number);
    held_->transcript.emplace(sentence.run(), true);
    held_->lines = {{typed.number, writeTranscript(sentence.run().moves)}};
    sink_.tell({typed.number, core::tr("only the moves were read from {0}")
                                  .with(core::quoted(core::trimmed(typed.text)))});
}

bool GameAssembler::hasPgnMarks(const Line& clean) const {
    const std::string& text = clean.text;
    const bool afterMoves = held_ && held_->transcript && !held_->closed &&
                            held_->lines.front().text.find('(') == std::string::npos;
    const MoveLine moves(clean);
    // What stops the moves is a mark, or comes after one.
    const std::string_view read = std::string_view(text).substr(0, moves.length + 1);
    for (auto at = read.find_first_of("{}$!?;("); at != std::string::npos;
         at = read.find_first_of("{}$!?;(", at + 1)) {
        const bool followsMove = endsWithSquare(read.substr(0, at)) || (at == 0 && afterMoves);
        const std::string_view after = core::trimmed(std::string_view(text).substr(at + 1));
        // Semicolons may separate moves, and brackets may hold a move's number.
        const bool isSeparator =
            text[at] == ';' &&
            (!moves.fault || squareNamed(after.substr(0, 2)) || read.find(';') < at);
        const bool isNumber = text[at] == '(' && core::isInteger(after.substr(0, after.find(')')));
        const bool startsSgf = text[at] == '(' && (after.starts_with(';') || text == "(");
        if (text[at] == '{' || (followsMove && !isSeparator && !isNumber && !startsSgf))
            return true;
    }
    return false;
}

std::vector<Line> GameAssembler::startPgnGame(const Line& clean, bool hasTags) {
    const Transcript* transcript = hasTags ? nullptr : openTranscript();
    Fit fit = Fit::StartsAnother;
    if (transcript != nullptr && !transcript->isForJudge() && held_->lines.size() < mostWaiting)
        fit = fitOfPgnLine(clean, transcript->game(), transcript->isNumbered());
    if (fit == Fit::Either)
        sink_.tell(readAsAnotherGame(clean.number));
    if (fit != Fit::Continues) {
        startGame(clean.number);
        return {};
    }
    held_->transcript.reset();
    return std::exchange(held_->lines, {});
}

void GameAssembler::takePgnGame(const std::function<Record()>& read) {
    hold(numberForMessage(), read);
}

void GameAssembler::takeScoreSheet(std::int64_t firstLine, std::int64_t lastLine,
                                   const std::function<Record()>& read) {
    startGame(firstLine);
    held_->lastLine = lastLine;
    hold(numberForMessage(), read);
}

void GameAssembler::takePositionGame(const std::function<Record()>& read) {
    startGame(0);
    hold(0, read);
    sendHeldGame();
}

void GameAssembler::hold(int number, const std::function<Record()>& read) {
    const RecordSink holding{[this](Record&& record) { held_->record = std::move(record); },
                             sink_.skip,
                             {},
                             sink_.salvage};
    holding.attempt(number, read);
}

int GameAssembler::startSelfContainedGame() {
    startGame(0);
    passOver(std::exchange(held_, std::nullopt)->fields);
    return numberForMessage();
}

void GameAssembler::startGame(std::int64_t line) {
    if (held_) {
        const Fields trailing = takeTrailingFields(line);
        held_->fields.insert(held_->fields.end(), trailing.begin(), trailing.end());
        sendHeldGame();
    }
    ++gameCount_;
    for (const auto& [typed, sentence] : std::exchange(shortQuotations_, {}))
        takeSentence(typed, sentence);
    held_ = HeldGame{std::exchange(fields_, {}), line};
}

// Of the fields between two games, the first has those up to one that it has already. It has none
// that stand apart from it, and next to the second.
Fields GameAssembler::takeTrailingFields(std::int64_t nextLine) {
    std::set<Field::Key> keys;
    for (const Field& field : held_->fields)
        keys.insert(field.key);
    auto end = std::ranges::find_if(
        fields_, [&](const Field& field) { return !keys.insert(field.key).second; });

    auto header = fields_.end();
    for (; header != fields_.begin() && header[-1].line + 1 >= nextLine; --header)
        nextLine = header[-1].line;
    if (nextLine > held_->lastLine + 1)
        end = std::min(end, header);
    Fields trailing(fields_.begin(), end);
    fields_.erase(fields_.begin(), end);
    return trailing;
}

void GameAssembler::sendHeldGame() {
    HeldGame game = *std::exchange(held_, std::nullopt);
    if (!game.transcript && !game.record)
        return;
    RecordSink sink = sink_;
    if (sink_.salvage) {
        sink.salvage = [&](Record start) {
            applyFields(game.fields, start);
            sink_.salvage(start);
        };
    }
    sink.attempt(0, [&] {
        Record record = game.transcript ? game.transcript->finish() : std::move(*game.record);
        passOver(applyFields(game.fields, record));
        return record;
    });
}

void GameAssembler::passOver(const Fields& fields) const {
    for (const Field& field : fields) {
        if (!field.value.empty())
            sink_.tell(passedOver(field.line, field.value));
    }
}

void GameAssembler::finish() {
    Fields waiting = std::exchange(fields_, {});
    const auto quotations = std::exchange(shortQuotations_, {});
    for (const auto& [typed, sentence] : quotations) {
        const auto later = std::ranges::upper_bound(waiting, typed.number, {}, &Field::line);
        fields_.insert(fields_.end(), waiting.begin(), later);
        waiting.erase(waiting.begin(), later);
        startQuotedGame(typed, sentence);
    }
    if (!held_)
        return passOver(waiting);
    held_->fields.insert(held_->fields.end(), waiting.begin(), waiting.end());
    sendHeldGame();
}

void GameAssembler::finishAfterFault() {
    if (held_ && (held_->record || (held_->transcript && held_->transcript->game().isOver())))
        finish();
}

} // namespace mohreh::othello
