#pragma once

#include "othello/study/review.h"
#include "othello/tree.h"

// A review is kept in its game's tree, as one property of each move, and so in the game's SGF.
namespace mohreh::othello {

// A review with the play that it is about. It may lack the first moves.
struct GameReview {
    Setup start;
    Moves played;
    std::vector<MoveReview> moves;

    bool isWhole() const { return moves.size() == played.size(); }
};

// With our usual limits and the book.
GameReview reviewPlay(Searcher& searcher, const Setup& start, const Moves& played,
                      const std::stop_token& stop = {}, const core::Progress& progress = {});

struct ReviewedMove : MoveReview {
    Tree::Id from; // the nodes before and after it
    Tree::Id to;
    int number; // its row in the move list
};

// Gives the node at which the reviewed play ends. None, with no change, if the tree lacks it.
std::optional<Tree::Id> storeReview(Tree& tree, const GameReview& review);

// The moves of `Tree::playTo` that have a sound review. Dealt ones lose nothing.
std::vector<ReviewedMove> reviewIn(const Tree& tree, Tree::Id end);
bool isReviewed(const Tree& tree, Tree::Id end);

Tree withoutReview(Tree tree);

} // namespace mohreh::othello
