#pragma once

#include "othello/position.h"

#include <algorithm>

namespace mohreh::othello {

// `moves` are the position's own, and `depth` is 2 or more.
template <class Moves>
std::uint64_t leavesOf(const Position& position, Squares moves, int depth) {
    const auto below = [depth](const Position& next, Squares replies) -> std::uint64_t {
        return depth == 2 ? std::max(1, std::popcount(replies))
                          : leavesOf<Moves>(next, replies, depth - 1);
    };
    if (moves == 0) {
        const Squares replies = Moves::moves(position.passed());
        return replies == 0 ? 1 : below(position.passed(), replies);
    }
    std::uint64_t leaves = 0;
    for (const Square square : each(moves)) {
        const Position next = position.after(square, Moves::flips(position, square));
        leaves += below(next, Moves::moves(next));
    }
    return leaves;
}

} // namespace mohreh::othello
