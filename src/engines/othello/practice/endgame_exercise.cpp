#include "engines/othello/practice/endgame_exercise.h"

#include "engines/othello/user_files/practice_store.h"
#include "engines/seeds.h"
#include "othello/formats/details.h"
#include "othello/study/best_line.h"

#include <random>

namespace mohreh::engines {

using namespace othello;

EndgameExercise::EndgameExercise(Tools exerciseTools, std::optional<int> empties)
    : Exercise(std::move(exerciseTools)), chosenEmpties_(empties),
      rating_(tools.store->overview().deck.rating) {}

void EndgameExercise::next() {
    start_.reset();
    empties_ = chosenEmpties_.value_or(rating_.nextEmpties());
    hinted_ = false;
    graded_ = false;
    slipped_ = false;
    setBoard(Record(played()), lastMove());
    search(
        [empties = empties_, seed = freshSeed()](Searcher& searcher, const std::stop_token& stop) {
            std::mt19937_64 seeded(seed);
            return makeEndgame(searcher, empties, seeded, stop);
        },
        [this](const std::optional<EndgamePuzzle>& puzzle) {
            start_ = {{puzzle->position.setup()}, puzzle->lastMove};
            winning_ = true;
            setBoard(start_->played, start_->lastMove);
            goOn();
        });
}

void EndgameExercise::grade(Grade grade) {
    if (graded_)
        return;
    graded_ = true;
    const EndgameResult result{tools.store->today(), start_->played.start, grade};
    rating_.follow(result);
    tools.store->record(result);
}

void EndgameExercise::retry() {
    if (!start_)
        return;
    const Place place = std::exchange(winning_, true) ? *start_ : lastWin_;
    setBoard(place.played, place.lastMove);
    goOn();
}

void EndgameExercise::describe(ExerciseView& view) const {
    view.title = tr("Endgame: %1 empty squares").arg(empties_);
    view.source = tr("Your endgame rating: %1").arg(rating_.points);
    view.nextText = tr("Another");
    if (!start_)
        return;
    view.task = side() == Side::Dark
                    ? tr("Black to move. One move wins: find it, and play the game out.")
                    : tr("White to move. One move wins: find it, and play the game out.");
    view.canRetry = !played().moves.empty();
}

void EndgameExercise::judge(Square move) {
    if (winning_)
        lastWin_ = {played(), lastMove()};
    makeMove(move);
    goOn(move);
}

void EndgameExercise::goOn(std::optional<Square> move) {
    search(
        [position = board().position()](Searcher& searcher, const std::stop_token& stop) {
            Analysis found = searcher.analyse(position, {}, stop);
            found.line = wholeLine(searcher, position, found, {}, stop);
            return found;
        },
        [this, move](const Analysis& found) {
            const bool persons = board().sideToMove() == side();
            if (move)
                comment(*move, persons ? found.value : -found.value, found.line);
            if (board().isOver())
                return announceEnd();
            const Square best = found.moves.front().move;
            if (persons) {
                best_ = found.moves.front();
                return ask(best);
            }
            afterPause([this, best] {
                makeMove(best);
                goOn();
            });
        });
}

void EndgameExercise::comment(Square move, Value lead, const Moves& line) {
    if (!winning_)
        return;
    winning_ = lead > 0;
    const int discs = std::abs(lead) / perDisc;
    if (winning_) {
        return say(Tone::Right,
                   [move, discs] { return tr("%1 wins by %2.").arg(textOf(move)).arg(discs); });
    }
    grade(Grade::Wrong);
    if (!slipped_)
        tools.store->record(Slip{tools.store->today(), lastWin_.played.end().setup(), move,
                                 best_.move, best_.value - lead, false});
    slipped_ = true;
    const auto verdict = [move, discs] {
        if (discs == 0)
            return tr("%1 only draws. Play on, or retry.").arg(textOf(move));
        return tr("%1 loses by %2. Play on, or retry.").arg(textOf(move)).arg(discs);
    };
    Moves refutation = line;
    if (board().followsPass())
        refutation.insert(refutation.begin(), pass);
    refutation.insert(refutation.begin(), move);
    say(Tone::Wrong, verdict, refutation);
}

void EndgameExercise::announceEnd() {
    grade(hinted_ ? Grade::Hinted : Grade::Right);
    const int own = tournamentScore(board())[static_cast<int>(side())];
    say(winning_ ? Tone::Right : Tone::Wrong, [own] {
        if (own == 32)
            return tr("A draw: the win slipped away.");
        return (own > 32 ? tr("You won, %1 to %2, against perfect defence.")
                         : tr("You lost, %1 to %2."))
            .arg(own)
            .arg(64 - own);
    });
}

} // namespace mohreh::engines
