#pragma once

#include "wall/rules.h"

#include <array>

namespace mohreh::wall {

// What the network sees of a wall. Colours are ranked by their count, so their names do not matter.
struct Features {
    static constexpr int ranks = 5; // rarer colours share the last rank
    static constexpr int perRank = 16;
    static constexpr int shared = 32;
    static constexpr int count = ranks * perRank + shared;
    static constexpr int stakeCount = 4;

    std::array<float, count> inputs;
    // Points to be won: a constant, and the first, second and other colours if taken whole.
    std::array<float, stakeCount> stakes;
};

template <int Inputs, int Outputs>
struct Layer {
    std::array<std::array<float, Outputs>, Inputs> weights;
    std::array<float, Outputs> biases;
};

// Estimates the points still to come, as the share of each stake that will be won.
struct Network {
    static constexpr int firstWidth = 32;
    static constexpr int secondWidth = 32;

    Layer<Features::count, firstWidth> first;
    Layer<firstWidth, secondWidth> second;
    Layer<secondWidth, Features::stakeCount> shares;
};

// The weights that ship with the program.
const Network& networkFor(Rules rules);

} // namespace mohreh::wall
