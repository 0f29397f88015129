#pragma once

#include "core/cpu.h"
#include "core/progress.h"
#include "othello/position.h"

#include <stop_token>

namespace mohreh::othello {

// The leaves of the game tree at this depth. A pass is a ply, and a finished game is one leaf.
// Once stopped, the count means nothing.
std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop = {},
                    const core::Progress& progress = {},
                    core::InstructionSet instructions = core::bestInstructionSet());

#if MOHREH_HAS_X86_PATHS
// From depth 2.
std::uint64_t avx2LeavesOf(const Position& position, int depth);
#endif

} // namespace mohreh::othello
