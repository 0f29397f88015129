#pragma once

#include "wall/beam/packed_wall.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

// The vectors of g++ and clang, which become those of whatever processor is built for.
namespace mohreh::wall::kernel {

template <class Item, int Bytes>
struct VectorOf {
    using Type [[gnu::vector_size(Bytes)]] = Item;
};
template <class Item, int Bytes>
using Vector = typename VectorOf<Item, Bytes>::Type;

// A set of cells, with a lane for each column of a `Wall`. `Register` has the few operations for
// which an instruction set has better ways than the compiler finds.
template <class Wall, class Register>
class Cells {
    using Lane = typename Wall::Lane;
    static constexpr int bytes = std::min<int>(Register::bytes, sizeof(typename Wall::Plane));
    using Lanes = Vector<Lane, bytes>;
    static constexpr int laneCount = bytes / sizeof(Lane);
    static constexpr int parts = Wall::columns / laneCount;

public:
    using Packed = Wall;

    Cells() : lanes_{} {}
    // Written out, so that a call that is not inlined returns a set in memory. Returning it in a
    // register, g++ 12 clears the upper half on the way.
    Cells(const Cells& other) {
        for (int i = 0; i < parts; ++i)
            lanes_[i] = other.lanes_[i];
    }
    Cells& operator=(const Cells&) = default;

    static Cells load(const Lane* columns) {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            std::memcpy(&cells.lanes_[i], columns + i * laneCount, sizeof(Lanes));
        return cells;
    }
    static Cells rows(unsigned bits) {
        Cells cells;
        for (Lanes& lanes : cells.lanes_)
            lanes += static_cast<Lane>(bits);
        return cells;
    }
    static Cells column(int index) {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] =
                Lanes(indices(EachLane()) == static_cast<Lane>(index - i * laneCount));
        return cells;
    }
    static Cells columns(ColumnSet bits) {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = lanesOf(static_cast<unsigned>(bits >> i * laneCount), EachLane());
        return cells;
    }
    void store(Lane* columns) const {
        for (int i = 0; i < parts; ++i)
            std::memcpy(columns + i * laneCount, &lanes_[i], sizeof(Lanes));
    }

    Cells operator&(Cells other) const {
        for (int i = 0; i < parts; ++i)
            other.lanes_[i] &= lanes_[i];
        return other;
    }
    Cells operator|(Cells other) const {
        for (int i = 0; i < parts; ++i)
            other.lanes_[i] |= lanes_[i];
        return other;
    }
    Cells operator^(Cells other) const {
        for (int i = 0; i < parts; ++i)
            other.lanes_[i] ^= lanes_[i];
        return other;
    }
    // Subtracts each column as a number.
    Cells operator-(Cells other) const {
        for (int i = 0; i < parts; ++i)
            other.lanes_[i] = lanes_[i] - other.lanes_[i];
        return other;
    }
    Cells times(unsigned factor) const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = lanes_[i] * static_cast<Lane>(factor);
        return cells;
    }
    Cells without(Cells other) const {
        for (int i = 0; i < parts; ++i)
            other.lanes_[i] = lanes_[i] & ~other.lanes_[i];
        return other;
    }
    Cells up(int steps) const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = lanes_[i] << steps;
        return cells;
    }
    Cells down(int steps) const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = lanes_[i] >> steps;
        return cells;
    }
    Cells left() const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] =
                shifted<1>(lanes_[i], i + 1 < parts ? lanes_[i + 1] : Lanes{}, EachLane());
        return cells;
    }
    Cells right() const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] =
                shifted<laneCount - 1>(i > 0 ? lanes_[i - 1] : Lanes{}, lanes_[i], EachLane());
        return cells;
    }
    Cells wholeColumns() const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = Lanes(lanes_[i] != 0);
        return cells;
    }

    bool any() const {
        Lanes all{};
        for (const Lanes& lanes : lanes_)
            all |= lanes;
        return Register::any(Words(all));
    }
    ColumnSet columnBits() const {
        ColumnSet bits = 0;
        for (int i = 0; i < parts; ++i)
            bits |= ColumnSet{Register::bitsOf(lanes_[i])} << i * laneCount;
        return bits;
    }
    int firstColumn() const { return std::countr_zero(columnBits()); }

    int count() const { return static_cast<int>(sumOf(wordCounts())); }
    // The counts of four sets share one sum, and are added to four numbers.
    static void addCounts(const std::array<Cells, 4>& sets, std::uint16_t* out) {
        std::uint64_t counts = 0;
        std::memcpy(&counts, out, sizeof counts);
        counts += sumOf(sets[0].wordCounts() | sets[1].wordCounts() << 16 |
                        sets[2].wordCounts() << 32 | sets[3].wordCounts() << 48);
        std::memcpy(out, &counts, sizeof counts);
    }

private:
    using Words = Vector<std::uint64_t, sizeof(Lanes)>;
    static_assert(std::endian::native == std::endian::little);

    using EachLane = std::make_integer_sequence<int, laneCount>;

    // Of the lanes of both, those from `First` on.
    template <int First, int... Index>
    static Lanes shifted(Lanes low, Lanes high, std::integer_sequence<int, Index...> /*each*/) {
        if constexpr (bytes == 16) { // SSE2 shifts only one register at a time
            return __builtin_shufflevector(low, Lanes{}, (First + Index)...) |
                   __builtin_shufflevector(Lanes{}, high, (First + Index)...);
        } else {
            return __builtin_shufflevector(low, high, (First + Index)...);
        }
    }

    template <int... Index>
    static Lanes indices(std::integer_sequence<int, Index...> /*each*/) {
        return Lanes{Index...};
    }

    // Whole lanes, from a bit for each.
    template <int... Index>
    static Lanes lanesOf(unsigned bits, std::integer_sequence<int, Index...> /*each*/) {
        constexpr Lanes own{static_cast<Lane>(1U << Index % 16)...};
        constexpr Lanes isHigh{static_cast<Lane>(Index < 16 ? 0 : ~0)...};
        const Lanes halves =
            (~isHigh & static_cast<Lane>(bits)) | (isHigh & static_cast<Lane>(bits >> 16));
        return Lanes((halves & own) == own);
    }

    Words wordCounts() const {
        Words counts{};
        for (const Lanes& lanes : lanes_)
            counts += Register::bitCounts(Words(lanes));
        return counts;
    }

    template <class Some>
    static std::uint64_t sumOf(Some words) {
        if constexpr (sizeof words == 64) {
            return sumOf(__builtin_shufflevector(words, words, 0, 1, 2, 3) +
                         __builtin_shufflevector(words, words, 4, 5, 6, 7));
        } else if constexpr (sizeof words == 32) {
            return sumOf(__builtin_shufflevector(words, words, 0, 1) +
                         __builtin_shufflevector(words, words, 2, 3));
        } else {
            return (words + __builtin_shufflevector(words, words, 1, 0))[0];
        }
    }

    Lanes lanes_[parts]; // a std::array would drop the attribute that makes them vectors
};

} // namespace mohreh::wall::kernel
