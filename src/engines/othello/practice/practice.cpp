#include "engines/othello/practice/practice.h"

#include "engines/othello/practice/endgame_exercise.h"
#include "engines/othello/practice/flashcard_exercise.h"
#include "engines/othello/practice/opening_drill.h"

namespace mohreh::engines {

Practice::Practice(Engine& engine, PracticeStore& store, const OthelloLibrary& library)
    : QObject(&engine), searching(engine.makeJob()), engine_(engine), store_(store),
      library_(library) {}

// Another window may have practised meanwhile, so the files are read first.
void Practice::startSitting() {
    store_.read([this] {
        const othello::Deck& deck = store_.deck();
        if (deck.size() == 0) {
            return engine_.tell(
                tr("The deck is empty. It fills with your mistakes in My games and in drills."));
        }
        if (deck.dueCountOn(today()) == 0) {
            return engine_.tell(tr("Nothing is due. The next card is due on %1.")
                                    .arg(dateOf(*deck.firstDueDay()).toString(Qt::ISODate)));
        }
        startSittingWith(deck.dueOn(today(), FlashcardExercise::usualSize));
    });
}

void Practice::startSittingWith(const std::vector<othello::Card>& cards) {
    begin(std::make_unique<FlashcardExercise>(tools(), cards));
}

void Practice::startEndgames(int empties) {
    begin(std::make_unique<EndgameExercise>(tools(), empties));
}

void Practice::startDrill(othello::Side side, bool surprises) {
    store_.read([this, side, surprises] {
        if (store_.repertoire(side).movesAt({}) == 0) {
            return engine_.tell(
                tr("This colour has no lines yet. Play one on the board, and add it."));
        }
        begin(std::make_unique<OpeningDrill>(tools(), side, library_.list(), surprises));
    });
}

void Practice::begin(std::unique_ptr<Exercise> exercise) {
    searching->drop();
    exercise_ = std::move(exercise);
    exercise_->next();
    connect(exercise_.get(), &Exercise::changed, this, &Practice::changed);
    emit changed();
}

void Practice::stop() {
    if (!exercise_)
        return;
    searching->drop();
    exercise_.reset();
    emit changed();
}

void Practice::showLine(const othello::Moves& moves) {
    if (exercise_)
        exercise_->showLine(moves);
}

void Practice::command(void (Exercise::*action)()) {
    if (exercise_)
        std::invoke(action, exercise_);
}

} // namespace mohreh::engines
