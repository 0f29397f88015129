#pragma once

#include "core/progress.h"
#include "wall/search/solver.h"

#include <atomic>
#include <mutex>

namespace mohreh::wall {

// What the line finder and the prover share during one search: the task, its budget, the best
// line and the bound. Any thread may call it.
class SearchContext {
public:
    // Starts with a whole line, which is no worse than any that is known, and with the bound that
    // the colour counts give.
    SearchContext(Wall wall, Rules rules, const SearchLimits& limits, std::stop_token stop = {},
                  SearchProgress progress = {}, std::span<const std::vector<Cell>> known = {});

    const Wall& wall() const { return wall_; }
    Rules rules() const { return rules_; }
    const SearchLimits& limits() const { return limits_; }

    bool startedFromKnownLine() const { return startedFromKnownLine_; }
    Score bestScore() const { return score_.load(std::memory_order_relaxed); }
    Score bound() const { return bound_.load(std::memory_order_relaxed); }
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    double seconds() const { return clock_.seconds(); }
    Solution solution() const;

    // Replays a whole line through the plain rules and keeps it if it is the best. A line that is
    // illegal, unfinished or worth other than `claimed` is our own fault: std::logic_error.
    void offer(std::span<const Cell> moves, Score claimed);
    // Records a proof that no play exceeds the greater of `bound` and the best score.
    void tightenBound(Score bound);

    void countNodes(std::uint64_t count) { nodes_.fetch_add(count, std::memory_order_relaxed); }
    // Stopped, out of budget, or proven. Reads the clock, so ask once in thousands of nodes.
    bool finished() const;

private:
    SearchStatus status() const;

    core::Stopwatch clock_;
    Wall wall_;
    Rules rules_;
    SearchLimits limits_;
    std::stop_token stop_;
    SearchProgress progress_;
    bool startedFromKnownLine_ = false;

    mutable std::mutex mutex_;
    std::vector<Cell> moves_;
    std::atomic<Score> score_;
    std::atomic<Score> bound_;
    std::atomic<std::uint64_t> nodes_ = 0;
};

} // namespace mohreh::wall
