#pragma once

#include "wall/proof/cell_set.h"
#include "wall/rules.h"

#include <array>

namespace mohreh::wall {

// The most that a small wall's bricks score under olympiad rules, by their count and their largest
// move.
inline constexpr auto mostPoints = [] {
    const auto cube = [](int bricks) { return bricks * bricks * bricks; };
    std::array<std::array<int, mostSetCells + 1>, mostSetCells + 1> table{};
    for (int count = 0; count <= mostSetCells; ++count) {
        for (int largest = 1; largest <= mostSetCells; ++largest)
            table[count][largest] = count / largest * cube(largest) + cube(count % largest);
    }
    return table;
}();

// Bricks or cells of one column, a bit for each row.
using Column = std::uint16_t;
// A column of more has too many ways to fall.
constexpr int mostPlanRows = 12;

// The colours of a wall that can have plans, ranked from the commonest.
struct RankedColours {
    static bool suits(const Wall& wall);

    explicit RankedColours(const Wall& wall);

    Column inColumn(CellSet set, int column) const {
        return static_cast<Column>((set >> rows * column).low & ((1U << rows) - 1));
    }
    CellSet atColumn(Column cells, int column) const { return CellSet{cells} << rows * column; }

    // How far the colour falls short of its cube, at least, if its largest move leaves out `lost`
    // of its bricks.
    int shortfall(int rank, int lost) const;

    int count() const { return static_cast<int>(bricks.size()); }

    int width;
    int rows;
    std::vector<CellSet> bricks; // of each colour, the commonest first
    CellSet allBricks = 0;
    std::array<std::uint8_t, mostSetCells> rankAt{}; // of each brick's colour
    Score cubes = 0;
};

} // namespace mohreh::wall
