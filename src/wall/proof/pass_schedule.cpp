#include "wall/proof/pass_schedule.h"

#include <algorithm>
#include <cmath>

namespace mohreh::wall {

PassSchedule::PassSchedule(Score bound, int bricks, double longestStep)
    : longestStep_(longestStep), step_(1 + static_cast<double>(bound) / bricks),
      history_{{bound, 1}} {}

Score PassSchedule::nextFloor(Score bound, Score best) const {
    // A pass that would end just short of the best line goes all the way.
    if (static_cast<double>(bound - best) < 1.9 * step_)
        return best;
    return bound - static_cast<Score>(step_);
}

std::uint64_t PassSchedule::nodesWorthSpending() const {
    return 200'000 + 40 * mostNodes_;
}

void PassSchedule::finish(Score floor, std::uint64_t nodes) {
    // Aim for passes that grow about eightfold, so that the earlier ones cost little.
    if (nodes < 4 * lastNodes_)
        step_ *= 1.3;
    else if (lastNodes_ > 100'000 && nodes > 14 * lastNodes_)
        step_ = 1 + step_ * 0.8;
    step_ = std::min(step_, longestStep_);
    lastNodes_ = nodes;
    mostNodes_ = std::max(mostNodes_, nodes);
    spent_ += nodes;
    history_.push_back({floor, spent_});
}

void PassSchedule::abandon(Score drop, std::uint64_t nodes) {
    step_ = 1 + std::min(step_, static_cast<double>(drop)) / 2;
    lastNodes_ = 0;
    mostNodes_ = std::max(mostNodes_, nodes);
    spent_ += nodes;
}

std::optional<double> PassSchedule::doublingsToReach(Score best) const {
    if (spent_ < 30'000)
        return std::nullopt;
    const Reached last = history_.back();
    auto earlier = history_.rbegin();
    while (earlier + 1 != history_.rend() && earlier->nodes > spent_ / 16)
        ++earlier;
    const double doublings =
        std::log2(static_cast<double>(spent_) / static_cast<double>(earlier->nodes));
    return doublings * static_cast<double>(last.floor - best) /
           static_cast<double>(1 + earlier->floor - last.floor);
}

} // namespace mohreh::wall
