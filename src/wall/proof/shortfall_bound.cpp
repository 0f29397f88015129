#include "wall/proof/shortfall_bound.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace mohreh::wall {
namespace {

struct Line {
    int start;
    int slope;

    int at(int lost) const { return start + slope * lost; }
};

// A line from nothing, and a flatter one from a bend on. The bend goes where they lie highest.
std::array<Line, 2> linesBelow(const RankedColours& colours, int rank, int slack) {
    int most = 0;
    while (most + smallestMajorMove < countOf(colours.bricks[rank]) &&
           colours.shortfall(rank, most + 1) <= slack)
        ++most;
    std::array<Line, 2> best{{{0, slack + 1}, {0, slack + 1}}};
    int bestArea = -1;
    Line first{0, slack};
    for (int bend = 1; bend <= most; ++bend) {
        first.slope = std::min(first.slope, colours.shortfall(rank, bend) / bend);
        int slope = first.slope;
        for (int lost = bend + 1; lost <= most; ++lost)
            slope =
                std::min(slope, (colours.shortfall(rank, lost) - first.at(bend)) / (lost - bend));
        const Line second{first.at(bend) - slope * bend, slope};
        int area = 0;
        for (int lost = 1; lost <= most; ++lost)
            area += std::min(first.at(lost), second.at(lost));
        if (area > bestArea) {
            bestArea = area;
            best = {first, second};
        }
    }
    return best;
}

} // namespace

ShortfallBound::ShortfallBound(const RankedColours& colours, const MajorColours& majors, int slack)
    : rows_(colours.rows), slack_(static_cast<float>(slack)), losses_(colours.width << rows_) {
    std::array<Sums, mostSetCells> ofBrick{};
    for (int place = 0; const int rank : majors.ranks) {
        const auto lines = linesBelow(colours, rank, slack);
        Sums slopes;
        for (std::size_t i = 0; i < slopes.each.size(); ++i) {
            const Line& line = lines[i >> place & 1];
            start_.each[i] += static_cast<float>(line.start);
            slopes.each[i] = static_cast<float>(line.slope);
        }
        for (CellSet rest = colours.bricks[rank]; rest != 0; rest &= rest - 1)
            ofBrick[firstIndexOf(rest)] = slopes;
        ++place;
    }
    for (int column = 0; column < colours.width; ++column) {
        for (unsigned bricks = 1; bricks < 1U << rows_; ++bricks) {
            losses_[column << rows_ | bricks] = ofLosing(column, bricks & (bricks - 1)) +
                                                ofBrick[rows_ * column + std::countr_zero(bricks)];
        }
    }
}

ShortfallBound::Sums ShortfallBound::impossible() {
    Sums sums;
    sums.each.fill(std::numeric_limits<float>::infinity());
    return sums;
}

} // namespace mohreh::wall
