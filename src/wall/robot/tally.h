#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace mohreh::wall {

// Bricks in a row of slots: how many, and the sum of their colours, before any slot.
// A Fenwick tree.
class Tally {
public:
    struct Totals {
        int bricks = 0;
        std::uint64_t colours = 0;
    };

    static std::size_t nodesFor(int length) { return std::bit_ceil<unsigned>(length); }

    // The nodes start at zero, and belong to the caller.
    explicit Tally(std::span<Totals> nodes) : nodes_(nodes) {}

    void add(int slot, int bricks, std::int64_t colours) {
        for (int node = slot + 1; node < std::ssize(nodes_); node += node & -node) {
            nodes_[node].bricks += bricks;
            nodes_[node].colours += colours;
        }
    }

    Totals before(int slot) const {
        Totals sum;
        for (int node = slot; node > 0; node &= node - 1) {
            sum.bricks += nodes_[node].bricks;
            sum.colours += nodes_[node].colours;
        }
        return sum;
    }

    // The slot of the brick with this number. The number becomes its place in the slot.
    int find(int& number) const {
        int slot = 0;
        for (int step = static_cast<int>(nodes_.size()) / 2; step > 0; step /= 2) {
            const int bricks = nodes_[slot + step].bricks;
            const int passed =
                -static_cast<int>(bricks <= number); // a mask: this cannot be predicted
            number -= bricks & passed;
            slot += step & passed;
        }
        return slot;
    }

private:
    std::span<Totals> nodes_;
};

} // namespace mohreh::wall
