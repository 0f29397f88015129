#include "engines/wall/wall_appraiser.h"

namespace mohreh::engines {
namespace {

// The review's short searches may miss what the solver's line has shown. Then the move that leaves
// that line has lost the difference.
void chargeForLeaving(const wall::Solution& line, const WallState& played, wall::Score missed,
                      std::vector<wall::MoveCost>& costs) {
    wall::Wall wall = played.start();
    for (int move = 0; move < std::ssize(costs); ++move) {
        const wall::Cell best = line.moves.at(move);
        if (std::ranges::count(wall.component(best), played.cellOfMove(move)) == 0) {
            costs[move] = {costs[move].cost + missed, false, best};
            return;
        }
        missed += std::exchange(costs[move], {0, false, best}).cost;
        play(wall, played.rules(), best);
    }
}

} // namespace

std::optional<int> WallAppraisal::costliestMove() const {
    const auto worst = std::ranges::max_element(costs, {}, &wall::MoveCost::cost);
    if (worst == costs.end() || worst->cost == 0)
        return std::nullopt;
    return static_cast<int>(worst - costs.begin());
}

void WallAppraiser::appraise(const WallState& finished) {
    if (finished.start().brickCount() > mostBricks || started_)
        return;
    started_ = true;
    const wall::Score score = finished.points() + endScore(finished.wall(), finished.rules());
    appraising->start([this, score, finished](const Job::Context& context) {
        const wall::Wall& start = finished.start();
        const wall::Rules rules = finished.rules();
        const auto moves = finished.firstCells(finished.cursor());
        // No one has asked for this search, so it stays small.
        wall::SearchLimits limits{
            .seconds = 1.5, .nodes = {}, .memoryBytes = std::size_t{24} << 20};
        const wall::Solution found = solve(start, rules, limits, context.stop());
        wall::Value best{std::max(found.score, score), found.optimal() || score == found.bound};
        context.deliver([this, best] { set({best}); });

        limits.seconds.reset();
        limits.nodes = 20'000'000 / (moves.size() + 1);
        auto costs = reviewGame(start, rules, moves, limits, context.stop(), context.progress());
        wall::Score reviewed = score;
        for (const wall::MoveCost& move : costs)
            reviewed += move.cost;
        if (found.score > reviewed)
            chargeForLeaving(found, finished, found.score - reviewed, costs);
        best.points = std::max(best.points, reviewed);
        context.deliver([this, best, costs] { set({best, costs}); });
    });
}

void WallAppraiser::drop() {
    started_ = false;
    appraising->drop();
    set({});
}

void WallAppraiser::set(const WallAppraisal& appraisal) {
    appraisal_ = appraisal;
    engine_.update();
}

} // namespace mohreh::engines
