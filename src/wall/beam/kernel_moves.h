#pragma once

#include "core/hash.h"
#include "wall/beam/kernel.h"
#include "wall/beam/kernel_cells.h"

#include <algorithm>
#include <bit>

namespace mohreh::wall::kernel {

template <class Cells>
inline Cells beside(const Cells& cells) {
    return cells.left() | cells.right();
}

template <class Cells>
inline Cells around(const Cells& cells) {
    return cells.up(1) | cells.down(1) | beside(cells);
}

template <class Cells>
inline Cells lowestOfEachColumn(const Cells& cells) {
    return cells & (Cells() - cells);
}

template <class Cells>
inline Cells firstOf(const Cells& cells) {
    return lowestOfEachColumn(cells) & Cells::column(cells.firstColumn());
}

template <class Cells>
inline Cells spread(const Cells& cells, const Cells& colour) {
    return (cells | around(cells)) & colour;
}

template <class Cells>
inline Cells flood(Cells seed, const Cells& colour) {
    for (;;) {
        seed = spread(spread(seed, colour), colour);
        const Cells grown = spread(seed, colour);
        if (!(grown ^ seed).any())
            return seed;
        seed = grown;
    }
}

template <class Cells>
struct Planes {
    using Packed = typename Cells::Packed;

    explicit Planes(const Packed& wall) {
        for (int plane = 0; plane < Packed::planeCount; ++plane)
            bits[plane] = Cells::load(wall.planes[plane].data());
    }

    Cells occupied() const {
        Cells cells;
        for (int plane = 0; plane < Packed::planeCount; ++plane)
            cells = cells | bits[plane];
        return cells;
    }

    Cells colour(int code) const {
        Cells cells = Cells::rows(~0U);
        for (int plane = 0; plane < Packed::planeCount; ++plane)
            cells = cells & (bits[plane] ^ Cells::rows((code >> plane & 1) != 0 ? 0 : ~0U));
        return cells;
    }

    void remove(Cells removed) {
        do { // one brick of each column at a time
            const Cells below = lowestOfEachColumn(removed) - Cells::rows(1);
            for (int plane = 0; plane < Packed::planeCount; ++plane)
                bits[plane] = (bits[plane] & below) | bits[plane].down(1).without(below);
            removed = removed.down(1).without(below);
        } while (removed.any());
    }

    void closeColumns() {
        for (ColumnSet standing = occupied().columnBits(); (standing & (standing + 1)) != 0;) {
            const ColumnSet beforeGap = standing & ~(standing + 1);
            const Cells staying = Cells::columns(beforeGap);
            for (int plane = 0; plane < Packed::planeCount; ++plane)
                bits[plane] = (bits[plane] & staying) | bits[plane].left().without(staying);
            standing = beforeGap | (standing >> 1 & ~beforeGap);
        }
    }

    // Of each column's bricks.
    Cells hashes(unsigned factor) const {
        Cells mixed;
        for (const Cells& plane : bits) {
            mixed = (mixed ^ plane).times(factor);
            mixed = mixed ^ mixed.down(7);
        }
        return mixed;
    }

    void storeWithout(const Cells& component, Packed& wall) const {
        Planes rest = *this;
        rest.remove(component);
        rest.closeColumns();
        for (int plane = 0; plane < Packed::planeCount; ++plane)
            rest.bits[plane].store(wall.planes[plane].data());
    }

    std::array<Cells, Packed::planeCount> bits;
};

template <class Cells, class Packed = typename Cells::Packed>
int expand(const Packed& wall, Rules rules, int saved, ColumnSet columns,
           Successors<Packed>& successors) {
    const Planes<Cells> planes(wall);
    if (saved != 0 && planes.occupied().count() < 3 * planes.colour(saved).count())
        saved = 0;
    // Two places ahead of their columns, and one past the last, for the neighbours of the edges.
    std::array<std::uint32_t, Packed::columns + 3> hashSums{};
    const auto hashes = wall.columnHashes();
    for (int column = 0; column < Packed::columns; ++column)
        hashSums[column + 2] = hashSums[column + 1] + hashes[column];
    hashSums.back() = hashSums[Packed::columns + 1];
    int count = 0;
    for (int code = 1; code <= Packed::colours; ++code) {
        if (code == saved)
            continue;
        const Cells colour = planes.colour(code);
        Cells open = smallestMove(rules) == 1 ? colour : colour & around(colour);
        open = open & Cells::columns(columns);
        while (open.any()) {
            const int column = open.firstColumn();
            const Cells component = flood(firstOf(open), colour);
            open = open.without(component);
            Successor<Packed>& successor = successors[count++];
            planes.storeWithout(component, successor.wall);
            successor.hash = core::hashOf(
                std::bit_cast<std::array<std::uint64_t, sizeof(Packed) / 8>>(successor.wall));
            typename Packed::Plane lanes;
            component.store(lanes.data());
            successor.bit = bitOfCell({std::countr_zero(lanes[column]), column});
            const ColumnSet span = component.columnBits();
            successor.surroundings = hashSums[std::bit_width(span) + 2] -
                                     hashSums[std::countr_zero(span)] + successor.bit * 0x9E3779B1U;
            successor.bricks = component.count();
        }
    }
    if (count == 0 && columns != allColumns)
        return expand<Cells>(wall, rules, saved, allColumns, successors);
    return count == 0 && saved != 0 ? expand<Cells>(wall, rules, 0, columns, successors) : count;
}

template <class Cells, class Packed = typename Cells::Packed>
void hashRuns(const Packed& wall, RunHashes<Packed>& runs) {
    const Planes<Cells> planes(wall);
    const std::array halves{planes.hashes(0x9E37), planes.hashes(0x7F4B)};
    for (int half = 0; half < 2; ++half) {
        const Cells pairs = halves[half] - halves[half].left().times(0x2F6B);
        (pairs - pairs.left().left().times(0x5BD1)).store(runs[half].data());
    }
}

template <class Cells, class Packed = typename Cells::Packed>
Packed after(const Packed& wall, int bit) {
    const auto [row, column] = cellOfBit(bit);
    const Planes<Cells> planes(wall);
    Packed rest;
    planes.storeWithout(flood(Cells::rows(1U << row) & Cells::column(column),
                              planes.colour(wall.codeAt({row, column}))),
                        rest);
    return rest;
}

} // namespace mohreh::wall::kernel
