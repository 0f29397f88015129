#pragma once

#include "core/cpu.h"
#include "core/hash.h"
#include "core/zeroed_array.h"
#include "wall/rules.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <list>
#include <mutex>
#include <span>

namespace mohreh::wall {

// The walls that the prover's pass has reached, with their scores so far. It stores whole walls,
// never hashes alone, so it can forget a wall but cannot mistake one. Threads share it. Fresh
// memory is slow, so it starts small, doubles as it fills, and serves one pass after another.
class VisitTable {
public:
    VisitTable(std::size_t mostBytes, std::size_t keyWords);

    // Forgets every wall. No other thread may be in the table.
    void startPass(Score mostScore);
    // Counts walls that were admitted, and grows if they crowd it.
    void countVisits(std::uint64_t visits);
    // Whether pages may still be untouched. A first touch can take milliseconds.
    bool isFresh() const {
        return visits_.load(std::memory_order_relaxed) <
               freshUntil_.load(std::memory_order_relaxed);
    }

    void prefetch(std::uint64_t hash) const {
        const std::uint64_t* bucket = bucketOf(hash);
        core::prefetch(bucket);
        core::prefetch(bucket + 2 * stride_ - 1);
    }

    // False if the wall need not be searched: it was reached with more points, or with as many on
    // an earlier path. Tasks are numbered in path order. A tie with a later task does not count,
    // since that path may have skipped moves on the promise that this one would make them.
    bool admit(std::span<const std::uint64_t> key, std::uint64_t hash, Score score,
               std::uint64_t task) {
        std::uint64_t* bucket = bucketOf(hash);
        const std::atomic_ref lock(*bucket);
        std::uint64_t firstMark = lock.exchange(busy, std::memory_order_acquire);
        if (firstMark == busy)
            return true;
        std::uint64_t* first = bucket + 1;
        std::uint64_t* second = first + key.size() + 1;
        std::uint64_t& secondMark = second[-1];
        const std::uint64_t order = lastTask - std::min(task, lastTask);
        const std::uint64_t mark =
            static_cast<std::uint64_t>(base_ + score + 1) << taskBits | order;
        const auto holds = [&](const std::uint64_t* entry) {
            std::uint64_t difference = 0;
            for (std::size_t i = 0; i < key.size(); ++i)
                difference |= key[i] ^ entry[i];
            return difference == 0;
        };

        std::uint64_t known = 0;
        if (holds(first)) {
            known = firstMark;
            firstMark = std::max(known, mark);
        } else if (holds(second)) {
            known = secondMark;
            secondMark = std::max(known, mark);
        } else {
            for (std::size_t i = 0; i < key.size(); ++i) {
                second[i] = first[i];
                first[i] = key[i];
            }
            secondMark = firstMark;
            firstMark = mark;
        }
        lock.store(firstMark, std::memory_order_release);
        return mark > known || (mark == known && order == 0);
    }

private:
    // The 47 bits that are left hold any score: 200 by 200 in one colour gives under 2^46.
    static constexpr int taskBits = 17;
    static constexpr std::uint64_t lastTask = (1 << taskBits) - 1;
    static constexpr std::uint64_t busy = ~std::uint64_t{0};

    // Half of the walls keep their bucket when the table doubles.
    std::uint64_t* bucketOf(std::uint64_t hash) const {
        const std::uint64_t block = hash >> 32 & blockMask_.load(std::memory_order_acquire);
        const auto part = std::bit_width(block);
        const std::uint64_t inPart = block - (std::uint64_t{1} << part >> 1);
        return starts_[part] +
               (inPart * blockBuckets_ + core::slotOf(hash, blockBuckets_)) * 2 * stride_;
    }
    void addPart(std::size_t blocks);

    std::size_t stride_;
    std::size_t blockBuckets_;
    std::size_t mostBlocks_ = 1;
    Score base_ = 0; // added to this pass's scores, which so beat all those of earlier ones
    Score nextBase_ = 0;
    std::array<std::uint64_t*, 33> starts_{};
    std::atomic<std::uint64_t> blockMask_ = 0;

    alignas(64) std::atomic<std::uint64_t> visits_ = 0;
    std::atomic<std::uint64_t> freshUntil_ = 0;
    std::mutex growth_;
    std::list<core::ZeroedArray<std::uint64_t>> parts_;
};

} // namespace mohreh::wall
