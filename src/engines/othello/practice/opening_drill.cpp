#include "engines/othello/practice/opening_drill.h"

#include "engines/othello/user_files/practice_store.h"
#include "engines/seeds.h"
#include "othello/study/canonical.h"
#include "othello/study/review_text.h"

#include <random>

namespace mohreh::engines {

using namespace othello;

namespace {

struct Comparison {
    Square better;
    Value cost;
    Moves refutation;
};

// With the best of the prepared moves, or of all moves if none is prepared.
Comparison compare(Searcher& searcher, const othello::Game& game, Square move, Squares prepared,
                   const std::stop_token& stop) {
    const auto judged = [&](Square square) {
        return judgeAtStage(searcher, game, square, quickStage, stop);
    };
    MoveReview played = judged(move);
    if (prepared == 0 && !played.hasReached(settledStage)) // only its cost makes it a card
        played = judgeAtStage(searcher, game, move, settledStage, stop);
    Comparison found{played.best, played.loss, played.refutation};
    found.refutation.insert(found.refutation.begin(), move);
    std::optional<Value> leastLoss;
    for (const Square square : each(prepared)) {
        if (const Value loss = judged(square).loss; !leastLoss || loss < *leastLoss) {
            leastLoss = loss;
            found.better = square;
            found.cost = std::max(0, played.loss - loss);
        }
    }
    return found;
}

} // namespace

OpeningDrill::OpeningDrill(Tools exerciseTools, Side side, GameList list, bool surprises,
                           const Moves& firstLine)
    : Exercise(std::move(exerciseTools)), side_(side), list_(std::move(list)),
      surprises_(surprises) {
    for (othello::Game game; const Square move : firstLine) {
        game.play(move);
        firstLine_.insert(keyOf(game));
    }
}

void OpeningDrill::next() {
    if (++lines_ > 1)
        firstLine_.clear();
    surprised_ = false;
    finished_ = false;
    setBoard({}, std::nullopt);
    goOn();
}

void OpeningDrill::describe(ExerciseView& view) const {
    view.title = tr("Line %1, slips: %2").arg(lines_).arg(slips_);
    view.task = side_ == Side::Dark ? tr("Play your repertoire as Black.")
                                    : tr("Play your repertoire as White.");
    if (surprised_)
        view.task = tr("You have not prepared for this reply. Find a sound move.");
    view.nextText = finished_ ? tr("Next line") : tr("Skip");
}

Squares OpeningDrill::prepared() const {
    return tools.store->repertoire(side_).movesAt(board());
}

void OpeningDrill::goOn() {
    slippedHere_ = false;
    if (prepared() == 0) {
        finished_ = true;
        return say(Tone::Right, [] { return tr("That is the whole line."); });
    }
    if (board().sideToMove() == side_)
        ask(*each(prepared()));
    else
        afterPause([this] { reply(); });
}

void OpeningDrill::reply() {
    if (prepared() == 0) // the file has changed meanwhile
        return goOn();
    for (const Square move : each(prepared())) {
        if (firstLine_.contains(keyAfter(board(), move))) {
            makeMove(move);
            return goOn();
        }
    }
    search(
        [game = board(), prepared = prepared(), list = list_, surprises = surprises_,
         seed = freshSeed()](Searcher&, const std::stop_token&) {
            const auto known =
                explorerRows(game, shippedBook(), list.files->games.explore(game, *list.selected));
            std::mt19937_64 seeded(seed);
            return drawReply(game, prepared, known, surprises, seeded);
        },
        [this](Square move) {
            const bool expected = (prepared() & only(move)) != 0;
            makeMove(move);
            if (expected || prepared() != 0 || board().isOver() || board().sideToMove() != side_)
                goOn();
            else
                askUnprepared();
        });
}

void OpeningDrill::askUnprepared() {
    surprised_ = true;
    slippedHere_ = false;
    say(Tone::Plain, {});
    search(
        [game = board()](Searcher& searcher, const std::stop_token& stop) {
            const Square any = *each(game.position().moves());
            return judgeAtStage(searcher, game, any, quickStage, stop).best;
        },
        [this](Square best) { ask(best); });
}

void OpeningDrill::judge(Square move) {
    if ((prepared() & only(move)) != 0) {
        makeMove(move);
        say(Tone::Right, [move] { return tr("Right: %1.").arg(textOf(move)); });
        return goOn();
    }
    search(
        [game = board(), move, prepared = prepared()](Searcher& searcher,
                                                      const std::stop_token& stop) {
            return compare(searcher, game, move, prepared, stop);
        },
        [this, move](const Comparison& found) {
            if (surprised_ && found.cost < inaccuracy) {
                finished_ = true;
                makeMove(move);
                return say(Tone::Right, [move] {
                    return tr("%1 is sound. Add this line, if you want to keep it.")
                        .arg(textOf(move));
                });
            }
            recordSlip(move, found.better, found.cost);
            markWrong(move);
            const auto verdict = [move, cost = found.cost] {
                if (cost < perDisc / 10)
                    return tr("%1 costs nothing, but is not your line. It joins the deck.")
                        .arg(textOf(move));
                return tr("%1 costs %2 discs, and joins the deck. Try another move.")
                    .arg(textOf(move), QString::fromStdString(lossText(cost, false)));
            };
            say(Tone::Wrong, verdict, found.cost > 0 ? found.refutation : Moves());
        });
}

void OpeningDrill::recordSlip(Square move, Square better, Value cost) {
    if (std::exchange(slippedHere_, true))
        return;
    ++slips_;
    tools.store->record(
        Slip{tools.store->today(), board().setup(), move, better, cost, !surprised_});
}

} // namespace mohreh::engines
