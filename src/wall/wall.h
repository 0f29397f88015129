#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace mohreh::wall {

using Colour = std::uint32_t;

// The longest side of a wall that is read, played or solved.
constexpr int maxSide = 200;

// Rows count from the bottom and columns from the left, both from 0.
struct Cell {
    int row = 0;
    int column = 0;
    auto operator<=>(const Cell&) const = default;
};

// The plain wall: bricks, gravity and closing columns. Every fast path is checked against it.
class Wall {
public:
    Wall() = default;
    // Each stack is a column, from the bottom up. Empty stacks close up at once.
    explicit Wall(std::vector<std::vector<Colour>> stacks);

    // The columns that hold bricks, and the tallest of them.
    int width() const { return static_cast<int>(stacks_.size()); }
    int height() const;
    int brickCount() const { return brickCount_; }
    bool empty() const { return brickCount_ == 0; }
    const std::vector<std::vector<Colour>>& stacks() const { return stacks_; }

    bool hasBrick(Cell cell) const;
    Colour at(Cell cell) const { return stacks_[cell.column][cell.row]; }
    std::map<Colour, int> colourCounts() const;

    // Bricks are numbered from 0, column by column from the left, each from the bottom up.
    Cell cellOfNumber(int number) const;

    // The bricks connected to the one on `cell`, which comes first.
    std::vector<Cell> component(Cell cell) const;
    // Every component, each led by its lowest-numbered brick.
    std::vector<std::vector<Cell>> components() const;

    // Takes these bricks out; the rest fall, and empty columns close to the left.
    void remove(std::span<const Cell> cells);

    bool operator==(const Wall&) const = default;

private:
    std::vector<Cell> flood(Cell start, std::vector<bool>& seen) const;

    std::vector<std::vector<Colour>> stacks_;
    int brickCount_ = 0;
};

} // namespace mohreh::wall
