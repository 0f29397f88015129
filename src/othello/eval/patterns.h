#pragma once

#include "othello/position.h"

#include <algorithm>

namespace mohreh::othello {

// Groups of squares, each of which is read as one number. The network looks at them in each of the
// board's eight symmetries, its views. The first ones are read in base 3: empty, the mover's, the
// waiter's. The last four are read in base 6, which also tells who may move on an empty square.
inline constexpr std::array<std::string_view, 14> shapes{
    "a1b1c1d1e1f1g1h1b2g2", "a1b1c1a2b2c2a3b3c3", "b1c1d1e1b2c2d2e2", "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",     "a4b4c4d4e4f4g4h4",   "a1b2c3d4e5f6g7h8", "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6a1b2",     "d1c2b3a4e1d2c3b4a5", "b1c1d1e1f1g1",     "b2c2d2e2f2",
    "a1b1c1a2b2",           "c2d2b3c3d3"};
constexpr int shapeCount = static_cast<int>(shapes.size());
constexpr int firstMoveShape = shapeCount - 4;

constexpr int sizeOfShape(int shape) {
    return static_cast<int>(shapes[shape].size()) / 2;
}

constexpr Square squareOfShape(int shape, int digit, int view) {
    const std::string_view name = shapes[shape].substr(2 * static_cast<std::size_t>(digit));
    return turned((name[1] - '1') * 8 + name[0] - 'a', view);
}

constexpr int placeValueOf(int shape, int digit) {
    return digit == 0 ? 1 : (shape < firstMoveShape ? 3 : 6) * placeValueOf(shape, digit - 1);
}

// Where each shape's rows start in the network's table; the last entry ends them.
inline constexpr auto firstRows = [] {
    std::array<int, shapeCount + 1> rows{};
    for (int shape = 0; shape < shapeCount; ++shape)
        rows[shape + 1] = rows[shape] + placeValueOf(shape, sizeOfShape(shape));
    return rows;
}();

// One number for each shape and view.
struct alignas(32) Readings {
    std::array<std::uint16_t, std::size_t{symmetries} * shapeCount> numbers;

    constexpr void add(const Readings& other, int times = 1) {
        for (std::size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = static_cast<std::uint16_t>(numbers[i] + times * other.numbers[i]);
    }
    int row(int view, int shape) const {
        return firstRows[shape] + numbers[shape * symmetries + view];
    }
};

// For each square, its place value in every reading, times the factor for that kind of shape.
constexpr std::array<Readings, 64> placeValuesTimes(int inBase3, int inBase6) {
    std::array<Readings, 64> values{};
    for (int shape = 0; shape < shapeCount; ++shape) {
        for (int digit = 0; digit < sizeOfShape(shape); ++digit) {
            const int value =
                placeValueOf(shape, digit) * (shape < firstMoveShape ? inBase3 : inBase6);
            for (int view = 0; view < symmetries; ++view)
                values[squareOfShape(shape, digit, view)].numbers[shape * symmetries + view] =
                    static_cast<std::uint16_t>(value);
        }
    }
    return values;
}

// What a disc or a legal move of the reader's own adds. The other side's adds twice as much. So
// that both can simply be added, an empty square is 2 in base 6, and discs count down from there.
inline constexpr auto discValues = placeValuesTimes(1, -1);
inline constexpr auto moveValues = placeValuesTimes(0, 1);
inline constexpr auto emptyBoard = [] {
    Readings readings{};
    for (const Readings& square : moveValues)
        readings.add(square, 2);
    return readings;
}();

inline Readings sumOver(Squares squares, const std::array<Readings, 64>& values) {
    Readings sum{};
    for (const Square square : each(squares))
        sum.add(values[square]);
    return sum;
}

// A position's discs as both sides read them, kept up to date move by move.
struct Patterns {
    Readings mover;
    Readings waiter;

    static Patterns of(const Position& position) {
        const Readings own = sumOver(position.mover, discValues);
        const Readings other = sumOver(position.waiter, discValues);
        Patterns patterns{own, other};
        patterns.mover.add(other, 2);
        patterns.waiter.add(own, 2);
        patterns.mover.add(emptyBoard);
        patterns.waiter.add(emptyBoard);
        return patterns;
    }

    Patterns passed() const { return {waiter, mover}; }

    Readings moverAfter(Square square, Squares flipped) const {
        Readings next = waiter;
        next.add(discValues[square], 2);
        for (const Square turning : each(flipped))
            next.add(discValues[turning]);
        return next;
    }

    // Sets `next` in place: these are too large for g++ to copy or clear quickly.
    void play(Square square, Squares flipped, Patterns& next) const {
        Readings own = mover;
        Readings other = waiter;
        own.add(discValues[square]);
        other.add(discValues[square], 2);
        for (const Square turning : each(flipped)) {
            own.add(discValues[turning], -1);
            other.add(discValues[turning]);
        }
        next.mover = other;
        next.waiter = own;
    }
};

// All that the network reads of a position.
struct Features {
    static constexpr int firstCountRow = firstRows.back();
    static constexpr int rowCount = firstCountRow + 64 + 20 * 20 + 9 * 8 * 8;

    Readings readings; // of the discs, until the moves are added
    int empties;
    std::array<int, 3> countRows; // which every view reads

    void addMoves(Squares moves, Squares replies) {
        readings.add(sumOver(moves, moveValues));
        readings.add(sumOver(replies, moveValues), 2);
    }

    void setCounts(const Position& position, Squares moves, Squares replies) {
        const auto count = [](Squares squares, int most) {
            return std::min(std::popcount(squares), most);
        };
        const Squares risky = around(position.empties() & corners);
        empties = count(position.empties(), 63);
        countRows[0] = firstCountRow + empties;
        countRows[1] =
            firstCountRow + 64 + count(moves & ~risky, 19) * 20 + count(replies & ~risky, 19);
        countRows[2] = firstCountRow + 464 +
                       (count(moves & corners, 2) * 3 + count(replies & corners, 2)) * 64 +
                       count(moves & risky, 7) * 8 + count(replies & risky, 7);
    }

    static Features of(const Position& position) {
        Features features{Patterns::of(position).mover, 0, {}};
        const Squares moves = position.moves();
        const Squares replies = position.passed().moves();
        features.addMoves(moves, replies);
        features.setCounts(position, moves, replies);
        return features;
    }
};

} // namespace mohreh::othello
