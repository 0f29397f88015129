#pragma once

#include <compare>
#include <cstdint>
#include <utility>

namespace mohreh::chess {

enum class Sort : std::uint8_t { King, Pawn };
enum class Color : std::uint8_t { White, Black };

constexpr Color opposite(Color color) {
    return color == Color::White ? Color::Black : Color::White;
}

struct Position {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const Position&) const = default;

    template <class Hash>
    friend Hash AbslHashValue(Hash hash, const Position& position) {
        return Hash::combine(std::move(hash), position.x, position.y);
    }
};

// A value: its sort, colour and position say which piece it is.
struct Piece {
    Sort sort = Sort::Pawn;
    Color color = Color::White;
    Position position;

    bool operator==(const Piece&) const = default;
};

} // namespace mohreh::chess
