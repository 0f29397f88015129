#pragma once

#include "wall/proof/plan_finder.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <span>

namespace mohreh::wall {

// The plans above one floor. Threads share the listing of them, and then only read them.
class PlanList {
public:
    // Is told of work done, in the time of a walker's nodes. False gives the listing up.
    using Spend = std::function<bool(std::uint64_t nodes)>;

    // The memory is for the list, and for each thread to make it and later to follow it.
    PlanList(const RankedColours& colours, Score floor, std::size_t memoryBytes, int threads);

    // Lists one share. False if none was left to begin, or as many threads are listing as may.
    bool listSome(const Spend& spend);
    bool isReady() const { return sharesDone_ == shares_.size(); }

    // Once it is ready. A list that was given up, or outgrew its memory, rules nothing out.
    bool isWhole() const { return whole_; }
    std::span<const Plan> plans() const { return plans_; }
    const RankedColours& colours() const { return colours_; }
    std::size_t bytesForThread() const { return threadBytes_; }

private:
    struct Share {
        const MajorColours* majors;
        std::array<int, 2> firstRanks; // of the order
    };

    std::unique_ptr<PlanFinder> takeFinder();

    const RankedColours& colours_;
    Score floor_;
    std::size_t threadBytes_;
    int findersToMake_;
    std::size_t finderBytes_;
    std::size_t freeBytes_; // for more plans
    std::vector<MajorColours> majors_;
    std::vector<Share> shares_;
    std::atomic<std::size_t> nextShare_ = 0;
    std::atomic<std::size_t> sharesDone_ = 0;
    std::atomic<bool> whole_ = true;
    std::mutex mutex_;
    std::vector<std::unique_ptr<PlanFinder>> idleFinders_;
    std::vector<Plan> plans_;
};

} // namespace mohreh::wall
