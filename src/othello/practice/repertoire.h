#pragma once

#include "othello/study/explorer.h"
#include "othello/tree.h"

#include <random>
#include <set>

namespace mohreh::othello {

// The opening lines that a person means to play with one colour: every position of a tree, in any
// symmetry and by any order of moves.
class Repertoire {
public:
    Repertoire() = default;
    explicit Repertoire(const Tree& tree);

    int lineCount() const { return lineCount_; }
    // The moves that stay within it.
    Squares movesAt(const Game& game) const;

private:
    std::set<std::uint64_t> keys_;
    int lineCount_ = 0;
};

// By side.
using Repertoires = std::array<Repertoire, 2>;

// The line to `end`, with its comments. It must have a move, and be from the usual start. It is
// turned to begin with F5, so that its mirror images join it.
void addToRepertoire(Tree& repertoire, const Tree& game, Tree::Id end);

// The opponent's move in a drill, among the `prepared` ones, of which there must be some. It is
// likelier the better the book finds it, and the more games have it. With `surprises`, a known
// move that is not prepared may come too.
Square drawReply(const Game& game, Squares prepared, std::span<const ExplorerRow> known,
                 bool surprises, std::mt19937_64& random);

} // namespace mohreh::othello
