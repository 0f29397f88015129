#pragma once

// Include this only inside a region for an instruction set (core/cpu.h), and this before the
// region.
#include "othello/squares.h"

namespace mohreh::othello {

// The board's geometry, for a position in each lane of `Ops::Lanes`.
template <class Ops>
class LaneBoards {
public:
    using Lanes = typename Ops::Lanes;

    static Lanes aroundOf(Lanes squares) {
        const Lanes sideways =
            (squares << 1 & 0xFEFEFEFEFEFEFEFE) | (squares >> 1 & 0x7F7F7F7F7F7F7F7F);
        return sideways | (sideways | squares) << 8 | (sideways | squares) >> 8;
    }

    static Lanes movesOf(Lanes mover, Lanes waiter) {
        const Lanes inner = waiter & innerFiles;
        return (reach<1>(mover, inner) | reach<7>(mover, inner) | reach<8>(mover, waiter) |
                reach<9>(mover, inner)) &
               ~(mover | waiter);
    }

    // As `stableDiscs`, with a fixed number of rounds.
    static Lanes stableOf(Lanes discs, Lanes others) {
        constexpr Squares left = 0x0101010101010101;
        constexpr Squares right = left << 7;
        constexpr Squares top = 0xFF;
        constexpr Squares bottom = top << 56;
        const Lanes empties = ~(discs | others);
        const Lanes across = Ops::ranksWithAny(empties) & innerFiles;
        Lanes down = empties | empties << 32 | empties >> 32;
        down |= down << 16 | down >> 48;
        down = (down | down << 8 | down >> 56) & ~(top | bottom);
        const Lanes leftward = onOpenLines<7>(empties, top | right, bottom | left) & inside;
        const Lanes rightward = onOpenLines<9>(empties, top | left, bottom | right) & inside;
        Lanes stable = discs & ~(across | down | leftward | rightward);
        for (int round = 0; round < 5; ++round) {
            stable = discs & ~((across & ~(stable << 1 | stable >> 1)) |
                               (down & ~(stable << 8 | stable >> 8)) |
                               (leftward & ~(stable << 7 | stable >> 7)) |
                               (rightward & ~(stable << 9 | stable >> 9)));
        }
        return stable;
    }

private:
    // The squares just past the runs that start next to the mover, and maybe some that are taken.
    template <int Step>
    static Lanes reach(Lanes mover, Lanes through) {
        const Lanes pairsUp = through & through << Step;
        const Lanes pairsDown = pairsUp >> Step;
        Lanes up = mover << Step & through;
        Lanes down = mover >> Step & through;
        const Lanes carried = up + through; // along a rank, a carry crosses the run
        up = Ops::orBoth(up, up << Step, through);
        down = Ops::orBoth(down, down >> Step, through);
        for (int twice = 0; twice < 2; ++twice) {
            up = Ops::orBoth(up, up << 2 * Step, pairsUp);
            down = Ops::orBoth(down, down >> 2 * Step, pairsDown);
        }
        return (Step == 1 ? carried : up << Step) | down >> Step;
    }

    // The squares on the same line as an empty one. Lines start on `first`, and end on `last`.
    template <int Step>
    static Lanes onOpenLines(Lanes empties, Squares first, Squares last) {
        Lanes up = empties;
        Lanes down = empties;
        for (int distance = Step; distance <= 4 * Step; distance *= 2) {
            up = Ops::orBoth(up, up << distance, Lanes{} + ~first);
            down = Ops::orBoth(down, down >> distance, Lanes{} + ~last);
            first |= first << distance;
            last |= last >> distance;
        }
        return up | down;
    }
};

} // namespace mohreh::othello
