#include "wall/beam/packed_wall.h"

#include <algorithm>
#include <bit>

namespace mohreh::wall {

template <class ColumnBits, int Columns, int Planes>
auto BasicPackedWall<ColumnBits, Columns, Planes>::from(const Wall& wall)
    -> std::optional<BasicPackedWall> {
    if (!holds(wall.width(), wall.height(), 0))
        return std::nullopt;
    const auto counts = wall.colourCounts();
    if (counts.size() > colours)
        return std::nullopt;
    BasicPackedWall packed;
    for (int column = 0; column < wall.width(); ++column) {
        for (int row = 0; wall.hasBrick({row, column}); ++row) {
            const auto code =
                1 + std::distance(counts.begin(), counts.find(wall.at({row, column})));
            for (int plane = 0; plane < Planes; ++plane)
                packed.planes[plane][column] |= static_cast<Lane>(code >> plane & 1) << row;
        }
    }
    return packed;
}

template <class ColumnBits, int Columns, int Planes>
int BasicPackedWall<ColumnBits, Columns, Planes>::brickCount() const {
    int count = 0;
    for (int column = 0; column < Columns; ++column) {
        unsigned occupied = 0;
        for (const Plane& plane : planes)
            occupied |= plane[column];
        count += std::popcount(occupied);
    }
    return count;
}

template struct BasicPackedWall<std::uint16_t, 16, 3>;
template struct BasicPackedWall<std::uint16_t, 32, 4>;
template struct BasicPackedWall<std::uint16_t, 64, 4>;
template struct BasicPackedWall<std::uint32_t, 32, 4>;

int codeOf(const Wall& wall, Colour colour) {
    const auto counts = wall.colourCounts();
    return 1 + static_cast<int>(std::distance(counts.begin(), counts.find(colour)));
}

std::vector<CodeCount> rankedCodes(const Wall& wall) {
    std::vector<CodeCount> codes;
    for (const auto& [colour, count] : wall.colourCounts())
        codes.push_back({static_cast<int>(codes.size()) + 1, count});
    std::ranges::stable_sort(codes, std::greater(), &CodeCount::bricks);
    return codes;
}

} // namespace mohreh::wall
