#pragma once

#include "othello/position.h"

#include <span>
#include <vector>

namespace mohreh::othello {

// A game at one moment. Passes are made at once, so the side to move can move unless it is over.
class Game {
public:
    Game() = default;
    // The moves must be legal.
    explicit Game(std::span<const Square> moves);

    const Position& position() const { return position_; }
    Side sideToMove() const { return side_; }
    Squares discs(Side side) const { return side == side_ ? position_.mover : position_.waiter; }
    // On the board, as the judge counts: empty squares go to no one.
    int discCount(Side side) const { return std::popcount(discs(side)); }
    bool isOver() const { return position_.moves() == 0; }
    // Whether the other side had to pass after the last move.
    bool followsPass() const { return followsPass_; }

    // False, with nothing changed, if the move is not legal.
    bool play(Square square);

private:
    Position position_;
    Side side_ = Side::Dark;
    bool followsPass_ = false;
};

} // namespace mohreh::othello
