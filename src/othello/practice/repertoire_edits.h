#pragma once

#include "othello/practice/repertoire.h"

// Changes to the tree that holds a repertoire. Each line is legal, from the usual start, and has a
// move. A position that another line still reaches keeps its moves and its comment.
namespace mohreh::othello {

// The line to `end`, with its comments. It is turned to begin with F5, so that its mirror images
// join it.
void addToRepertoire(Tree& repertoire, const Tree& game, Tree::Id end);

// `after` takes the place of `before`, if that is the last lines of the position's comment. Any
// other text stays, since the person has not seen it.
void changeComment(Tree& repertoire, const Game& position, std::string_view before,
                   std::string_view after);

// Its last move, and what follows.
void removeLastMove(Tree& repertoire, std::span<const Square> line);
// As far back as it is the only one.
void removeLine(Tree& repertoire, std::span<const Square> line);
// Wherever this side moves in the line, its other answers go.
void removeOtherAnswers(Tree& repertoire, std::span<const Square> line, Side side);

} // namespace mohreh::othello
