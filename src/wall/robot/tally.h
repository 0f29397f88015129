#pragma once

#include "core/cpu.h"

#include <bit>
#include <cstdint>
#include <span>

namespace mohreh::wall {

// Bricks in a row of slots: how many, and the sum of their colours, before any slot. Two Fenwick
// trees; the counts are small and apart, because `find` has to wait for each in turn.
template <class Count>
class Tally {
public:
    static std::size_t nodesFor(int length) { return std::bit_ceil<unsigned>(length); }

    // The nodes start at zero, and belong to the caller.
    Tally(std::span<Count> bricks, std::uint64_t* colours) : bricks_(bricks), colours_(colours) {}

    void add(int slot, int bricks, std::int64_t colours) {
        for (int node = slot + 1; node < std::ssize(bricks_); node += node & -node) {
            bricks_[node] = static_cast<Count>(bricks_[node] + bricks);
            colours_[node] += colours;
        }
    }

    int bricksBefore(int slot) const { return sumBefore<int>(bricks_.data(), slot); }
    std::uint64_t coloursBefore(int slot) const { return sumBefore<std::uint64_t>(colours_, slot); }

    // The slot of the brick with this number. The number becomes its place in the slot.
    int find(int& number) const {
        int slot = 0;
        for (int step = static_cast<int>(bricks_.size()) / 2; step > 0; step /= 2) {
            const int bricks = bricks_[slot + step];
            // A mask, since the comparison cannot be predicted.
            const int passed = -static_cast<int>(bricks <= number);
            number -= bricks & passed;
            slot += step & passed;
        }
        return slot;
    }

    void prefetchCounts() const {
        for (std::size_t node = 0; node < bricks_.size(); node += 64 / sizeof(Count))
            core::prefetch(&bricks_[node]);
    }

    // The sums that a slot reads or changes are those of the nodes on the way to it.
    void prefetchColours(int slot) const {
        for (int step = static_cast<int>(bricks_.size()) / 2; step >= 4; step /= 2)
            core::prefetch(&colours_[(slot & -2 * step) + step]);
    }

private:
    template <class Sum, class Node>
    static Sum sumBefore(const Node* nodes, int slot) {
        Sum sum = 0;
        for (int node = slot; node > 0; node &= node - 1)
            sum += nodes[node];
        return sum;
    }

    std::span<Count> bricks_;
    std::uint64_t* colours_;
};

} // namespace mohreh::wall
