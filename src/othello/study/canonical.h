#pragma once

#include "othello/game.h"

namespace mohreh::othello {

// The least of a position's eight symmetries.
Position canonicalOf(const Position& position);

// The one that leaves the usual start as it is, and turns this first move into F5.
int symmetryToF5(Square first);

// A hash that is the same for a position in all eight symmetries, and never 0.
std::uint64_t keyOf(const Game& game);
// That of the position after a legal move.
std::uint64_t keyAfter(Game game, Square move);

} // namespace mohreh::othello
