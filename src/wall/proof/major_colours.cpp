#include "wall/proof/major_colours.h"

#include <algorithm>

namespace mohreh::wall {

std::vector<MajorColours> MajorColours::allOf(const RankedColours& colours) {
    std::vector<MajorColours> sets{{.ranks = {}, .ceiling = colours.cubes}};
    for (int rank = 0; rank < std::min(colours.count(), 7); ++rank) {
        const CellSet bricks = colours.bricks[rank];
        const int count = countOf(bricks);
        if (count < smallestMajorMove)
            break;
        for (std::size_t index = 0, end = sets.size(); index < end; ++index) {
            if (sets[index].ranks.size() == most)
                continue;
            MajorColours without = sets[index];
            without.minorBricks |= bricks;
            without.ceiling -= mostPoints[count][count] - mostPoints[count][smallestMajorMove - 1];
            sets[index].ranks.push_back(rank);
            sets[index].bricks |= bricks;
            sets.push_back(std::move(without));
        }
    }
    return sets;
}

} // namespace mohreh::wall
