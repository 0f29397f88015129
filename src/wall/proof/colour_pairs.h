#pragma once

#include "wall/proof/pair_bound.h"

namespace mohreh::wall {

// The pair bounds among a wall's four commonest colours. Pairs that share no colour add up.
class ColourPairs {
public:
    using Shortfalls = std::array<int, 6>;

    // Stays empty, and bounds nothing, unless the rules and the wall's size suit it.
    ColourPairs(const Wall& wall, Rules rules);

    void extend(std::uint64_t tests, std::size_t memoryBytes, const SearchContext& context);

    // Brings `shortfalls` up to date after the bricks `gone` have left, unless it finds that they
    // come to more than `slack`. Bricks are named by their cells on the first wall.
    bool update(Shortfalls& shortfalls, std::uint64_t left, std::uint64_t gone, Score slack) const;

private:
    Joinable joinable_;
    std::vector<PairBound> pairs_;
};

} // namespace mohreh::wall
