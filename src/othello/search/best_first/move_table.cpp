#include "othello/search/best_first/move_table.h"

#include <thread>

namespace mohreh::othello {

// The two slots that a position may be in, locked for as long as this object lives.
class MoveTable::Bucket {
public:
    Bucket(MoveTable& table, const Position& position) : Bucket(table, table.bucketOf(position)) {}
    ~Bucket() { lock_.clear(std::memory_order_release); }
    Bucket(const Bucket&) = delete;
    Bucket& operator=(const Bucket&) = delete;

    MoveValues* find(const Position& position) {
        for (MoveValues* slot : {slots_, slots_ + 1}) {
            if (slot->position == position && slot->size > 0)
                return slot;
        }
        return nullptr;
    }

    void store(const MoveValues& node) {
        MoveValues* slot = find(node.position);
        if (slot == nullptr)
            slot = worthOf(slots_[0]) <= worthOf(slots_[1]) ? slots_ : slots_ + 1;
        *slot = node;
        slot->age = age_;
    }

private:
    Bucket(MoveTable& table, std::size_t index)
        : lock_(table.locks_[index % table.locks_.size()]), slots_(&table.slots_[2 * index]),
          age_(table.age_) {
        while (lock_.test_and_set(std::memory_order_acquire))
            std::this_thread::yield();
    }

    std::int64_t worthOf(const MoveValues& slot) const {
        const auto searchesAgo = static_cast<std::uint8_t>(age_ - slot.age);
        return std::int64_t{slot.size} * (searchesAgo == 0 ? 8 : searchesAgo == 1 ? 1 : 0);
    }

    std::atomic_flag& lock_;
    MoveValues* slots_;
    std::uint8_t age_;
};

MoveTable::MoveTable(std::size_t bytes)
    : slots_(std::clamp<std::size_t>(bytes / sizeof(MoveValues), 512, 0xFFFFFFFE)) {}

void MoveTable::prefetch(const Position& position) const {
    const MoveValues* slots = &slots_[2 * bucketOf(position)];
    for (const MoveValues* slot : {slots, slots + 1}) {
        core::prefetch(slot);
        core::prefetch(&slot->sizes);
    }
}

bool MoveTable::find(const Position& position, MoveValues& found) {
    Bucket bucket(*this, position);
    const MoveValues* slot = bucket.find(position);
    if (slot != nullptr)
        found = *slot;
    return slot != nullptr;
}

void MoveTable::store(const MoveValues& node) {
    Bucket(*this, node.position).store(node);
}

void MoveTable::exchange(MoveValues& node, int index) {
    Bucket bucket(*this, node.position);
    if (const MoveValues* slot = bucket.find(node.position)) {
        for (int other = 0; other < MoveValues::most; ++other) {
            if (other != index) {
                node.size += slot->sizes[other] - node.sizes[other];
                node.sizes[other] = slot->sizes[other];
                node.values[other] = slot->values[other];
            }
        }
    }
    bucket.store(node);
}

} // namespace mohreh::othello
