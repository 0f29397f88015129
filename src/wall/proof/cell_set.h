#pragma once

#include <bit>
#include <cstdint>

namespace mohreh::wall {

constexpr int mostSetCells = 128;

// Cells of a small wall, a bit for each: column by column from the left, each from the bottom up
// and as tall as the first wall. One word serves where it is enough. With Abseil's 128-bit integer
// in its place, g++ makes the prover slower.
struct CellSet {
    constexpr CellSet(std::uint64_t first = 0, std::uint64_t second = 0)
        : low(first), high(second) {}
    explicit operator std::uint64_t() const { return low; }
    bool operator==(CellSet other) const { return ((low ^ other.low) | (high ^ other.high)) == 0; }

    CellSet operator~() const { return {~low, ~high}; }
    CellSet operator&(CellSet other) const { return {low & other.low, high & other.high}; }
    CellSet operator|(CellSet other) const { return {low | other.low, high | other.high}; }
    CellSet operator^(CellSet other) const { return {low ^ other.low, high ^ other.high}; }
    CellSet& operator&=(CellSet other) { return *this = *this & other; }
    CellSet& operator|=(CellSet other) { return *this = *this | other; }
    CellSet operator-(CellSet other) const {
        return {low - other.low, high - other.high - static_cast<std::uint64_t>(low < other.low)};
    }
    CellSet operator<<(int places) const {
        if (places >= 64)
            return {0, low << (places - 64)};
        return {low << places, high << places | low >> 1 >> (63 - places)};
    }
    CellSet operator>>(int places) const {
        if (places >= 64)
            return {high >> (places - 64), 0};
        return {low >> places | high << 1 << (63 - places), high >> places};
    }

    std::uint64_t low;
    std::uint64_t high;
};

inline int countOf(std::uint64_t cells) {
    return std::popcount(cells);
}

inline int countOf(CellSet cells) {
    return std::popcount(cells.low) + std::popcount(cells.high);
}

inline int firstIndexOf(std::uint64_t cells) {
    return std::countr_zero(cells);
}

inline int firstIndexOf(CellSet cells) {
    return cells.low != 0 ? std::countr_zero(cells.low) : 64 + std::countr_zero(cells.high);
}

template <class Bits>
inline Bits lowestOf(Bits cells) {
    return cells & (Bits{0} - cells);
}

} // namespace mohreh::wall
