#pragma once

#include "core/progress.h"
#include "wall/search/solver.h"

namespace mohreh::wall {

// The most points that are known to be there for the taking, and whether no more are.
struct Value {
    Score points = 0;
    bool proven = false;
};

struct MoveValue {
    Cell cell;   // the component's lowest-numbered brick
    Value value; // of this move and the rest of the game
};

// Values every legal move, in rounds of growing effort, until all are proven or it is stopped.
// `report` has the moves valued so far, and may be called from any thread, one call at a time.
void valueMoves(const Wall& wall, Rules rules, const SearchLimits& limits,
                const std::stop_token& stop,
                const std::function<void(const std::vector<MoveValue>&)>& report);

struct MoveCost {
    Score cost = 0; // what the best known play before the move scores above the best after it
    bool proven = false;
    Cell best;
};

// What each move of a game cost, after `nodes` of search on each position. Empty if stopped.
std::vector<MoveCost> reviewGame(const Wall& start, Rules rules, std::span<const Cell> moves,
                                 const SearchLimits& limits, const std::stop_token& stop,
                                 const core::Progress& progress);

} // namespace mohreh::wall
