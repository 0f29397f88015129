#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mohreh::othello {

// Squares run from A1 = 0 along each rank to H8 = 63, and a set of them is one bit for each.
using Square = int;
using Squares = std::uint64_t;

// Where a move is expected.
constexpr Square pass = 64;

constexpr Squares only(Square square) {
    return Squares{1} << square;
}

constexpr Squares corners = 0x8100000000000081;
constexpr Squares xSquares = 0x0042000000004200; // diagonally next to a corner
constexpr Squares inside = 0x007E7E7E7E7E7E00;   // off the edges
constexpr Squares innerFiles = 0x7E7E7E7E7E7E7E7E;
constexpr std::array<Squares, 4> quadrants{0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F00000000,
                                           0xF0F0F0F000000000};

// "D3", or "pass". Squares are read in either case.
std::string nameOf(Square square);
std::optional<Square> squareNamed(std::string_view name);

// For `for (const Square square : each(squares))`.
struct each {
    Squares rest;

    constexpr explicit each(Squares squares) : rest(squares) {}
    constexpr each begin() const { return *this; }
    static constexpr Squares end() { return 0; }
    constexpr bool operator!=(Squares none) const { return rest != none; }
    constexpr Square operator*() const { return std::countr_zero(rest); }
    constexpr void operator++() { rest &= rest - 1; }
};

constexpr Squares around(Squares squares) {
    const Squares sideways =
        (squares << 1 & 0xFEFEFEFEFEFEFEFE) | (squares >> 1 & 0x7F7F7F7F7F7F7F7F);
    return sideways | (sideways | squares) << 8 | (sideways | squares) >> 8;
}

// The board's eight symmetries: bit 2 swaps files and ranks, and then bit 0 mirrors the files and
// bit 1 the ranks.
constexpr int symmetries = 8;

constexpr Square turned(Square square, int symmetry) {
    if ((symmetry & 4) != 0)
        square = square % 8 * 8 + square / 8;
    return square ^ (symmetry & 1) * 7 ^ (symmetry & 2) * 28;
}

// By the symmetry's number.
std::array<Squares, symmetries> everyTurnOf(Squares squares);

// From a square to the edge, in steps of 1, 7, 8 and 9 squares either way.
struct alignas(64) Rays {
    std::array<Squares, 4> rising;
    std::array<Squares, 4> falling;
};

inline constexpr auto raysFrom = [] {
    const auto ray = [](Square from, int files, int ranks) {
        Squares squares = 0;
        for (int file = from % 8 + files, rank = from / 8 + ranks; ((file | rank) & ~7) == 0;
             file += files, rank += ranks)
            squares |= only(rank * 8 + file);
        return squares;
    };
    std::array<Rays, 64> rays{};
    for (Square from = 0; from < 64; ++from) {
        rays[from] = {{ray(from, 1, 0), ray(from, -1, 1), ray(from, 0, 1), ray(from, 1, 1)},
                      {ray(from, -1, 0), ray(from, 1, -1), ray(from, 0, -1), ray(from, -1, -1)}};
    }
    return rays;
}();

struct Surroundings {
    Squares neighbours;
    Squares leftward; // the diagonals through the square
    Squares rightward;
};

inline constexpr auto surroundingsOf = [] {
    std::array<Surroundings, 64> all{};
    for (Square square = 0; square < 64; ++square) {
        const auto& [rising, falling] = raysFrom[square];
        all[square] = {around(only(square)), rising[1] | falling[1], rising[3] | falling[3]};
    }
    return all;
}();

} // namespace mohreh::othello
