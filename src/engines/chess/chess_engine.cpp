#include "engines/chess/chess_engine.h"

#include "chess/python_test.h"
#include "chess/script.h"
#include "core/text.h"
#include "engines/files.h"

#include <QFileInfo>
#include <QLocale>

namespace mohreh::engines {
namespace {

using chess::Operation;

constexpr int quickOperations = 10'000; // which take a few milliseconds

struct Cancelled {};

QString refusal(chess::Verdict verdict) {
    return "invalid query: " + QString::fromStdString(chess::reasonFor(verdict));
}

} // namespace

ChessEngine::ChessEngine(QObject* parent) : GameEngine(parent) {
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        cancelJob();
        tell(Notice::Kind::Refusal, cause);
    });
}

void ChessEngine::run(bool quick, const Job& job, const std::function<void(const ChessGame&)>& done,
                      const QString& source) {
    task_.drop();
    busy_ = !quick;
    emit progressChanged(quick ? std::nullopt : std::optional(0.0));
    if (quick)
        return done(job({}));
    task_.start([=, this](const BackgroundTask::Link& link) {
        double reported = 0;
        try {
            const ChessGame game = job([&](double part) {
                if (link.stop().stop_requested())
                    throw Cancelled();
                if (part >= reported + 0.01)
                    link.deliver([this, part = reported = part] { emit progressChanged(part); });
            });
            link.deliver(
                [=, this] { run(true, [&](const auto&) { return ChessGame(game); }, done); });
        } catch (const core::InputError& error) {
            throw std::runtime_error(error.describe(source.toStdString()));
        } catch (const Cancelled&) {
            return;
        }
    });
}

void ChessEngine::cancelJob() {
    toLocate_.reset();
    // The list may have run ahead of the board.
    run(
        true, [this](const auto&) { return game_; },
        [this](const ChessGame&) { publish(moveCount()); });
}

bool ChessEngine::refusesWhileBusy() {
    if (busy_)
        tell(Notice::Kind::Refusal, tr("The board is busy. Wait, or press Cancel."));
    return busy_;
}

void ChessEngine::install(const ChessGame& game) {
    replaceGame([&] {
        game_ = game;
        newGame_ = true;
    });
}

void ChessEngine::newGame() {
    run(
        true, [](const auto&) { return ChessGame(); },
        [this](const ChessGame& game) { install(game); });
}

std::function<void()> ChessEngine::keeper() {
    return [this, kept = game_] {
        run(
            true, [&](const auto&) { return kept; },
            [this](const ChessGame& game) { install(game); });
    };
}

void ChessEngine::goTo(int moves) {
    moves = std::clamp(moves, 0, moveCount());
    if (moves == cursor() && !busy_)
        return;
    const auto job = [game = game_, moves](const core::Progress& progress) {
        ChessGame moved = game;
        moved.seek(moves, progress);
        return moved;
    };
    run(std::min(moves, std::abs(moves - cursor())) < quickOperations, job,
        [this](const ChessGame& game) {
            game_ = game;
            publish(moveCount());
            if (const auto steps = std::exchange(toLocate_, std::nullopt); steps == cursor())
                locate(*steps);
        });
}

void ChessEngine::runToEvent() {
    const int steps = game_.nextEvent(cursor() == moveCount() ? 0 : cursor());
    goTo(steps);
    locate(steps);
}

void ChessEngine::takeStep(const ChessGame& next) {
    const int dropped = next.cursor() == next.size() ? moveCount() - cursor() : 0;
    if (dropped > 1)
        keepForRestore();
    game_ = next;
    publishMove();
    if (dropped > 1)
        tell(Notice::Kind::Replaced,
             tr("This step took the place of the script’s last %1 lines.").arg(dropped));
}

void ChessEngine::perform(const Operation& operation) {
    if (refusesWhileBusy())
        return;
    ChessGame next = game_;
    next.perform(operation);
    const chess::Verdict verdict = next[cursor()].outcome.verdict;
    verdict == chess::Verdict::Done ? takeStep(next)
                                    : tell(Notice::Kind::Refusal, refusal(verdict));
}

void ChessEngine::performLine(const QString& line) {
    try {
        const auto operation = chess::readOperation({1, core::cleaned(line.toStdString())});
        if (!operation || refusesWhileBusy())
            return;
        ChessGame next = game_;
        next.perform(*operation);
        takeStep(next);
        emit lineAccepted();
        locate(cursor());
    } catch (const core::InputError& error) {
        tell(Notice::Kind::Refusal, QString::fromUtf8(error.what()));
    }
}

void ChessEngine::performEdit(const AreaEdit& edit) {
    if (refusesWhileBusy())
        return;
    const bool clears = edit.kind == AreaEdit::Kind::Clear;
    const std::size_t size = edit.sizeOn(game_.board());
    if (size == 0)
        return tell(Notice::Kind::Note, clears ? tr("There is no pawn to clear there.")
                                               : tr("There is no empty square there."));
    if (!clears && game_.board().pawns().size() + size > AreaEdit::mostPawns) {
        return tell(Notice::Kind::Refusal,
                    tr("That would pass the limit of %1 pawns on the board.")
                        .arg(QLocale(QLocale::English).toString(qulonglong{AreaEdit::mostPawns})));
    }
    const auto job = [game = game_, edit](const core::Progress& progress) {
        ChessGame next = game;
        next.perform(edit, progress);
        return next;
    };
    run(size < quickOperations && edit.area.width() < 1 << 20 &&
            game_.board().pawns().size() < 10 * quickOperations,
        job, [this](const ChessGame& next) { takeStep(next); });
}

void ChessEngine::locate(int steps) {
    toLocate_ = busy_ ? std::optional(steps) : std::nullopt;
    if (busy_ || steps < 1 || steps > moveCount())
        return;
    const ChessGame::Step& step = game_[steps - 1];
    const auto& [kind, piece, to] = step.operation;
    const chess::Position square =
        kind == Operation::Kind::IsMate ? game_.board().king(piece.color)
        : kind == Operation::Kind::Move && step.outcome.verdict != chess::Verdict::NoSuchPiece
            ? to
            : piece.position;
    emit located(step.edit ? step.edit->edit.area : Area{square, square}, false);
}

void ChessEngine::locateText(const QString& square) {
    try {
        const chess::Position position =
            chess::readPosition({1, core::cleaned(square.toStdString())});
        emit located({position, position}, true);
        tell(Notice::Kind::Note, {});
    } catch (const core::InputError& error) {
        tell(Notice::Kind::Refusal, QString::fromUtf8(error.what()));
    }
}

QString ChessEngine::labelOf(const ChessGame::Step& step) {
    if (step.edit) {
        const auto& [kind, area, count, seed] = step.edit->edit;
        const std::array what{tr("Fill with %1 white pawns"), tr("Fill with %1 black pawns"),
                              tr("Scatter %1 pawns"), tr("Clear %1 pawns")};
        return what[static_cast<int>(kind)].arg(step.edit->pawns) + '\n' +
               tr("(%1, %2) to (%3, %4)")
                   .arg(area.least.x)
                   .arg(area.least.y)
                   .arg(area.most.x)
                   .arg(area.most.y);
    }
    const QString line = QString::fromStdString(chess::writeOperation(step.operation));
    if (step.outcome.verdict != chess::Verdict::Done)
        return line + '\n' + refusal(step.outcome.verdict);
    return step.outcome.mate
               ? line + '\n' + QString::fromStdString(std::string(step.outcome.output()))
               : line;
}

std::function<QString(int)> ChessEngine::lazyLabels() const {
    return [game = game_](int index) { return labelOf(game[index]); };
}

void ChessEngine::emitSnapshot() {
    ChessSnapshot snapshot{game_.board(), std::nullopt, std::exchange(newGame_, false)};
    if (cursor() > 0 && !game_[cursor() - 1].edit && game_[cursor() - 1].outcome.output().empty())
        snapshot.last = game_[cursor() - 1].operation;
    emit changed(snapshot);
}

std::string ChessEngine::text() const {
    // The comment lets a game without operations be recognised.
    std::string script = cursor() == 0 ? "# infinite chess\n" : "";
    game_.forEachOperation(
        [&](const Operation& operation) { script += chess::writeOperation(operation) + '\n'; });
    return script;
}

GameEngine::Export ChessEngine::exportTo(const QString& path) const {
    if (!path.endsWith(".py", Qt::CaseInsensitive))
        return {text()};
    chess::PythonTest test;
    game_.forEachOperation([&](const Operation& operation) { test.add(operation); });
    return {test.text(), tr("%1 is written. Run it beside a solution.py.")};
}

void ChessEngine::read(bool quick, qint64 bytes,
                       const std::function<core::LineReader::Source()>& open, const QString& source,
                       const QString& path) {
    const auto plain = std::make_shared<bool>(true);
    const auto job = [=](const core::Progress& progress) {
        qint64 done = 0;
        core::LineReader lines([&, next = open()] {
            std::string chunk = next();
            done += std::ssize(chunk);
            if (progress)
                progress(static_cast<double>(done) / static_cast<double>(bytes));
            return chunk;
        });
        return ChessGame::read(lines, *plain);
    };
    run(
        quick, job,
        [=, this](const ChessGame& game) {
            expectPath(*plain ? path : QString()); // Save must not wipe out a person's comments
            install(game);
        },
        source);
}

void ChessEngine::load(const std::string& text) {
    const auto kept = std::make_shared<const std::string>(text);
    read(
        std::ssize(text) < 20 * quickOperations, std::ssize(text),
        [kept] { return core::LineReader::sourceOf(*kept); }, openingSource(), takeOpeningPath());
}

void ChessEngine::openScript(const QString& path) {
    const auto open = [path]() -> core::LineReader::Source {
        return [device = std::shared_ptr(openForReading(path))] { return readSome(*device); };
    };
    read(false, QFileInfo(path).size(), open, QFileInfo(path).fileName(), path);
}

} // namespace mohreh::engines
