#pragma once

#include "engines/othello/modes/mode.h"

namespace mohreh::engines {

// An exercise has the board, and the game behind it stays as it is. Only `begin` and `command` may
// be called while there is none.
class ExerciseMode final : public Mode {
public:
    ExerciseMode(const Parts& parts, PracticeStore& store, LazySearcher searcher);

    const Exercise::Tools tools; // for a new exercise
    void begin(std::unique_ptr<Exercise> exercise);
    // A command for an exercise that is over is passed over.
    template <class... Arguments>
    void command(void (Exercise::*action)(const Arguments&...), const Arguments&... arguments) {
        if (exercise_)
            std::invoke(action, exercise_, arguments...);
    }

    OthelloCommands allowed() const override;
    void describe(OthelloView& view) const override;
    OthelloState shownGame() const override;

    void play(othello::Square square) override;
    void hint() override { exercise_->hint(); }

    void leave() override;

private:
    std::unique_ptr<Exercise> exercise_;
};

} // namespace mohreh::engines
