#pragma once

#include "othello/squares.h"

namespace mohreh::othello {

enum class Side { Dark, Light };

constexpr Side opposite(Side side) {
    return side == Side::Dark ? Side::Light : Side::Dark;
}

// The discs of the side to move, and of the other. It starts as dark sees the start of a game.
struct Position {
    Squares mover = only(28) | only(35);
    Squares waiter = only(27) | only(36);

    Squares empties() const { return ~(mover | waiter); }
    int emptyCount() const { return std::popcount(empties()); }
    Squares moves() const;
    // None if a disc on this empty square would not be a legal move.
    Squares flips(Square square) const;
    bool isOver() const { return moves() == 0 && passed().moves() == 0; }

    // The mover's lead if the game ends here, with the empty squares going to the winner.
    int finalLead() const {
        const int lead = std::popcount(mover) - std::popcount(waiter);
        return lead == 0 ? 0 : lead > 0 ? lead + emptyCount() : lead - emptyCount();
    }

    Position after(Square square, Squares flipped) const {
        return {waiter ^ flipped, mover | flipped | only(square)};
    }
    Position after(Square square) const {
        return square == pass ? passed() : after(square, flips(square));
    }
    Position passed() const { return {waiter, mover}; }
    Position turned(int symmetry) const {
        return {everyTurnOf(mover)[symmetry], everyTurnOf(waiter)[symmetry]};
    }

    auto operator<=>(const Position&) const = default;
};

} // namespace mohreh::othello
