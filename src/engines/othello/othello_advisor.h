#pragma once

#include "engines/engine.h"
#include "engines/othello/lazy_searcher.h"
#include "othello/study/review.h"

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
    // It gets the review of the move that was played, once the values have solved the position.
    using TakeProof = std::function<void(const othello::MoveReview&)>;

    OthelloAdvisor(Engine& engine, TakeProof takeProof)
        : searching(engine.makeJob()), engine_(engine), takeProof_(std::move(takeProof)) {}

    Job* const searching;

    // None where no advice is wanted.
    void setPosition(const std::optional<othello::Game>& game,
                     std::optional<othello::Square> played);
    void showValues(bool shown);
    void showOutcomesOnly(bool outcomesOnly);
    void hint();
    const Shared<OthelloAdvice>& advice() const { return advice_; }

private:
    void search(const othello::Limits& limits);
    void setAdvice(const OthelloAdvice& advice);

    Engine& engine_;
    const TakeProof takeProof_;
    Shared<OthelloAdvice> advice_;
    std::optional<othello::Game> game_;
    std::optional<othello::Square> played_;
    bool valuesShown_ = false;
    bool outcomesOnly_ = false;
    LazySearcher searcher_;
};

} // namespace mohreh::engines
