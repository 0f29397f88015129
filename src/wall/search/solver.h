#pragma once

#include "core/cpu.h"
#include "wall/rules.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace mohreh::wall {

struct SearchLimits {
    // With neither, the search runs until it has a proof.
    std::optional<double> seconds;
    std::optional<std::uint64_t> nodes;
    int threads = core::coreCount();
    std::size_t memoryBytes = std::size_t{1024} << 20;
    std::uint64_t seed = 0;
    core::InstructionSet instructions = core::bestInstructionSet();
};

struct SearchStatus {
    Score score = 0; // of the best line so far
    Score bound = 0; // no play exceeds it
    std::uint64_t nodes = 0;
    double seconds = 0;

    bool optimal() const { return score == bound; }
};

struct Solution : SearchStatus {
    std::vector<Cell> moves; // to the end of the game
};

// Called from the search's threads, one call at a time, when the score or the bound improves.
using SearchProgress = std::function<void(const Solution&)>;

// The best line found within the limits. Even a search that is stopped at once gives a whole line.
// With one thread and no time limit, the result depends on the arguments alone.
Solution solve(const Wall& wall, Rules rules, const SearchLimits& limits, std::stop_token stop = {},
               const SearchProgress& progress = {});
// The same, starting from the best of these lines, so that it never gives a worse one. Each counts
// as far as it is legal, and one that stops short is played to its end.
Solution improve(const Wall& wall, Rules rules, std::span<const std::vector<Cell>> known,
                 const SearchLimits& limits, std::stop_token stop = {},
                 const SearchProgress& progress = {});

} // namespace mohreh::wall
