#pragma once

#include "othello/eval/network.h"

namespace mohreh::othello {

constexpr Value unestimated = 1 << 20;

struct Move {
    Position next;
    Squares replies;
    Square square;
    int cost;       // the cheapest is searched first
    Value estimate; // of `next`
    Squares flips(const Position& from) const { return from.waiter ^ next.mover; }
};

inline constexpr auto squareCosts = [] {
    std::array<std::int8_t, 64> costs{};
    for (Square square = 0; square < 64; ++square)
        costs[square] = (only(square) & corners) != 0 ? -7 : (only(square) & xSquares) != 0 ? 4 : 0;
    return costs;
}();

// A measure of how freely the other side can answer. Its weights were fitted for the fewest nodes.
inline int freedomAfter(Square square, Position next, Squares replies) {
    const Squares frontier = around(next.waiter) & next.empties();
    const bool fillsHole = (surroundingsOf[square].neighbours & next.empties()) == 0;
    return 8 * std::popcount(replies) + 5 * std::popcount(replies & corners) +
           std::popcount(frontier) - std::popcount(next.mover & inside) + squareCosts[square] -
           6 * static_cast<int>(fillsHole);
}

inline int freedomAfter(const Move& move) {
    return freedomAfter(move.square, move.next, move.replies);
}

// A position with all that evaluating it takes.
struct Node {
    Patterns patterns;
    Position position;
    Squares moves;
    Value estimate;

    Node after(const Move& move) const {
        Node next;
        patterns.play(move.square, move.flips(position), next.patterns);
        next.position = move.next;
        next.moves = move.replies;
        next.estimate = move.estimate;
        return next;
    }
    Node passed(Squares replies) const {
        return {patterns.passed(), position.passed(), replies, unestimated};
    }
};

} // namespace mohreh::othello
