#pragma once

#include <array>

namespace mohreh::problems {

// Games that end on something that random ones seldom show. A search found them, and a test checks
// that each is what it is said to be.
inline constexpr std::array othelloTraps{
    // The move after an early pass by dark, after one by light, and after two passes in a row.
    "d3c3f5d2d1e1b3c1b4",
    "f5f6d3g5h5h4g7e7h3c3b2c5b5d8",
    "d3c5b6b5b4a3d6a5f4c7a7b7d7e7f7b8f8d2",
    // Each side wiped out, and an early end with both on the board.
    "e6d6c5b6c4c3c6f6d3e3d7d8",
    "e6f6g6d6c4c5c6e7e8",
    "e6f6c4e3f2e7e8d6g5f4c6e2e1h6h4d2c1",
    // A run of six in each direction.
    "f5f6d3g5h5h4g7c5b6e3f3b5a5",
    "e6d6c5f4f3e3d7d8c6e7e2b5d3e1b7f2c4c7a5b6f1a8e8d1g2f8a7h1",
    "e6d6c6d7c7f6d8b7d3e7f7d2d1",
    "f5f4g3f6d3f3g4c6g7h5d6f7g6h8g8c3b2a1",
    "c4c3d3c5b5a5b3e2c6f5g5a3a4h5",
    "f5d6c6b6b7f4d3d2a6f3c5e6g2g5c2b2d7d8b1b4b3e3f6h1c4a7g3f2g1a8",
    "e6f4e3f2g3e7d2c4e1e2e8",
    "c4c3c2b2e6c1a1a3f6g6f4e3g7h8",
    // Flips in all eight directions at once.
    "f5d6c3f3e3d3c5g6e2b5g3f2e1b3c4c2e6g1g4h3c7d7g2b4g5f1b6c6b7a6g7d1a2g8h4b2c1b8h7b1h5d2a1h6a8c8h1"
    "h2d8f7f6f4",
};

} // namespace mohreh::problems
