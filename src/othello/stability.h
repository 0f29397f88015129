#pragma once

#include "othello/position.h"

namespace mohreh::othello {

// The squares whose whole line, in steps of `Step`, is occupied. `first` and `last` are the edge
// squares on which such lines start and end.
template <int Step>
constexpr Squares onFullLines(Squares occupied, Squares first, Squares last) {
    Squares fromFirst = occupied;
    Squares fromLast = occupied;
    for (int distance = Step; distance <= 4 * Step; distance *= 2) {
        fromFirst &= first | fromFirst << distance;
        fromLast &= last | fromLast >> distance;
        first |= first << distance;
        last |= last >> distance;
    }
    return fromFirst & fromLast;
}

// Those of `discs` that can be seen never to flip: each of their four lines is full, or has the
// edge or another such disc next to them. It may miss some.
constexpr Squares stableDiscs(Squares discs, Squares occupied) {
    constexpr Squares left = 0x0101010101010101;
    constexpr Squares right = left << 7;
    constexpr Squares top = 0xFF;
    constexpr Squares bottom = top << 56;
    constexpr Squares rim = left | right | top | bottom;
    const Squares across = onFullLines<1>(occupied, left, right) | left | right;
    const Squares down = onFullLines<8>(occupied, top, bottom) | top | bottom;
    const Squares leftward = onFullLines<7>(occupied, top | right, bottom | left) | rim;
    const Squares rightward = onFullLines<9>(occupied, top | left, bottom | right) | rim;
    for (Squares stable = discs & across & down & leftward & rightward;;) {
        const Squares grown =
            discs & (across | stable << 1 | stable >> 1) & (down | stable << 8 | stable >> 8) &
            (leftward | stable << 7 | stable >> 7) & (rightward | stable << 9 | stable >> 9);
        if (grown == stable)
            return stable;
        stable = grown;
    }
}

// The most that the mover can still lead by, if the waiter's stable discs keep that to `alpha`.
inline std::optional<int> stabilityCut(const Position& position, int alpha, int empties) {
    // Elsewhere the test seldom succeeds.
    if (alpha < 2 * empties - 4 || 64 - 2 * std::popcount(position.waiter) > alpha - empties)
        return std::nullopt;
    const int most = 64 - 2 * std::popcount(stableDiscs(position.waiter, ~position.empties()));
    return most <= alpha ? std::optional(most) : std::nullopt;
}

} // namespace mohreh::othello
