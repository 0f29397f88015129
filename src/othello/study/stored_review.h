#pragma once

#include "othello/study/review.h"
#include "othello/tree.h"

// A review is kept in its game's tree, as one property of each move, and so in the game's SGF.
namespace mohreh::othello {

struct ReviewedMove : MoveReview {
    Tree::Id from; // the nodes before and after it
    Tree::Id to;
    int number; // its row in the move list
};

// Gives the node at which the reviewed play ends. None, with no change, if the tree lacks it. A
// move that has a surer review keeps it.
std::optional<Tree::Id> storeReview(Tree& tree, const GameReview& review);
// The same for the one move that leads to this node.
void storeReview(Tree& tree, Tree::Id id, const MoveReview& review);
// Of `Tree::playTo`, as far back as every move has one. Dealt moves are as any others.
GameReview storedReview(const Tree& tree, Tree::Id end);

// The moves of `Tree::playTo` that have a sound review. Dealt ones lose nothing.
std::vector<ReviewedMove> reviewIn(const Tree& tree, Tree::Id end);
bool isReviewed(const Tree& tree, Tree::Id end);

Tree withoutReview(Tree tree);

} // namespace mohreh::othello
