#pragma once

#include "wall/wall.h"

#include <array>
#include <optional>

namespace mohreh::wall {

// A column's bricks are the bits of one 16-bit lane.
constexpr int packedRows = 16;
// Of the widest packed wall.
constexpr int mostPackedColumns = 32;

constexpr Cell cellOfBit(int bit) {
    return {bit % packedRows, bit / packedRows};
}

// A wall as bit planes, which spell each brick's code: the place of its colour among the wall's,
// from
// 1. An empty cell has 0.
template <int Columns, int Planes>
struct BasicPackedWall {
    static constexpr int columns = Columns;
    static constexpr int planeCount = Planes;
    static constexpr int colours = (1 << Planes) - 1;
    using Plane = std::array<std::uint16_t, Columns>;

    std::array<Plane, Planes> planes{};

    static constexpr bool holds(int width, int height, std::size_t colourCount) {
        return width <= Columns && height <= packedRows && colourCount <= colours;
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

// A plane of the first is one AVX2 register, and so it is more than twice as fast.
using PackedWall = BasicPackedWall<16, 3>;
using WidePackedWall = BasicPackedWall<mostPackedColumns, 4>;

// Whether either can hold it.
bool canBePacked(const Wall& wall);
int codeOf(const Wall& wall, Colour colour);

struct CodeCount {
    int code;
    int bricks;
};

// The commonest first.
std::vector<CodeCount> rankedCodes(const Wall& wall);

} // namespace mohreh::wall
