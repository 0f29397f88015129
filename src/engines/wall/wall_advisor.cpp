#include "engines/wall/wall_advisor.h"

namespace mohreh::engines {

using Link = BackgroundTask::Link;

wall::SearchLimits windowSearchLimits() {
    wall::SearchLimits limits;
    limits.memoryBytes = std::size_t{512} << 20;
    return limits;
}

WallAdvisor::WallAdvisor(QObject* parent) : QObject(parent) {
    connect(&search_, &BackgroundTask::failed, this,
            [this] { publishLine(LineAdvice::Phase::None); });
    connect(&values_, &BackgroundTask::failed, this, [this] { emit valuesChanged({}); });
    connect(&review_, &BackgroundTask::failed, this, &WallAdvisor::dropReview);
    for (const BackgroundTask* task : {&search_, &values_, &review_})
        connect(task, &BackgroundTask::failed, this, &WallAdvisor::failed);
}

void WallAdvisor::setPosition(const wall::Wall& wall, wall::Rules rules, wall::Score score,
                              std::optional<wall::Cell> move) {
    // A line stays known while it is followed, so that one hint never undoes the last.
    const bool followed = move && !best_.moves.empty() &&
                          std::ranges::count(wall_.component(*move), best_.moves.front()) > 0;
    if (followed)
        best_.moves.erase(best_.moves.begin());
    else
        best_ = {};
    wall_ = wall;
    rules_ = rules;
    score_ = score;
    search_.drop();
    course_.clear();
    publishLine(LineAdvice::Phase::None);
    showValues(valuesShown_);
}

void WallAdvisor::search(std::optional<double> seconds) {
    course_.clear();
    if (wall::isOver(wall_, rules_))
        return;
    if (!best_.moves.empty() && best_.optimal()) {
        course_.push_back(best_);
        return publishLine(LineAdvice::Phase::Found);
    }
    wall::SearchLimits limits = windowSearchLimits();
    limits.seconds = seconds;
    limits.seed = searches_++;
    search_.start([this, limits, wall = wall_, rules = rules_](const Link& link) {
        const auto found =
            wall::solve(wall, rules, limits, link.stop(), [&](wall::SearchStatus status) {
                link.deliver([this, status] {
                    record(status);
                    publishLine(LineAdvice::Phase::Searching);
                });
            });
        link.deliver([this, found] {
            record(found);
            if (found.score + score_ == course_.back().score)
                best_.moves = found.moves;
            static_cast<wall::SearchStatus&>(best_) = course_.back();
            publishLine(LineAdvice::Phase::Found);
        });
    });
    publishLine(LineAdvice::Phase::Searching);
}

void WallAdvisor::record(wall::SearchStatus status) {
    status.score += score_;
    status.bound += score_;
    if (!best_.moves.empty()) {
        status.score = std::max(status.score, best_.score);
        status.bound = std::min(status.bound, best_.bound);
    }
    course_.push_back(status);
}

void WallAdvisor::publishLine(LineAdvice::Phase phase) {
    phase_ = phase;
    const bool found = phase == LineAdvice::Phase::Found;
    emit lineChanged({phase, course_, found ? std::optional(best_.moves.front()) : std::nullopt});
}

void WallAdvisor::showValues(bool shown) {
    valuesShown_ = shown;
    values_.drop();
    emit valuesChanged({{}, shown && !wall::isOver(wall_, rules_)});
    if (!shown)
        return;
    values_.start([this, wall = wall_, rules = rules_, score = score_](const Link& link) {
        MoveValues latest{{}, true};
        const auto deliver = [&] { link.deliver([this, latest] { emit valuesChanged(latest); }); };
        wall::valueMoves(wall, rules, windowSearchLimits(), link.stop(), [&](const auto& values) {
            latest.values = values;
            for (wall::MoveValue& move : latest.values)
                move.value.points += score;
            deliver();
        });
        latest.searching = false;
        deliver();
    });
}

void WallAdvisor::review(const wall::Wall& start, const std::vector<wall::Cell>& moves) {
    review_.start([this, start, moves, rules = rules_](const Link& link) {
        wall::SearchLimits limits = windowSearchLimits();
        // Enough to prove a 6 by 6 game; a long game's positions share a fixed amount.
        limits.nodes = std::min<std::uint64_t>(8'000'000, 60'000'000 / (moves.size() + 1));
        const auto costs =
            wall::reviewGame(start, rules, moves, limits, link.stop(), [&](double done) {
                link.deliver([this, done] { publishReview({done, {}}); });
            });
        link.deliver([this, costs] { publishReview({std::nullopt, costs}); });
    });
    publishReview({0.0, {}});
}

void WallAdvisor::dropReview() {
    review_.drop();
    publishReview({});
}

void WallAdvisor::publishReview(const Review& review) {
    reviewed_ = review;
    emit reviewChanged(review);
}

void WallAdvisor::announce() {
    publishLine(phase_);
    emit reviewChanged(reviewed_);
}

} // namespace mohreh::engines
