#include "othello/game.h"

namespace mohreh::othello {

Game::Game(const Setup& start, std::span<const Square> moves)
    : position_(start.position()), side_(start.toMove) {
    passIfStuck();
    for (const Square square : moves)
        play(square);
}

bool Game::play(Square square) {
    const bool empty = square >= 0 && square < 64 && (position_.empties() & only(square)) != 0;
    const Squares flipped = empty ? position_.flips(square) : 0;
    if (flipped == 0)
        return false;
    position_ = position_.after(square, flipped);
    side_ = opposite(side_);
    passIfStuck();
    return true;
}

void Game::passIfStuck() {
    followsPass_ = position_.moves() == 0 && position_.passed().moves() != 0;
    if (followsPass_) {
        position_ = position_.passed();
        side_ = opposite(side_);
    }
}

} // namespace mohreh::othello
