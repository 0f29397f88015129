#include "wall/proof/ranked_colours.h"

#include <algorithm>

namespace mohreh::wall {

bool RankedColours::suits(const Wall& wall) {
    return wall.height() <= mostPlanRows && wall.width() * wall.height() <= mostSetCells &&
           wall.colourCounts().size() > 1 && wall.colourCounts().size() <= 15;
}

RankedColours::RankedColours(const Wall& wall) : width(wall.width()), rows(wall.height()) {
    std::map<Colour, CellSet> bricksOf;
    for (int index = 0; index < width * rows; ++index) {
        if (const Cell cell{index % rows, index / rows}; wall.hasBrick(cell))
            bricksOf[wall.at(cell)] |= CellSet{1} << index;
    }
    for (const auto& [colour, set] : bricksOf) {
        bricks.push_back(set);
        allBricks |= set;
        cubes += moveScore(Rules::Olympiad, countOf(set));
    }
    std::ranges::stable_sort(bricks, std::greater(), [](CellSet set) { return countOf(set); });
    for (int rank = 0; rank < count(); ++rank) {
        for (CellSet rest = bricks[rank]; rest != 0; rest &= rest - 1)
            rankAt[firstIndexOf(rest)] = static_cast<std::uint8_t>(rank);
    }
}

int RankedColours::shortfall(int rank, int lost) const {
    const int whole = countOf(bricks[rank]);
    return mostPoints[whole][whole] - mostPoints[whole][whole - lost];
}

} // namespace mohreh::wall
