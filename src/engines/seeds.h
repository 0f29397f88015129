#pragma once

#include <cstdint>

namespace mohreh::engines {

// The source of all chance in the window's games. Each run of the program has other seeds, and any
// thread may take one.
std::uint64_t freshSeed();

// The seeds that follow are the same each time, so that a test meets the same games.
void restartSeeds();

} // namespace mohreh::engines
