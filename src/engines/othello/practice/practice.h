#pragma once

#include "engines/othello/list/othello_library.h"
#include "engines/othello/practice/exercise.h"
#include "engines/othello/user_files/practice_store.h"

namespace mohreh::engines {

// Starts and ends exercises, one at a time, on the worker thread. A command for an exercise that is
// over is passed over.
class Practice : public QObject {
    Q_OBJECT

public:
    Practice(Engine& engine, PracticeStore& store, const OthelloLibrary& library);

    Job* const searching;

    // Null if there is none.
    Exercise* exercise() const { return exercise_.get(); }

    // With the cards that are due.
    void startSitting();
    void startSittingWith(const std::vector<othello::Card>& cards);
    void startEndgames(int empties);
    void startDrill(othello::Side side, bool surprises);
    void stop();
    void showLine(const othello::Moves& moves);
    void command(void (Exercise::*action)());

signals:
    // An exercise has begun, changed or ended.
    void changed();

private:
    Exercise::Tools tools() const { return {searching, searcher_, &store_}; }
    void begin(std::unique_ptr<Exercise> exercise);

    Engine& engine_;
    PracticeStore& store_;
    const OthelloLibrary& library_;
    LazySearcher searcher_;
    std::unique_ptr<Exercise> exercise_;
};

} // namespace mohreh::engines
