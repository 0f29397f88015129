#pragma once

#include "othello/position.h"

namespace mohreh::othello {

// Move generation in plain C++. `Avx2Moves` has the same shape.
class PortableMoves {
public:
    static Squares moves(const Position& position) {
        return (reach<1>(position) | reach<7>(position) | reach<8>(position) | reach<9>(position)) &
               position.empties();
    }

    static Squares flips(const Position& position, Square square) {
        Squares flipped = 0;
        for (const Squares ray : raysFrom[square].rising) {
            const Squares ends = ray & ~position.waiter;
            const Squares end = ends & (0 - ends) & position.mover;
            flipped |= (end - (end != 0 ? 1 : 0)) & ray;
        }
        for (const Squares ray : raysFrom[square].falling) {
            const Squares ends = ray & ~position.waiter;
            const Squares end = only(63) >> std::countl_zero(ends | 1) & ends & position.mover;
            flipped |= (0 - 2 * end) & ray;
        }
        return flipped;
    }

private:
    // The squares just past the waiter's runs that start next to the mover, both ways along a line.
    template <int Step>
    static Squares reach(const Position& position) {
        const Squares through = Step == 8 ? position.waiter : position.waiter & innerFiles;
        const Squares pairs = through & through << Step;
        Squares up = position.mover << Step & through;
        Squares down = position.mover >> Step & through;
        up |= up << Step & through;
        down |= down >> Step & through;
        for (int twice = 0; twice < 2; ++twice) {
            up |= up << 2 * Step & pairs;
            down |= down >> 2 * Step & pairs >> Step;
        }
        return up << Step | down >> Step;
    }
};

} // namespace mohreh::othello
