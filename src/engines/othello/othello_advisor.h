#pragma once

#include "engines/engine.h"
#include "engines/othello/lazy_searcher.h"
#include "engines/othello/user_files/own_book.h"
#include "othello/study/review.h"

namespace mohreh::engines {

struct OthelloAdvice {
    othello::Analysis analysis; // with no moves if there is no advice
    bool allMoves = false;      // or else a hint
    bool searching = false;
    othello::Squares fromBook = 0; // the moves whose values are the book's
    int empties = 0;
    bool outcomeOnly = false;              // a search to the end tells only who wins
    othello::Squares kept = 0;             // the moves whose values are from earlier analysis
    std::optional<std::size_t> grown = {}; // positions so far, while the own book is deepened
};

// Live values and hints, started from the worker thread. Whatever it says is about the position
// that was last set. What the values find is kept in the user's own book, and taken from there
// where that is deeper.
class OthelloAdvisor {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::OthelloAdvisor)

public:
    // It gets the review of the move that was played, once the values have solved the position.
    using TakeProof = std::function<void(const othello::MoveReview&)>;

    OthelloAdvisor(Engine& engine, TakeProof takeProof);

    Job* const searching;
    Job* const growing;

    // None where no advice is wanted.
    void setPosition(const std::optional<othello::Game>& game,
                     std::optional<othello::Square> played);
    void showValues(bool shown);
    void showOutcomesOnly(bool outcomesOnly);
    void hint();
    // Grows the own book from the position, until it is cancelled or all is solved.
    void deepenFromHere();
    const Shared<OthelloAdvice>& advice() const { return advice_; }

private:
    void search(const othello::Limits& limits);
    void lookUp(bool mayEndSearch);
    void setSearched(const OthelloAdvice& advice);
    void compose();

    Engine& engine_;
    const TakeProof takeProof_;
    const std::shared_ptr<OwnBook> book_;
    Job* const lookingUp_;
    OthelloAdvice searched_; // without either book
    othello::BackedUpValues kept_;
    std::optional<std::size_t> grown_;
    QString trouble_; // of which the window has been told
    Shared<OthelloAdvice> advice_;
    std::optional<othello::Game> game_;
    std::optional<othello::Square> played_;
    bool valuesShown_ = false;
    bool outcomesOnly_ = false;
    LazySearcher searcher_;
};

} // namespace mohreh::engines
