#pragma once

#include "othello/position.h"

#include <vector>

// What players see on a board, under their names for it.
namespace mohreh::othello {

constexpr std::array<Squares, 2> longDiagonals{0x8040201008040201, 0x0102040810204080};

// The empty squares that touch this one, and those that touch them, and so on.
Squares regionOf(Square square, Squares empties);
std::vector<Squares> regionsIn(Squares empties);

// The mover's discs that have an empty square beside them.
inline Squares frontierOf(const Position& position) {
    return position.mover & around(position.empties());
}

// The longest straight row of these discs that all have an empty square on the same side, and that
// holds one of `through`.
Squares wallOf(Squares discs, Squares empties, Squares through);

// The mover's moves that flip no disc which has an empty square beside it, and are not next to an
// empty corner.
Squares quietMoves(const Position& position);

// The waiter's two discs, if this move lands between them on an edge and flips neither.
Squares discsWedgedBy(const Position& position, Square move);

// The waiter's five discs, if this move is next to the corner at the open end of such an edge. An
// unbalanced edge has both corners and one C-square empty.
Squares unbalancedEdgeAttackedBy(const Position& position, Square move);

// Whether the waiter has no disc on a long diagonal, and so cannot take an empty corner across the
// mover's disc on its X-square.
bool controls(const Position& position, Squares diagonal);

} // namespace mohreh::othello
