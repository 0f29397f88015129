#pragma once

#include "wall/beam/packed_wall.h"

#include <bit>
#include <cstring>

// The vectors of g++ and clang, which become those of whatever processor is built for.
namespace mohreh::wall::kernel {

template <class Item, int Bytes>
struct VectorOf {
    using Type [[gnu::vector_size(Bytes)]] = Item;
};
template <class Item, int Bytes>
using Vector = typename VectorOf<Item, Bytes>::Type;

// A set of cells, with a 16-bit lane for each column of a `Wall`. `Register` has the few operations
// on lanes for which an instruction set has better ways than the compiler finds.
template <class Wall, class Register>
class Cells {
    using Lanes = typename Register::Lanes;
    static constexpr int laneCount = sizeof(Lanes) / 2;
    static constexpr int parts = Wall::columns / laneCount;

public:
    using Packed = Wall;

    Cells() : lanes_{} {}

    static Cells load(const std::uint16_t* columns) {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            std::memcpy(&cells.lanes_[i], columns + i * laneCount, sizeof(Lanes));
        return cells;
    }
    static Cells rows(int bits) {
        Cells cells;
        for (Lanes& lanes : cells.lanes_)
            lanes += static_cast<std::uint16_t>(bits);
        return cells;
    }
    static Cells column(int index) { return columns(1U << index); }
    static Cells columns(unsigned bits) {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = Register::lanesOf(bits >> i * laneCount);
        return cells;
    }
    void store(std::uint16_t* columns) const {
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
            cells.lanes_[i] = lanes_[i] * static_cast<std::uint16_t>(factor);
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
                Register::leftBefore(lanes_[i], i + 1 < parts ? lanes_[i + 1] : Lanes{});
        return cells;
    }
    Cells right() const {
        Cells cells;
        for (int i = 0; i < parts; ++i)
            cells.lanes_[i] = Register::rightAfter(i > 0 ? lanes_[i - 1] : Lanes{}, lanes_[i]);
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
        return Register::any(all);
    }
    unsigned columnBits() const {
        unsigned bits = 0;
        for (int i = 0; i < parts; ++i)
            bits |= Register::bitsOf(lanes_[i]) << i * laneCount;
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

    Words wordCounts() const {
        Words counts{};
        for (const Lanes& lanes : lanes_)
            counts += Register::wordCounts(lanes);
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
