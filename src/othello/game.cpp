#include "othello/game.h"

namespace mohreh::othello {

Game::Game(std::span<const Square> moves) {
    for (const Square square : moves)
        play(square);
}

bool Game::play(Square square) {
    if ((position_.moves() & only(square)) == 0)
        return false;
    position_ = position_.after(square);
    followsPass_ = position_.moves() == 0 && position_.passed().moves() != 0;
    if (followsPass_)
        position_ = position_.passed();
    else
        side_ = opposite(side_);
    return true;
}

} // namespace mohreh::othello
