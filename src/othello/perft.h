#pragma once

#include "core/progress.h"
#include "othello/position.h"

#include <stop_token>

namespace mohreh::othello {

// The leaves of the game tree at this depth. A pass is a ply, and a finished game is one leaf.
// Once stopped, the count means nothing.
std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop = {},
                    const core::Progress& progress = {});

} // namespace mohreh::othello
