#include "engines/othello/modes/exercise_mode.h"

#include "othello/formats/sgf.h"

namespace mohreh::engines {

ExerciseMode::ExerciseMode(const Parts& parts, PracticeStore& store, LazySearcher searcher)
    : Mode(parts), tools{&engine, engine.makeJob(), std::move(searcher), &store} {}

void ExerciseMode::begin(std::unique_ptr<Exercise> exercise) {
    tools.searching->drop();
    exercise_ = std::move(exercise);
    exercise_->next();
}

OthelloCommands ExerciseMode::allowed() const {
    return {.hint = exercise_->view().asks, .stableDiscs = true, .study = true};
}

void ExerciseMode::describe(OthelloView& view) const {
    showExercise(exercise_->view(), view.board);
    view.match.clock.reset();
    view.exerciseSearch = tools.searching->status();
}

OthelloState ExerciseMode::shownGame() const {
    return OthelloState(treeOf(exercise_->view().played));
}

void ExerciseMode::play(othello::Square square) {
    if (exercise_->showsLine())
        exercise_->showLine({});
    else if (exercise_->view().asks && isLegal(exercise_->board(), square))
        exercise_->play(square);
}

void ExerciseMode::leave() {
    tools.searching->drop();
    exercise_.reset();
}

} // namespace mohreh::engines
