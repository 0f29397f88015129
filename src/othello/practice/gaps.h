#pragma once

#include "othello/practice/repertoire.h"

namespace mohreh::othello {

// A reply to which a repertoire has no answer.
struct Gap {
    Moves line; // that ends with the reply
    int games;  // that reach its end, by any order of moves
};

// Those that any of these games reaches, the commonest first. `progress` may throw.
std::vector<Gap> gapsIn(const Repertoire& repertoire, Side side, const Collection& collection,
                        std::span<const int> games, const std::function<void(double)>& progress);

} // namespace mohreh::othello
