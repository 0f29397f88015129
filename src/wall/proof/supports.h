#pragma once

#include "wall/proof/component_scan.h"

#include <algorithm>

namespace mohreh::wall {

// The ways in which other bricks can hold those of one move at heights where they are one
// component. Once no way is left whose bricks all stand, the move can never be made.
class Supports {
public:
    Supports() = default;
    // Just before the move, all of `surely` stands, and nothing beyond `possibly`.
    Supports(const RankedColours& colours, ComponentScan& scan, CellSet move, CellSet surely,
             CellSet possibly);

    // The bricks of any way, without the sure ones.
    CellSet bricks() const { return bricks_; }
    int stepCount() const { return static_cast<int>(steps_.size()); }
    std::size_t bytes() const { return steps_.capacity() * sizeof(Step); }

    template <class Bits>
    bool haveAWayIn(Bits standing) const {
        std::array<bool, mostNodes> reached;
        std::fill_n(reached.begin(), nodes_, false);
        reached[0] = true;
        for (const Step& step : steps_)
            reached[step.to] |=
                reached[step.from] && (static_cast<Bits>(step.needs) & ~standing) == 0;
        return reached[nodes_ - 1];
    }

private:
    static constexpr int mostNodes = 1024;

    // Across one column. A way is a path from the first node to the last.
    struct Step {
        CellSet needs;
        int from;
        int to;
    };

    void keepWholeWays();

    std::vector<Step> steps_; // from the left
    int nodes_ = 1;
    CellSet bricks_ = 0;
};

} // namespace mohreh::wall
