#pragma once

#include "othello/position.h"

#include <span>
#include <vector>

namespace mohreh::othello {

using Moves = std::vector<Square>;

// Discs and a side to move, as someone has given them. That side may have no move.
struct Setup {
    Squares dark = Position().mover;
    Squares light = Position().waiter;
    Side toMove = Side::Dark;

    Position position() const {
        return toMove == Side::Dark ? Position{dark, light} : Position{light, dark};
    }
    void put(Squares squares, std::optional<Side> side) {
        dark = side == Side::Dark ? dark | squares : dark & ~squares;
        light = side == Side::Light ? light | squares : light & ~squares;
    }

    bool operator==(const Setup&) const = default;
};

// A game at one moment. Passes are made at once, so the side to move can move unless it is over.
class Game {
public:
    Game() = default;
    // The moves must be legal.
    explicit Game(std::span<const Square> moves) : Game(Setup(), moves) {}
    explicit Game(const Setup& start, std::span<const Square> moves = {});

    const Position& position() const { return position_; }
    Side sideToMove() const { return side_; }
    Setup setup() const { return {discs(Side::Dark), discs(Side::Light), side_}; }
    Squares discs(Side side) const { return side == side_ ? position_.mover : position_.waiter; }
    // On the board, as the judge counts: empty squares go to no one.
    int discCount(Side side) const { return std::popcount(discs(side)); }
    // As a tournament counts: empty squares go to the winner.
    int darksFinalLead() const { return (side_ == Side::Dark ? 1 : -1) * position_.finalLead(); }
    bool isOver() const { return position_.moves() == 0; }
    // Whether the other side has just had to pass.
    bool followsPass() const { return followsPass_; }

    // False, with nothing changed, if the move is not legal.
    bool play(Square square);

    bool operator==(const Game&) const = default;

private:
    void passIfStuck();

    Position position_;
    Side side_ = Side::Dark;
    bool followsPass_ = false;
};

} // namespace mohreh::othello
