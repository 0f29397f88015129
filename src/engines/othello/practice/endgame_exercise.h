#pragma once

#include "engines/othello/practice/exercise.h"

namespace mohreh::engines {

// Endgames with one winning move, each played out against perfect defence.
class EndgameExercise final : public Exercise {
    Q_OBJECT

public:
    EndgameExercise(Tools tools, int empties);

    void next() override;
    // From where the win slipped away, or else from the start.
    void retry() override;

protected:
    void describe(ExerciseView& view) const override;
    void judge(othello::Square move) override;

private:
    struct Place {
        othello::Record played;
        std::optional<othello::Square> lastMove;
    };

    // Solves the board, and then asks or replies. `move` is the person's, if it was the last.
    void goOn(std::optional<othello::Square> move = {});
    void comment(othello::Square move, othello::Value lead, const othello::Moves& line);
    void announceEnd();
    othello::Side side() const { return start_->played.start.toMove; }

    const int empties_;
    std::optional<Place> start_; // none while it is being made
    Place lastWin_;
    bool winning_ = true;
};

} // namespace mohreh::engines
