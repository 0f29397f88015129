#pragma once

#include "wall/beam/packed_wall.h"
#include "wall/rules.h"

#include <bitset>

namespace mohreh::wall {

// A set of bricks, each named by the bit of its first cell in a packed wall.
using Bricks = std::bitset<std::size_t{mostPackedColumns} * mostPackedRows>;

// A wall of a size that can be packed, whose bricks keep their names as they fall. A move that is
// named by its bricks stays the same move when others are played before it, or left out.
class NamedWall {
public:
    explicit NamedWall(const Wall& start);

    // The bricks that start in these columns.
    static Bricks ofColumns(int first, int last);

    const Wall& wall() const { return colours_; }
    std::optional<Cell> firstCellOf(const Bricks& bricks) const;
    // The columns that now hold any of them.
    ColumnSet columnsOf(const Bricks& bricks) const;
    // Plays the brick's component, and gives its names.
    Bricks play(Cell cell);
    // Plays them if they are exactly one component, and gives one of their cells.
    std::optional<Cell> play(const Bricks& move);

private:
    Bricks namesOf(std::span<const Cell> cells) const;
    void remove(std::span<const Cell> cells);

    Wall colours_;
    Wall names_;
};

// A line with some of its moves put off.
struct SplitLine {
    NamedWall wall; // after the moves that are kept
    std::vector<Cell> kept = {};
    Score points = 0;
    Bricks putOff = {};
};

// Plays those of `moves` that take none of `reserved`, and that leave the others playable after
// them. So the whole line can still be completed from the result.
SplitLine splitLine(const Wall& start, Rules rules, std::span<const Bricks> moves,
                    const Bricks& reserved);

} // namespace mohreh::wall
