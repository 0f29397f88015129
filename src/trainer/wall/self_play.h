#pragma once

#include "wall/beam/kernel.h"

#include <random>

namespace mohreh::trainer {

struct Example {
    wall::Features features;
    float target; // the points still to come
};

// Walls from one game with as many bricks left: the ones that a beam has to rank.
using Rivals = std::vector<Example>;

// Searches a new random wall with a narrow beam, and backs the results up to every wall that the
// beam expanded. Gives the best score.
float playGame(wall::Rules rules, const wall::Network& network, std::mt19937_64& random,
               std::vector<Rivals>& examples);

} // namespace mohreh::trainer
