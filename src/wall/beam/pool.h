#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace mohreh::wall {

// A move from a wall that the beam has kept.
struct Step {
    std::uint32_t parent; // its place in its layer
    std::uint16_t bit;
    std::uint16_t removed;
};

struct Candidate {
    float value; // by which it is ranked
    float estimate;
    std::int32_t score;
    std::uint32_t guessedFrom; // the move's surroundings; 0 if the network gave the estimate
    Step step;
};

// The ways to one number of bricks, as they arrive from fuller walls. Comparisons would be half
// mispredicted, so it sorts and selects by counting the candidates in bands of value.
struct Pool {
    static constexpr float noThreshold = -std::numeric_limits<float>::infinity();

    // In any order. The threshold becomes the best value that is dropped.
    void keepBest(std::size_t count);
    // The best first, but for those within a thousandth of the whole range.
    void sortRoughly();

    std::vector<Candidate> candidates;
    float threshold = noThreshold;
};

} // namespace mohreh::wall
