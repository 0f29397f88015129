#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mohreh::othello {

// Squares run from A1 = 0 along each rank to H8 = 63, and a set of them is one bit for each.
using Square = int;
using Squares = std::uint64_t;

constexpr Squares only(Square square) {
    return Squares{1} << square;
}

// "D3". Names are read in either case.
std::string nameOf(Square square);
std::optional<Square> squareNamed(std::string_view name);

enum class Side { Dark, Light };

constexpr Side opposite(Side side) {
    return side == Side::Dark ? Side::Light : Side::Dark;
}

// The discs of the side to move, and of the other. It starts as dark sees the start of a game.
struct Position {
    Squares mover = only(28) | only(35);
    Squares waiter = only(27) | only(36);

    Squares empties() const { return ~(mover | waiter); }
    Squares moves() const;
    // None if a disc on this empty square would not be a legal move.
    Squares flips(Square square) const;

    Position after(Square square, Squares flipped) const {
        return {waiter ^ flipped, mover | flipped | only(square)};
    }
    Position after(Square square) const { return after(square, flips(square)); }
    Position passed() const { return {waiter, mover}; }

    bool operator==(const Position&) const = default;
};

} // namespace mohreh::othello
