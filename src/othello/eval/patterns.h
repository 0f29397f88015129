#pragma once

#include "othello/position.h"

#include <algorithm>

namespace mohreh::othello {

// Groups of squares, each of which is read as a number in base 3. The network looks at them in each
// of the board's eight symmetries, its views.
inline constexpr std::array<std::string_view, 10> shapes{
    "a1b1c1d1e1f1g1h1b2g2", "a1b1c1d1e1a2b2c2d2e2", "a1b1c1a2b2c2a3b3c3", "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",     "a4b4c4d4e4f4g4h4",     "a1b2c3d4e5f6g7h8",   "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6a1b2",     "d1c2b3a4e1d2c3b4a5"};
constexpr int shapeCount = static_cast<int>(shapes.size());

// Where each shape's rows start in the network's table; the last entry ends them.
inline constexpr auto firstRows = [] {
    std::array<int, shapeCount + 1> rows{};
    for (int shape = 0; shape < shapeCount; ++shape) {
        int count = 1;
        for (std::size_t at = 0; at < shapes[shape].size(); at += 2)
            count *= 3;
        rows[shape + 1] = rows[shape] + count;
    }
    return rows;
}();

// One number for each view and shape.
struct alignas(32) Readings {
    std::array<std::uint16_t, std::size_t{symmetries} * shapeCount> numbers;

    void add(const Readings& other, int times = 1) {
        for (std::size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = static_cast<std::uint16_t>(numbers[i] + times * other.numbers[i]);
    }
    int row(int view, int shape) const {
        return firstRows[shape] + numbers[view * shapeCount + shape];
    }
};

// What a disc of the reader's own adds on each square. The other side's adds twice as much.
inline constexpr auto placeValues = [] {
    std::array<Readings, 64> values{};
    for (int view = 0; view < symmetries; ++view) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            const std::string_view names = shapes[shape];
            int power = 1;
            for (std::size_t at = 0; at < names.size(); at += 2, power *= 3) {
                const Square square = turned((names[at + 1] - '1') * 8 + names[at] - 'a', view);
                values[square].numbers[view * shapeCount + shape] =
                    static_cast<std::uint16_t>(power);
            }
        }
    }
    return values;
}();

inline Readings sumOver(Squares squares) {
    Readings sum{};
    for (const Square square : each(squares))
        sum.add(placeValues[square]);
    return sum;
}

// A position's readings for both sides, kept up to date move by move.
struct Patterns {
    Readings mover;
    Readings waiter;

    static Patterns of(const Position& position) {
        const Readings own = sumOver(position.mover);
        const Readings other = sumOver(position.waiter);
        Patterns patterns{own, other};
        patterns.mover.add(other, 2);
        patterns.waiter.add(own, 2);
        return patterns;
    }

    Patterns passed() const { return {waiter, mover}; }

    Readings moverAfter(Square square, Squares flipped) const {
        Readings next = waiter;
        next.add(placeValues[square], 2);
        for (const Square turning : each(flipped))
            next.add(placeValues[turning]);
        return next;
    }

    // Sets `next` in place: these are too large for g++ to copy or clear quickly.
    void play(Square square, Squares flipped, Patterns& next) const {
        Readings own = mover;
        Readings other = waiter;
        own.add(placeValues[square]);
        other.add(placeValues[square], 2);
        for (const Square turning : each(flipped)) {
            own.add(placeValues[turning], -1);
            other.add(placeValues[turning]);
        }
        next.mover = other;
        next.waiter = own;
    }
};

// The rows that tell of the legal moves: three for every view, and one for each view's quadrant.
struct MobilityRows {
    static constexpr int first = firstRows.back();
    static constexpr int end = first + 64 + 20 * 20 + 9 * 8 * 8 + 17 * 25 * 4;

    MobilityRows(const Position& position, Squares moves, Squares replies) {
        const auto count = [](Squares squares, int most) {
            return std::min(std::popcount(squares), most);
        };
        const Squares empties = position.empties();
        const Squares risky = around(empties & corners);
        shared = {first + count(empties, 63),
                  first + 64 + count(moves & ~risky, 19) * 20 + count(replies & ~risky, 19),
                  first + 464 + (count(moves & corners, 2) * 3 + count(replies & corners, 2)) * 64 +
                      count(moves & risky, 7) * 8 + count(replies & risky, 7)};
        for (int i = 0; i < 4; ++i) {
            const Squares own = moves & quadrants[i];
            const Squares other = replies & quadrants[i];
            byQuadrant[i] =
                first + 1040 +
                ((count(empties & quadrants[i], 16) * 5 + count(own & ~xSquares, 4)) * 5 +
                 count(other & ~xSquares, 4)) *
                    4 +
                std::popcount(own & corners) * 2 + std::popcount(other & corners);
        }
    }

    std::array<int, 3> shared{};
    std::array<int, 4> byQuadrant{}; // a view's quadrant is its number modulo 4
};

} // namespace mohreh::othello
