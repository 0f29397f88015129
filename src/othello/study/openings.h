#pragma once

#include "othello/game.h"

namespace mohreh::othello {

// The name of the opening that ends in just this position, in any symmetry and by any order of
// moves; empty if there is none.
std::string openingName(const Game& game);

} // namespace mohreh::othello
