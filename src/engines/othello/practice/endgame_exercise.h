#pragma once

#include "engines/othello/practice/exercise.h"
#include "othello/practice/endgames.h"

namespace mohreh::engines {

// Endgames with one winning move, each played out against perfect defence. The first try at each
// is recorded, and the move that let the win go joins the deck.
class EndgameExercise final : public Exercise {
    Q_OBJECT

public:
    // With no size, the rating chooses that of each.
    EndgameExercise(Tools tools, std::optional<int> empties);

    void next() override;
    // From where the win slipped away, or else from the start.
    void retry() override;

protected:
    void describe(ExerciseView& view) const override;
    void judge(othello::Square move) override;
    void hintGiven() override { hinted_ = true; }
    void answerRequested() override { grade(othello::Grade::Wrong); }

private:
    struct Place {
        othello::Record played;
        std::optional<othello::Square> lastMove;
    };

    // Solves the board, and then asks or replies. `move` is the person's, if it was the last.
    void goOn(std::optional<othello::Square> move = {});
    void comment(othello::Square move, othello::Value lead, const othello::Moves& line);
    void announceEnd();
    void grade(othello::Grade grade);
    othello::Side side() const { return start_->played.start.toMove; }

    const std::optional<int> chosenEmpties_;
    othello::EndgameRating rating_; // which the store's follows a moment later
    int empties_ = 0;
    bool hinted_ = false;
    bool graded_ = false;
    bool slipped_ = false;
    othello::MoveValue best_;    // where the person was last asked
    std::optional<Place> start_; // none while it is being made
    Place lastWin_;
    bool winning_ = true;
};

} // namespace mohreh::engines
