#include "wall/beam/packed_wall.h"

#include <algorithm>
#include <bit>

namespace mohreh::wall {

std::optional<PackedWall> PackedWall::from(const Wall& wall) {
    if (wall.width() > side || wall.height() > side)
        return std::nullopt;
    const auto counts = wall.colourCounts();
    if (counts.size() > colours)
        return std::nullopt;
    PackedWall packed;
    for (int column = 0; column < wall.width(); ++column) {
        for (int row = 0; wall.hasBrick({row, column}); ++row) {
            const auto code =
                1 + std::distance(counts.begin(), counts.find(wall.at({row, column})));
            for (int plane = 0; plane < 3; ++plane)
                packed.planes[plane][column] |= (code >> plane & 1) << row;
        }
    }
    return packed;
}

int PackedWall::brickCount() const {
    int count = 0;
    for (int column = 0; column < side; ++column)
        count += std::popcount<unsigned>(planes[0][column] | planes[1][column] | planes[2][column]);
    return count;
}

std::array<int, PackedWall::colours + 1> PackedWall::codeCounts() const {
    std::array<int, colours + 1> counts{};
    for (int bit = 0; bit < side * side; ++bit)
        ++counts[codeAt(cellOf(bit))];
    return counts;
}

std::vector<int> PackedWall::rankedCodes() const {
    const auto counts = codeCounts();
    std::vector<int> codes;
    for (int code = 1; code <= colours; ++code) {
        if (counts[code] > 0)
            codes.push_back(code);
    }
    std::ranges::stable_sort(codes, std::greater(), [&](int code) { return counts[code]; });
    return codes;
}

} // namespace mohreh::wall
