#pragma once

#include "wall/proof/pair_bound.h"

namespace mohreh::wall {

// The pair bounds among a wall's four commonest colours. Each colour's largest move must have a
// size that all of its pairs allow.
class ColourPairs {
public:
    using Holdings = std::array<std::uint64_t, 6>;

    // Stays empty, and bounds nothing, unless the rules and the wall's size suit it.
    ColourPairs(const Wall& wall, Rules rules);

    void extend(std::uint64_t tests, std::size_t memoryBytes, const SearchContext& context);

    // Brings `holdings` up to date after the bricks `gone` have left. False if every play then
    // falls short of the cubes by more than `slack`. Bricks are named by their cells on the first
    // wall.
    bool update(Holdings& holdings, std::uint64_t left, std::uint64_t gone, Score slack) const;

private:
    using Sizes = std::array<int, 4>;

    template <int Rank>
    bool sizesFit(const Holdings& holdings, const Sizes& counts, const Sizes& limits,
                  Score slack) const;

    std::array<std::uint64_t, 4> colours_{};
    Joinable joinable_;
    std::vector<PairBound> pairs_;
};

} // namespace mohreh::wall
