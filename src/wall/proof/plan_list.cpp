#include "wall/proof/plan_list.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

// A longer list would take too long to follow or to free, between two looks at a stop.
constexpr std::size_t mostListBytes = 64 << 20;

// With more, each would have too little memory, and a list that fits on two cores would be given
// up.
constexpr int mostFinders = 4;

} // namespace

PlanList::PlanList(const RankedColours& colours, Score floor, std::size_t memoryBytes, int threads)
    : colours_(colours), floor_(floor), threadBytes_(memoryBytes * 7 / 8 / threads),
      findersToMake_(std::min(threads, mostFinders)),
      finderBytes_(memoryBytes * 7 / 8 / findersToMake_),
      freeBytes_(std::min(memoryBytes / 8, mostListBytes)), majors_(MajorColours::allOf(colours)) {
    std::erase_if(majors_, [floor](const MajorColours& set) { return set.ceiling <= floor; });
    // The longest first, so that the threads end together.
    std::ranges::stable_sort(majors_, std::greater(), &MajorColours::ceiling);
    for (const MajorColours& majors : majors_) {
        if (majors.ranks.size() < 2)
            shares_.push_back({&majors, {}});
        for (const int first : majors.ranks) {
            for (const int second : majors.ranks) {
                if (first != second)
                    shares_.push_back({&majors, {first, second}});
            }
        }
    }
}

std::unique_ptr<PlanFinder> PlanList::takeFinder() {
    const std::scoped_lock lock(mutex_);
    if (nextShare_ >= shares_.size() || (idleFinders_.empty() && findersToMake_ == 0))
        return nullptr;
    if (idleFinders_.empty()) {
        --findersToMake_;
        return std::make_unique<PlanFinder>(colours_);
    }
    std::unique_ptr<PlanFinder> finder = std::move(idleFinders_.back());
    idleFinders_.pop_back();
    return finder;
}

bool PlanList::listSome(const Spend& spend) {
    std::unique_ptr<PlanFinder> finder = takeFinder();
    if (!finder)
        return false;
    const std::size_t share = nextShare_++;
    if (share >= shares_.size())
        return false;
    constexpr std::uint64_t stepsPerNode = 4;
    const auto mayGoOn = [&](std::uint64_t steps, std::size_t bytes) {
        return spend(steps / stepsPerNode) &&
               bytes <= std::min(finderBytes_ * 3 / 4, 2 * mostListBytes) && whole_;
    };
    std::vector<Plan> found;
    const bool listed = whole_ && finder->find(*shares_[share].majors, floor_,
                                               shares_[share].firstRanks, mayGoOn, found);
    std::size_t bytes = 0;
    for (const Plan& plan : found)
        bytes += plan.bytes();
    const std::scoped_lock lock(mutex_);
    if (listed && bytes <= freeBytes_) {
        freeBytes_ -= bytes;
        std::ranges::move(found, std::back_inserter(plans_));
    } else {
        whole_ = false;
    }
    idleFinders_.push_back(std::move(finder));
    if (nextShare_ >= shares_.size()) // the walkers need that memory now
        idleFinders_.clear();
    ++sharesDone_;
    return true;
}

} // namespace mohreh::wall
