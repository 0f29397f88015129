#pragma once

#include "wall/wall.h"

#include <array>
#include <optional>

namespace mohreh::wall {

// Of any packed wall.
constexpr int mostPackedRows = 32;
constexpr int mostPackedColumns = 64;

using ColumnSet = std::uint64_t; // a bit for each

constexpr int bitOfCell(Cell cell) {
    return cell.column * mostPackedRows + cell.row;
}

constexpr Cell cellOfBit(int bit) {
    return {bit % mostPackedRows, bit / mostPackedRows};
}

// A wall as bit planes, which spell each brick's code: the place of its colour among the wall's,
// counted from 1. An empty cell has 0. A column's bricks are the bits of one `Lane`.
template <class ColumnBits, int Columns, int Planes>
struct BasicPackedWall {
    using Lane = ColumnBits;
    static constexpr int rows = 8 * sizeof(Lane);
    static constexpr int columns = Columns;
    static constexpr int planeCount = Planes;
    static constexpr int colours = (1 << Planes) - 1;
    using Plane = std::array<Lane, Columns>;

    std::array<Plane, Planes> planes{};

    static constexpr bool holds(int width, int height, std::size_t colourCount) {
        return width <= Columns && height <= rows && colourCount <= colours;
    }
    static std::optional<BasicPackedWall> from(const Wall& wall);

    int codeAt(Cell cell) const {
        int code = 0;
        for (int plane = 0; plane < Planes; ++plane)
            code |= (planes[plane][cell.column] >> cell.row & 1) << plane;
        return code;
    }

    // Each of a column's bricks and its place.
    std::array<std::uint32_t, Columns> columnHashes() const {
        constexpr std::array factors{0x9E3779B1U, 0x85EBCA77U, 0xC2B2AE3DU, 0x165667B1U};
        std::array<std::uint32_t, Columns> hashes{};
        for (int i = 0; i < Columns; ++i) {
            std::uint32_t mixed = i * 0x27D4EB2FU;
            for (int plane = 0; plane < Planes; ++plane)
                mixed += planes[plane][i] * factors[plane];
            hashes[i] = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
        }
        return hashes;
    }

    int brickCount() const;

    bool operator==(const BasicPackedWall&) const = default;
};

// A plane takes 256, 512, 1,024 and 1,024 bits, and the smaller is the faster.
using PackedWall = BasicPackedWall<std::uint16_t, 16, 3>;
using WidePackedWall = BasicPackedWall<std::uint16_t, 32, 4>;
using LongPackedWall = BasicPackedWall<std::uint16_t, 64, 4>;
using TallPackedWall = BasicPackedWall<std::uint32_t, 32, 4>;

// Calls `use` with the wall in the smallest packing that holds it. One of them must.
template <class Use>
auto withPacked(const Wall& wall, const Use& use) {
    if (const auto narrow = PackedWall::from(wall))
        return use(*narrow);
    if (const auto wide = WidePackedWall::from(wall))
        return use(*wide);
    if (const auto low = LongPackedWall::from(wall))
        return use(*low);
    return use(TallPackedWall::from(wall).value());
}

int codeOf(const Wall& wall, Colour colour);

struct CodeCount {
    int code;
    int bricks;
};

// The commonest first.
std::vector<CodeCount> rankedCodes(const Wall& wall);

} // namespace mohreh::wall
