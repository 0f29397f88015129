#pragma once

#include "wall/proof/ranked_colours.h"

namespace mohreh::wall {

// A move of fewer bricks scores too little to be worth a place in a plan.
constexpr int smallestMajorMove = 4;

// The colours of which a line takes a major move: the four commonest of them, if there are more.
// Only the wall's seven commonest are looked at. Each line has exactly one such set.
struct MajorColours {
    static constexpr int most = 4;

    // Every set that a line can have.
    static std::vector<MajorColours> allOf(const RankedColours& colours);

    std::vector<int> ranks;
    CellSet bricks = 0;
    CellSet minorBricks = 0; // of the colours that are known to have no major move
    Score ceiling = 0;       // by the colours' counts
};

} // namespace mohreh::wall
