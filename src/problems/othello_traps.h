#pragma once

#include <array>

namespace mohreh::problems {

// Games that end on something that random ones seldom show. A search found them, and a test checks
// that each is what it is said to be. With the samples, those before the last group are 20 cases.
inline constexpr std::array othelloTraps{
    // The move after an early pass by dark, after one by light, and after two passes in a row.
    "d3c3f5d2d1e1b3c1b4",
    "f5f6d3g5h5h4g7e7h3c3b2c5b5d8",
    "d3c5b6b5b4a3d6a5f4c7a7b7d7e7f7b8f8d2",
    // Each side wiped out, and an early end with both on the board.
    "e6d6c5b6c4c3c6f6d3e3d7d8",
    "e6f6g6d6c4c5c6e7e8",
    "e6f6c4e3f2e7e8d6g5f4c6e2e1h6h4d2c1",
    // Flips in all eight directions at once.
    "f5d6c3f3e3d3c5g6e2b5g3f2e1b3c4c2e6g1g4h3c7d7g2b4g5f1b6c6b7a6g7d1a2g8h4b2c1b8h7b1h5d2a1h6a8c8h1"
    "h2d8f7f6f4",
    // Full games with late passes. Between them, the only moves lie on each edge, in each corner or
    // in each direction, and a run of six is flipped in each.
    "d3c3e6e3e2f4g3d6b3b2f5d2b1f2c7a1c4h4c2a3b4b5g1g6h7e1a6f3f1a5"
    "d1e7f8b6f7g5h5h6b7c5h2e8f6d8d7g8a4a2c6g7h3c1g2h1a7c8b8a8g4h8",
    "d3e3f6e6f7e7f4g5f5c5c4c3e8f8e2e1g6d8b5c6f1a5f3b4b6f2g7g1c7b7"
    "h6d2c1h4d6g8c2b2g4c8b1g3d1d7h1b3a6h5h7a4h8a7a8b8a1a2h2h3g2a3",
    "f5d6c5b4d3g5b6c2d2d1a3b5e7c7e3b7f4f8e6g3g6f6e8g7g8f7c1f2h2e2"
    "e1f1b8c6c3c8d8a6h4c4h6g4d7a4a7b2a2b1a5h5b3h3f3a8h7h8h1g2g1a1",
    "d3c3b3f4f5d2g3g6e1c6g5h5h6d1g7f1c4a2a3h7a1f3d6d7e3f6c1f8d8b1"
    "e6g2f7g4g1e7g8c7b8c8e2h8b6h3h4e8h2c2b2a8b4a5f2c5b5a6a7b7h1a4",
    "c4c3f5d6c6b4b2e6d7f4e3f7g4g5a5h4f3e2h5c8e7f6g2f2d8c5h3b7c7e8"
    "f8b8d1h1f1c2b3a1a7e1a2g6b5g8g7g1d2h7h6h2d3b1c1g3h8a3b6a8a4a6",
    "c4c5e6f5d6d3d2e3b4b5g4e7a6g5c6a5f3b6d7d1f7e2f1g3f4a7h6e1c7b3"
    "h2g8c3c8d8e8h3h4f2g2c1b8h5b2c2b1a1a2h1f6g1g6f8g7a4a3h8h7b7a8",
    "c4e3f4g5g4g3f2c3d3b4h6e1h4g6b3c2d1d6f6f3e6c5c7g7g2b5f1c1e7f8"
    "a5f5b2h5e8h3d7d2b1a4h2e2g8d8a3a1c6a2c8h8f7b7a6b8h7h1a8g1b6a7",
    "d3c3b3b2e6b4c4c5a2a3c6c7b6d6d8b8a4a6a1f7c2f4f5f6g7e3d7c1g6g4"
    "f3h5b7c8b5e2e7b1a5g3h7h8a7h6g5f8a8h4g2g1e8f2d2d1h1h2e1f1h3g8",
    "f5d6c6b6c4f4g4g5g6d3e2g3e6h6b7b8a6b5c7d8h5f6d7e3a7f1e7a8g2a5"
    "f7h3c5f3h2g8b4b3c3g7a3h4h7e8g1f2d1c8e1h8d2h1f8a4a2c1c2b2b1a1",
    "f5d6c3g5g6d3e6b2c4c5c2g7c6e7h7c7a1d2d7b1c1e3f2b3h5a2b4e2f1f7"
    "f4a3a5b7a8a7a6g2b8c8d1g4f3b5a4g3b6e1h1g1f8e8h4g8h3h2f6h6h8d8",
    "e6d6c4f4g4d3c6g3e2c5g2f7f6b3c3h4a2d2g8f2c2b7g5b2b1b4b5f3b6h6"
    "f5e3b8d1g6f1c1a8d7h5h3e1h7e7f8h1g1h2g7a3a4e8d8a1c8c7a6a7h8a5",
    // A run of six in each direction, in short.
    "f5f6d3g5h5h4g7c5b6e3f3b5a5",
    "e6d6c5f4f3e3d7d8c6e7e2b5d3e1b7f2c4c7a5b6f1a8e8d1g2f8a7h1",
    "e6d6c6d7c7f6d8b7d3e7f7d2d1",
    "f5f4g3f6d3f3g4c6g7h5d6f7g6h8g8c3b2a1",
    "c4c3d3c5b5a5b3e2c6f5g5a3a4h5",
    "f5d6c6b6b7f4d3d2a6f3c5e6g2g5c2b2d7d8b1b4b3e3f6h1c4a7g3f2g1a8",
    "e6f4e3f2g3e7d2c4e1e2e8",
    "c4c3c2b2e6c1a1a3f6g6f4e3g7h8",
};

} // namespace mohreh::problems
