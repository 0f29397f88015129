#pragma once

#include "wall/search/playout.h"

#include <functional>

namespace mohreh::wall {

// Under olympiad rules, the commonest colour is whole once the others are gone. This plays on so as
// to take the second commonest in one large move first: it clears most rarer bricks, and then
// shifts columns by single moves for as long as that joins more than it costs.
//
// `spend` is told of the nodes that it takes, and ends it by answering false.
bool gatherSecondColour(Playout& playout, int tries, std::mt19937_64& random,
                        const std::function<bool(std::uint64_t)>& spend);

} // namespace mohreh::wall
