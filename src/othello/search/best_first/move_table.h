#pragma once

#include "core/zeroed_array.h"
#include "othello/search/table.h"

#include <atomic>

namespace mohreh::othello {

// What a best-first search knows of a position.
struct alignas(64) MoveValues {
    static constexpr int most = 16; // of more moves, those that look worst are left out
    static constexpr std::int16_t unused = -4 * bestValue;

    Position position;
    Squares moves;    // none for a pass, or at the end of the game
    int size;         // the positions whose moves were evaluated: this one, and those below
    std::uint8_t age; // set by the table
    bool over;
    std::int16_t estimate; // the static value
    // For the moves in the order of their squares.
    std::array<std::int16_t, most> values;
    std::array<int, most> sizes;

    Square moveAt(int index) const {
        Squares rest = moves;
        for (; index > 0; --index)
            rest &= rest - 1;
        return std::countr_zero(rest);
    }
};

// Holds the tree of a best-first search, which threads may share. Any position may be forgotten,
// those with the least below them first.
class MoveTable {
public:
    explicit MoveTable(std::size_t bytes);

    std::size_t bytes() const { return slots_.size() * sizeof(MoveValues); }
    // No search may be running. What is there then gives way sooner.
    void age() { ++age_; }

    void prefetch(const Position& position) const;
    bool find(const Position& position, MoveValues& found);
    void store(const MoveValues& node);
    // Stores one of the node's moves, and gives it what other threads have stored for the rest.
    void exchange(MoveValues& node, int index);

private:
    class Bucket;

    std::size_t bucketOf(const Position& position) const {
        return core::slotOf(hashOf(position), slots_.size() / 2);
    }

    core::ZeroedArray<MoveValues> slots_;
    std::array<std::atomic_flag, 4096> locks_{};
    std::uint8_t age_ = 0;
};

} // namespace mohreh::othello
