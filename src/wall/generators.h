#pragma once

#include "wall/wall.h"

#include <functional>

namespace mohreh::wall {

// The problem's rand(x, m). Exact for x below 387 million; the robot stays under 34 million.
constexpr std::uint64_t problemRand(std::uint64_t x, std::uint64_t m) {
    return (123 * x * x + 1234 * x + 12345) % m;
}

// Asks for the colours row by row from the bottom, each row from the left.
Wall filledWall(int width, int height, const std::function<Colour(Cell)>& colourAt);

// Part A: every brick has its own colour, i·n + j + 1.
Wall distinctWall(int size);
// Parts B and C: rand(i·n + j, colours).
Wall formulaWall(int size, Colour colours);
// std::mt19937_64 modulo the colours, which is the same on every platform.
Wall seededWall(int width, int height, Colour colours, std::uint64_t seed);

} // namespace mohreh::wall
