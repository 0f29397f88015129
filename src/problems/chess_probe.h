#pragma once

#include "problems/chess_mistakes.h"

#include <set>

// Learns a whole program's board from the operations that it refuses.
namespace mohreh::problems {

// With the kings' first squares.
std::set<chess::Position> squaresNamedIn(const Script& script);

// Says what is wrong on one of these squares after the script, if anything is shown to be. It asks
// with `add`, `remove` and `move`. Any one of them may be the faulty one, so two must agree.
std::optional<core::Message>
probeBoard(const Script& script, const std::set<chess::Position>& squares, const TryCase& tryCase);

} // namespace mohreh::problems
