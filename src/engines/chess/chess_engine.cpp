#include "engines/chess/chess_engine.h"

#include "chess/script.h"
#include "core/text.h"
#include "engines/chess/chess_reader.h"
#include "io/files.h"

#include <QLocale>

namespace mohreh::engines {

using chess::AreaEdit;
using chess::Operation;

namespace {

constexpr int quickOperations = 10'000; // which take a few milliseconds

} // namespace

ChessEngine::ChessEngine(Workspace& itsWorkspace, QObject* hub)
    : GameEngine(chessType, itsWorkspace, hub) {}

void ChessEngine::run(bool quick, const Change& change,
                      void (ChessEngine::*use)(const chess::ScriptRun&)) {
    working_->drop();
    busy_ = !quick;
    seeking_ = false;
    if (quick) {
        chess::ScriptRun next = script();
        change(next, {});
        return (this->*use)(next);
    }
    const auto work = [this, change, use, before = script()](const Job::Context& context) {
        chess::ScriptRun next = before;
        change(next, context.progressOrCancel());
        context.deliver([this, use, next] {
            busy_ = false;
            (this->*use)(next);
        });
    };
    working_->start(work, [this](const JobStatus&) {
        if (busy_ && !working_->status().isRunning()) { // it was cancelled, or it failed
            busy_ = false;
            toLocate_.reset();
            ++refusedSteps_;
        }
    });
}

void ChessEngine::gameReplaced(const Loaded& /*loaded*/) {
    working_->drop();
    busy_ = false;
    toLocate_.reset();
}

bool ChessEngine::refusesWhileBusy() {
    if (busy_)
        refuse(tr("The board is busy. Wait, or press Cancel."));
    return busy_ || document->refusesWhileResuming();
}

void ChessEngine::goTo(int moves) {
    moves = std::clamp(moves, 0, moveCount());
    if (busy_ && !seeking_) {
        ++refusedSteps_;
        update();
        refusesWhileBusy();
        return;
    }
    if (moves == cursor() && !busy_)
        return;
    run(
        std::min(moves, std::abs(moves - cursor())) < quickOperations,
        [moves](chess::ScriptRun& game, const core::Progress& progress) {
            game.seek(moves, progress);
        },
        &ChessEngine::showSought);
    seeking_ = busy_;
}

void ChessEngine::showSought(const chess::ScriptRun& sought) {
    document->show(std::make_shared<ChessState>(sought));
    if (const auto steps = std::exchange(toLocate_, std::nullopt); steps == cursor())
        locate(*steps);
}

void ChessEngine::runToEvent() {
    const int steps = script().nextEvent(cursor() == moveCount() ? 0 : cursor());
    goTo(steps);
    locate(steps);
}

void ChessEngine::takeStep(const chess::ScriptRun& next) {
    if (next.cursor() == next.size())
        replaceLaterMoves(std::make_shared<ChessState>(next));
    else // it was the script's own next step
        document->edit(std::make_shared<ChessState>(next));
}

void ChessEngine::perform(const Operation& operation) {
    if (refusesWhileBusy())
        return;
    chess::ScriptRun next = script();
    next.perform(operation);
    const chess::Verdict verdict = next[cursor()].outcome.verdict;
    // A slip of the mouse must not take the place of the rest of a script.
    if (verdict == chess::Verdict::Done || cursor() == moveCount())
        takeStep(next);
    if (verdict != chess::Verdict::Done)
        refuse(ChessState::refusalOf(verdict));
}

void ChessEngine::performLine(const QString& line) {
    try {
        const auto operation = chess::readOperation({1, core::cleaned(line.toStdString())});
        if (!operation || refusesWhileBusy())
            return;
        chess::ScriptRun next = script();
        next.perform(*operation);
        takeStep(next);
        view_.news.lineAccepted = true;
        locate(cursor());
    } catch (const core::InputError& error) {
        refuse(QString::fromUtf8(error.what()));
    }
}

void ChessEngine::performEdit(const AreaEdit& edit) {
    if (refusesWhileBusy())
        return;
    const chess::MappedBoard& board = script().board();
    const std::size_t size = edit.sizeOn(board);
    if (size == 0 && edit.kind == AreaEdit::Kind::Clear)
        return tell(tr("There is no pawn to clear there."));
    if (size == 0)
        return tell(tr("There is no empty square there."));
    if (!edit.fitsOn(board)) {
        return refuse(
            tr("That would pass the limit of %1 pawns on the board.")
                .arg(QLocale(QLocale::English).toString(qulonglong{AreaEdit::mostPawns})));
    }
    run(
        size < quickOperations && edit.area.width() < 1 << 20 &&
            board.pawns().size() < 10 * quickOperations,
        [edit](chess::ScriptRun& game, const core::Progress& progress) {
            game.perform(edit, progress);
        },
        &ChessEngine::takeStep);
}

void ChessEngine::locate(int steps) {
    toLocate_.reset();
    if (busy_)
        toLocate_ = steps;
    if (busy_ || steps < 1 || steps > moveCount())
        return;
    const chess::ScriptRun::Step& step = script()[steps - 1];
    if (step.edit)
        return reveal(step.edit->edit.area, false);
    const auto& [kind, piece, to] = step.operation;
    chess::Position square = piece.position;
    if (kind == Operation::Kind::IsMate)
        square = script().board().king(piece.color);
    else if (kind == Operation::Kind::Move && step.outcome.verdict != chess::Verdict::NoSuchPiece)
        square = to;
    reveal({square, square}, false);
}

void ChessEngine::locateText(const QString& square) {
    try {
        const chess::Position position =
            chess::readPosition({1, core::cleaned(square.toStdString())});
        reveal({position, position}, true);
        tell({});
    } catch (const core::InputError& error) {
        refuse(QString::fromUtf8(error.what()));
    }
}

void ChessEngine::exportPythonTest(const QString& path) {
    exporting->add([this, path, game = ChessState(script())](const Job::Context& context) {
        const QString name = io::fileNameOf(path);
        const std::string test =
            io::namingErrors(name, [&] { return game.pythonTest(context.progressOrCancel()); });
        context.deliver([=, this] {
            writeExport(path, test, tr("%1 is written. Run it beside a solution.py.").arg(name));
        });
    });
}

void ChessEngine::reveal(const chess::Area& area, bool centred) {
    view_.news.toReveal = {area, centred};
    update();
}

ChessSnapshot ChessEngine::snapshot() const {
    ChessSnapshot snapshot{script().board(), std::nullopt, document->gameNumber()};
    if (cursor() > 0) {
        const chess::ScriptRun::Step& last = script()[cursor() - 1];
        if (!last.edit && last.outcome.output().empty())
            snapshot.last = last.operation;
    }
    return snapshot;
}

void ChessEngine::publish() {
    if (view_.state != document->state() || view_.gameNumber != document->gameNumber())
        view_.board = snapshot();
    static_cast<GameView&>(view_) = gameView();
    view_.refusedSteps = refusedSteps_;
    view_.working = working_->status();
    emit viewChanged(view_);
    view_.news = {};
}

} // namespace mohreh::engines
