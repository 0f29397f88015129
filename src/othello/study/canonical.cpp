#include "othello/study/canonical.h"

#include "core/hash.h"

#include <algorithm>

namespace mohreh::othello {

Position canonicalOf(const Position& position) {
    const auto movers = everyTurnOf(position.mover);
    const auto waiters = everyTurnOf(position.waiter);
    Position least = position;
    for (int symmetry = 1; symmetry < symmetries; ++symmetry)
        least = std::min(least, Position{movers[symmetry], waiters[symmetry]});
    return least;
}

std::uint64_t keyOf(const Game& game) {
    const auto dark = everyTurnOf(game.discs(Side::Dark));
    const auto light = everyTurnOf(game.discs(Side::Light));
    std::uint64_t sum = game.sideToMove() == Side::Dark ? 0 : 2;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry)
        sum += core::scrambled(core::scrambled(dark[symmetry]) + light[symmetry]);
    return sum | 1;
}

std::uint64_t keyAfter(Game game, Square move) {
    game.play(move);
    return keyOf(game);
}

int symmetryToF5(Square first) {
    constexpr Square f5 = 37;
    for (const int symmetry : {3, 4, 7}) {
        if (turned(first, symmetry) == f5)
            return symmetry;
    }
    return 0;
}

} // namespace mohreh::othello
