#pragma once

#include "engines/engine.h"
#include "engines/othello/lazy_searcher.h"

namespace mohreh::engines {

struct OthelloAdvice {
    othello::Analysis analysis; // with no moves if there is no advice
    bool allMoves = false;      // or else a hint
    bool searching = false;
    othello::Squares fromBook = 0; // the moves whose values are the book's
    int empties = 0;
    bool outcomeOnly = false; // a search to the end tells only who wins
};

// Live values and hints, started from the worker thread. Whatever it says is about the position
// that was last set.
class OthelloAdvisor {
public:
    explicit OthelloAdvisor(Engine& engine) : searching(engine.makeJob()), engine_(engine) {}

    Job* const searching;

    // None where no advice is wanted.
    void setPosition(const std::optional<othello::Position>& position);
    void showValues(bool shown);
    void showOutcomesOnly(bool outcomesOnly);
    void hint();
    const Shared<OthelloAdvice>& advice() const { return advice_; }

private:
    void search(const othello::Limits& limits);
    void setAdvice(const OthelloAdvice& advice);

    Engine& engine_;
    Shared<OthelloAdvice> advice_;
    std::optional<othello::Position> position_;
    bool valuesShown_ = false;
    bool outcomesOnly_ = false;
    LazySearcher searcher_;
};

} // namespace mohreh::engines
