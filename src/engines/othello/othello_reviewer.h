#pragma once

#include "engines/document.h"
#include "engines/othello/othello_state.h"
#include "engines/othello/review_service.h"
#include "othello/study/stored_review.h"

namespace mohreh::engines {

using OthelloReview = std::vector<othello::ReviewedMove>;

// Reviews the game on the board, from the worker thread. A review goes into the game's tree, but is
// no unsaved change. One line's review stays in view while other lines are tried.
class OthelloReviewer {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::OthelloReviewer)

public:
    OthelloReviewer(Engine& engine, Document& document, ReviewServicePtr reviews);

    // If either is cancelled, the moves that are done are kept.
    Job* const reviewing;
    Job* const deepening;

    const Shared<OthelloReview>& moves() const { return review_; }

    // From the last position that was set up, to the end of the line: the quick pass, and then it
    // is settled.
    void review();
    // Settles the review that is in view, unless that has been tried.
    void settleOnce();
    // From stage to stage, until it is cancelled or every move is solved.
    void deepen();
    // Where the move that follows the board has a review that is not exact.
    void correctNextMove(const othello::MoveReview& proven);
    // It goes into the game on the board, if that has its moves. With `isForItsFile`, a file that
    // gets each edit gets the review too.
    void take(const othello::GameReview& review, bool isForItsFile);

    // For the engine to call, after each of these has happened to its document.
    void gameReplaced();
    void followBoard();

private:
    void start(Job& job, othello::Tree::Id end, int lastStage);
    void change(othello::Tree tree, bool isForItsFile);

    Engine& engine_;
    Document& document_;
    const ReviewServicePtr reviews_;
    OthelloState::TreePtr tree_; // that `review_` was read from,
    othello::Tree::Id end_ = 0;  // and the end of its line
    Shared<OthelloReview> review_;
    std::optional<othello::Tree::Id> settlingTriedTo_;
};

} // namespace mohreh::engines
