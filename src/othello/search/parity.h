#pragma once

#include "othello/position.h"

namespace mohreh::othello {

// A bit for each quadrant that has an odd number of empty squares. Moves there come first, since
// they tend to keep the quadrant's last move.
using Parity = unsigned;

constexpr Parity parityOf(Square square) {
    return 1U << ((square >> 2 & 1) | (square >> 4 & 2));
}

inline Parity parityOf(const Position& position) {
    Parity parity = 0;
    for (int i = 0; i < 4; ++i)
        parity |= (std::popcount(position.empties() & quadrants[i]) & 1U) << i;
    return parity;
}

inline constexpr auto oddQuadrants = [] {
    std::array<Squares, 16> squares{};
    for (Parity parity = 0; parity < 16; ++parity) {
        for (int i = 0; i < 4; ++i)
            squares[parity] |= (parity >> i & 1) != 0 ? quadrants[i] : 0;
    }
    return squares;
}();

} // namespace mohreh::othello
