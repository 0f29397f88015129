#pragma once

#include "othello/position.h"

namespace mohreh::othello {

// On a line that is full but for one square: the discs that a move there flips, by the square and
// the mover's discs.
inline constexpr auto flipsOnFullLine = [] {
    std::array<std::array<std::uint8_t, 256>, 8> counts{};
    for (int place = 0; place < 8; ++place) {
        for (unsigned line = 0; line < 256; ++line) {
            const unsigned above = line >> (place + 1);
            const unsigned below = line & ((1U << place) - 1);
            counts[place][line] = static_cast<std::uint8_t>(
                (above != 0 ? std::countr_zero(above) : 0) +
                (below != 0 ? place - static_cast<int>(std::bit_width(below)) : 0));
        }
    }
    return counts;
}();

// Up to four squares, a byte each from the lowest, in the order in which to try them.
using SquareList = std::uint32_t;

// Solves the last four empty squares or fewer. Like every search to the end, it tells whether the
// mover's final lead is above `alpha`, by giving a bound on it.
template <class Ops>
class LastSquares {
public:
    explicit LastSquares(std::uint64_t& nodes) : nodes_(nodes) {}

    template <int Count>
    int solve(Position position, int alpha, SquareList empties) {
        ++nodes_;
        if constexpr (Count == 1) {
            return solveLast(position.mover, alpha, static_cast<Square>(empties));
        } else {
            if constexpr (Count == 3) { // a square that is alone in its quadrant goes first
                constexpr SquareList quadrant = 0x24;
                const SquareList thirdFirst = (empties << 8 | empties >> 16) & 0xFFFFFF;
                const SquareList secondFirst = empties >> 8 | (empties & 0xFF) << 16;
                const SquareList otherwise =
                    ((empties ^ empties >> 16) & quadrant) == 0 ? secondFirst : empties;
                empties = ((empties ^ empties >> 8) & quadrant) == 0 ? thirdFirst : otherwise;
            }
            if (const int lead = bestMove<Count>(position, alpha, empties); lead != stuck)
                return lead;
            const int reply = bestMove<Count>(position.passed(), -alpha - 1, empties);
            return reply != stuck ? -reply : position.finalLead();
        }
    }

private:
    static constexpr int stuck = -100;

    template <int Count, int Index = 0>
    int bestMove(Position position, int alpha, SquareList empties, int best = stuck) {
        const auto square = static_cast<Square>(empties >> 8 * Index & 0xFF);
        const bool touches = (surroundingsOf[square].neighbours & position.waiter) != 0;
        if (const Squares flipped = touches ? Ops::flips(position, square) : 0; flipped != 0) {
            constexpr SquareList earlier = (SquareList{1} << 8 * Index) - 1;
            const SquareList rest = (empties & earlier) | (empties >> 8 & ~earlier);
            best = std::max(best,
                            -solve<Count - 1>(position.after(square, flipped), -alpha - 1, rest));
            if (best > alpha)
                return best;
        }
        if constexpr (Index + 1 < Count)
            return bestMove<Count, Index + 1>(position, alpha, empties, best);
        else
            return best;
    }

    // Each multiplication gathers a line's squares in the top byte.
    static int countFlips(Squares discs, Square square) {
        constexpr Squares fileA = 0x0101010101010101;
        const unsigned file = square & 7;
        const auto& byFile = flipsOnFullLine[file];
        return byFile[discs >> (square & 56) & 0xFF] +
               byFile[(discs & surroundingsOf[square].leftward) * fileA >> 56] +
               byFile[(discs & surroundingsOf[square].rightward) * fileA >> 56] +
               flipsOnFullLine[square >> 3][(discs >> file & fileA) * 0x0102040810204080 >> 56];
    }

    static int solveLast(Squares mover, int alpha, Square square) {
        const int withSquare = 2 * std::popcount(mover) - 62;
        if (const int flipped = countFlips(mover, square); flipped != 0)
            return withSquare + 2 * flipped;
        const int unplayed = withSquare > 0 ? withSquare : withSquare - 2;
        if (unplayed <= alpha)
            return unplayed;
        const int flipped = countFlips(~mover, square);
        return flipped != 0 ? withSquare - 2 - 2 * flipped : unplayed;
    }

    std::uint64_t& nodes_;
};

} // namespace mohreh::othello
