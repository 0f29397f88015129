#pragma once

#include "core/cpu.h"
#include "core/hash.h"
#include "core/zeroed_array.h"
#include "othello/eval/network.h"

#include <atomic>

namespace mohreh::othello {

constexpr Square noMove = 65;

// How far a search looks, and how seldom ProbCut may be wrong in it.
struct Draft {
    static constexpr int toTheEnd = 63;
    static constexpr int certain = 3; // no ProbCut

    int depth = 0;
    int certainty = certain; // from 0

    bool exact() const { return depth == toTheEnd && certainty == certain; }
    // Of a search to the end, as measured on tournament endings: how often its value is the true
    // one, and the discs by which it may be off, 95 times in 100.
    int percent() const { return std::array{50, 75, 95, 100}[certainty]; }
    int margin() const { return std::array{4, 2, 0, 0}[certainty]; }
    auto operator<=>(const Draft&) const = default;
};

inline std::uint64_t hashOf(const Position& position) {
    return core::scrambled(core::scrambled(position.mover) + position.waiter);
}

// The transposition table, which threads share without locks. It never takes one position for
// another: for given discs of the mover, `hashOf` is one-to-one, and both are compared. They are
// stored in their exclusive or with the entry, so a slot that is half written matches nothing.
class Table {
public:
    struct Key {
        Key() = default;
        explicit Key(const Position& position) : hash(hashOf(position)), mover(position.mover) {}

        std::uint64_t hash = 0;
        Squares mover = 0;
    };

    struct Entry {
        std::int16_t lower;
        std::int16_t upper;
        std::uint8_t draft;
        std::uint8_t move;
        std::uint8_t effort; // the logarithm of the nodes that it took
        std::uint8_t age;

        Draft searched() const { return {draft / 4, draft % 4}; }
        bool settles(Draft wanted, Value alpha, Value beta) const {
            return searched().depth >= wanted.depth && searched().certainty >= wanted.certainty &&
                   (lower >= beta || upper <= alpha || lower == upper);
        }
        // Of an entry that settles a search.
        Value value(Value beta) const { return lower >= beta ? lower : upper; }
    };

    // It starts with 1.5 MB at most, since memory is slow when it is first touched.
    explicit Table(std::size_t mostBytes);

    // No search may be running during these three. After `age`, what is there gives way first.
    void age() { ++age_; }
    void reserve(std::uint64_t entries);
    void clear() { std::fill_n(&buckets_[0], used_, Bucket{}); }

    void prefetch(std::uint64_t hash) {
        const Bucket& bucket = bucketOf(hash);
        core::prefetch(&bucket.front());
        core::prefetch(&bucket.back());
    }

    // One that settles nothing and has no move, if the position is not there.
    Entry find(Key key) {
        for (Slot& slot : bucketOf(key.hash)) {
            const std::uint64_t data = read(slot.data);
            if (holds(slot, data, key))
                return std::bit_cast<Entry>(data);
        }
        return unknown;
    }

    // The outcome of a search with the window from `alpha` to `beta`.
    void store(Key key, Draft draft, Value alpha, Value beta, Value value, Square move,
               std::uint64_t nodes) {
        Entry entry{value > alpha ? static_cast<std::int16_t>(value) : unknown.lower,
                    value < beta ? static_cast<std::int16_t>(value) : unknown.upper,
                    static_cast<std::uint8_t>(draft.depth * 4 + draft.certainty),
                    static_cast<std::uint8_t>(value > alpha ? move : noMove),
                    static_cast<std::uint8_t>(std::bit_width(nodes)),
                    age_};
        Slot* victim = nullptr;
        int least = 1 << 10;
        for (Slot& slot : bucketOf(key.hash)) {
            const std::uint64_t data = read(slot.data);
            const auto old = std::bit_cast<Entry>(data);
            if (holds(slot, data, key)) {
                entry = merged(old, entry);
                victim = &slot;
                break;
            }
            const int worth = old.effort - 4 * static_cast<std::uint8_t>(age_ - old.age) -
                              (data == 0 ? 1 << 10 : 0);
            victim = worth < least ? &slot : victim;
            least = std::min(least, worth);
        }
        const auto data = std::bit_cast<std::uint64_t>(entry);
        std::atomic_ref(victim->data).store(data, std::memory_order_relaxed);
        std::atomic_ref(victim->check).store(data ^ ~key.hash, std::memory_order_relaxed);
        std::atomic_ref(victim->mover).store(data ^ key.mover, std::memory_order_relaxed);
    }

private:
    static constexpr Entry unknown{-2 * bestValue, 2 * bestValue, 0, noMove, 0, 0};

    struct Slot {
        std::uint64_t check;
        std::uint64_t mover;
        std::uint64_t data;
    };
    using Bucket = std::array<Slot, 4>;

    static std::uint64_t read(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }
    static bool holds(Slot& slot, std::uint64_t data, Key key) {
        return (read(slot.check) ^ data) == ~key.hash && (read(slot.mover) ^ data) == key.mover;
    }
    Bucket& bucketOf(std::uint64_t hash) { return buckets_[core::slotOf(hash, used_)]; }

    static Entry merged(Entry old, Entry entry) {
        if (old.draft > entry.draft) {
            old.age = entry.age;
            return old;
        }
        if (old.draft == entry.draft && old.lower <= entry.upper && entry.lower <= old.upper) {
            entry.move = entry.lower >= old.lower ? entry.move : old.move;
            entry.lower = std::max(entry.lower, old.lower);
            entry.upper = std::min(entry.upper, old.upper);
        }
        entry.move = entry.move == noMove ? old.move : entry.move;
        entry.effort = std::max(entry.effort, old.effort);
        return entry;
    }

    core::ZeroedArray<Bucket> buckets_;
    std::size_t used_;
    std::uint8_t age_ = 0;
};

} // namespace mohreh::othello
