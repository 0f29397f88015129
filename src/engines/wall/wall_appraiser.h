#pragma once

#include "engines/engine.h"
#include "engines/wall/wall_state.h"
#include "wall/search/analysis.h"

namespace mohreh::engines {

struct WallAppraisal {
    std::optional<wall::Value> best = {};   // from the start of the game
    std::vector<wall::MoveCost> costs = {}; // they come after `best`

    // None if no move is known to have cost anything.
    std::optional<int> costliestMove() const;
};

// Compares a finished game with what the solver can do on its wall, in a few seconds at most. It
// lives on the worker thread.
class WallAppraiser {
public:
    // Larger walls would need longer to say anything.
    static constexpr int mostBricks = 900;

    explicit WallAppraiser(Engine& engine) : appraising(engine.makeJob()), engine_(engine) {}

    Job* const appraising;

    const WallAppraisal& appraisal() const { return appraisal_; }
    // Only the first call after `drop` starts the work.
    void appraise(const WallState& finished);
    void drop();

private:
    void set(const WallAppraisal& appraisal);

    Engine& engine_;
    WallAppraisal appraisal_;
    bool started_ = false;
};

} // namespace mohreh::engines
