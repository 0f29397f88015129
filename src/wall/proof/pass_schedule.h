#pragma once

#include "wall/rules.h"

namespace mohreh::wall {

// Chooses the floor of each pass from what the earlier ones cost, and tells how fast the bound is
// falling.
class PassSchedule {
public:
    // No step from one floor to the next is longer than `longestStep`.
    PassSchedule(Score bound, int bricks, double longestStep);

    Score nextFloor(Score bound, Score best) const;
    // A floor that turns out far too low is not worth finishing.
    std::uint64_t nodesWorthSpending() const;

    void finish(Score floor, std::uint64_t nodes);
    void abandon(Score drop, std::uint64_t nodes);

    std::uint64_t nodesSpent() const { return spent_; }
    // How often the work so far must double for the bound to fall to `best`, at its recent pace.
    // None while there is too little work to tell.
    std::optional<double> doublingsToReach(Score best) const;

private:
    struct Reached {
        Score floor;
        std::uint64_t nodes; // of all passes up to it
    };

    double longestStep_;
    double step_;
    std::uint64_t spent_ = 0;
    std::uint64_t lastNodes_ = 0;
    std::uint64_t mostNodes_ = 0;
    std::vector<Reached> history_;
};

} // namespace mohreh::wall
