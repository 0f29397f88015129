#include "wall/proof/visit_table.h"

namespace mohreh::wall {

VisitTable::VisitTable(std::size_t mostBytes, std::size_t keyWords)
    : stride_(keyWords + 1),
      blockBuckets_(std::max<std::size_t>(1, mostBytes / (2 * stride_ * sizeof(std::uint64_t)))) {
    while (blockBuckets_ >= 512 && mostBlocks_ < std::size_t{1} << 24) {
        blockBuckets_ /= 2;
        mostBlocks_ *= 2;
    }
    addPart(1);
}

void VisitTable::startPass(Score mostScore) {
    if (nextBase_ + mostScore + 1 >= static_cast<Score>(busy >> taskBits)) {
        parts_.clear();
        addPart(1);
        blockMask_ = 0;
        nextBase_ = 0;
    }
    base_ = nextBase_;
    nextBase_ += mostScore + 1;
    freshUntil_ -= std::min(freshUntil_.load(), visits_.load());
    visits_ = 0;
}

void VisitTable::countVisits(std::uint64_t visits) {
    const std::uint64_t total = visits_ += visits;
    const std::size_t blocks = blockMask_ + 1;
    if (total < blocks * blockBuckets_ || blocks == mostBlocks_)
        return;
    const std::scoped_lock lock(growth_);
    if (blocks == blockMask_ + 1) {
        addPart(blocks);
        blockMask_ = 2 * blocks - 1;
    }
}

void VisitTable::addPart(std::size_t blocks) {
    const std::size_t words = blocks * blockBuckets_ * 2 * stride_;
    const std::size_t part = parts_.size();
    starts_[part] = &parts_.emplace_back(words)[0];
    freshUntil_ = visits_ + (words >> 14);
}

} // namespace mohreh::wall
