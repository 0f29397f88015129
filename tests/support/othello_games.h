#pragma once

#include "othello/game.h"

#include <random>

namespace mohreh::test {

inline othello::Moves randomGame(std::mt19937_64& random, othello::Game game = {}) {
    othello::Moves moves;
    while (!game.isOver()) {
        if (const auto square = static_cast<othello::Square>(random() % 64); game.play(square))
            moves.push_back(square);
    }
    return moves;
}

// With this many empty squares, or fewer moves if the game ends sooner.
inline othello::Position playedPosition(std::mt19937_64& random, int empties) {
    const othello::Moves moves = randomGame(random);
    return othello::Game(std::span(moves).first(std::min<std::size_t>(moves.size(), 60 - empties)))
        .position();
}

// After e6 f4 e3 f6 g5 d6 e7 f5, where c5 takes every disc.
inline othello::Position beforeAWipeout() {
    return othello::Game(othello::Moves{44, 29, 20, 45, 38, 43, 52, 37}).position();
}

// One that no game reaches, often with long runs, passes and early ends.
inline othello::Position scatteredPosition(std::mt19937_64& random, int empties) {
    othello::Squares filled = ~othello::Squares{0};
    while (std::popcount(filled) > 64 - empties)
        filled &= ~othello::only(static_cast<int>(random() % 64));
    othello::Squares few = random();
    for (auto thinning = random() % 4; thinning > 0; --thinning)
        few &= random();
    const othello::Position position{filled & few, filled & ~few};
    return random() % 2 == 0 ? position : position.passed();
}

} // namespace mohreh::test
