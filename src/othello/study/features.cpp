#include "othello/study/features.h"

namespace mohreh::othello {

Squares regionOf(Square square, Squares empties) {
    for (Squares region = only(square);;) {
        const Squares grown = region | (around(region) & empties);
        if (grown == region)
            return region;
        region = grown;
    }
}

std::vector<Squares> regionsIn(Squares empties) {
    std::vector<Squares> regions;
    for (; empties != 0; empties &= ~regions.back())
        regions.push_back(regionOf(*each(empties), empties));
    return regions;
}

Squares wallOf(Squares discs, Squares empties, Squares through) {
    constexpr Squares fileA = 0x0101010101010101;
    Squares longest = 0;
    const auto follow = [&](Squares facing, int direction) {
        for (const Square square : each(facing & through)) {
            Squares row = only(square);
            const Rays& rays = raysFrom[square];
            const Squares line = facing & (rays.rising[direction] | rays.falling[direction]);
            for (int step = 0; step < 7; ++step)
                row |= around(row) & line;
            longest = std::popcount(row) > std::popcount(longest) ? row : longest;
        }
    };
    follow(discs & empties << 8, 0);
    follow(discs & empties >> 8, 0);
    follow(discs & empties << 1 & ~fileA, 2);
    follow(discs & empties >> 1 & ~(fileA << 7), 2);
    return longest;
}

Squares quietMoves(const Position& position) {
    const Squares empties = position.empties();
    Squares quiet = 0;
    for (const Square move : each(position.moves() & ~around(corners & empties))) {
        if ((position.flips(move) & around(empties & ~only(move))) == 0)
            quiet |= only(move);
    }
    return quiet;
}

Squares discsWedgedBy(const Position& position, Square move) {
    if ((only(move) & (inside | corners)) != 0)
        return 0;
    const int step = move < 8 || move >= 56 ? 1 : 8;
    const Squares beside = only(move - step) | only(move + step);
    return (beside & position.waiter & ~position.flips(move)) == beside ? beside : 0;
}

Squares unbalancedEdgeAttackedBy(const Position& position, Square move) {
    for (const Square corner : each(around(only(move)) & corners)) {
        for (const int step : {corner % 8 == 0 ? 1 : -1, corner < 8 ? 8 : -8}) {
            Squares five = 0;
            for (int distance = 2; distance <= 6; ++distance)
                five |= only(corner + distance * step);
            const Squares open = only(corner) | only(corner + step) | only(corner + 7 * step);
            if ((position.waiter & five) == five && (position.empties() & open) == open)
                return five;
        }
    }
    return 0;
}

bool controls(const Position& position, Squares diagonal) {
    const Squares exposed = xSquares & around(corners & position.empties());
    return (diagonal & position.waiter) == 0 && (diagonal & exposed & position.mover) != 0;
}

} // namespace mohreh::othello
