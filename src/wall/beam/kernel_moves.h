#pragma once

#include "core/hash.h"
#include "wall/beam/kernel.h"

#include <algorithm>
#include <bit>

// `Cells` is a set of cells with one 16-bit lane for each column: see kernel_portable.cpp.
namespace mohreh::wall::kernel {

template <class Cells>
inline Cells beside(Cells cells) {
    return cells.left() | cells.right();
}

template <class Cells>
inline Cells around(Cells cells) {
    return cells.up(1) | cells.down(1) | beside(cells);
}

template <class Cells>
inline Cells lowestOfEachColumn(Cells cells) {
    return cells & (Cells() - cells);
}

template <class Cells>
inline Cells firstOf(Cells cells) {
    return lowestOfEachColumn(cells) & Cells::column(cells.firstColumn());
}

template <class Cells>
inline Cells flood(Cells seed, Cells colour) {
    for (;;) {
        seed = (seed | around(seed)) & colour;
        const Cells grown = (seed | around(seed)) & colour;
        if (!(grown ^ seed).any())
            return seed;
        seed = grown;
    }
}

template <class Cells>
struct Planes {
    explicit Planes(const PackedWall& wall)
        : ones(Cells::load(wall.planes[0])), twos(Cells::load(wall.planes[1])),
          fours(Cells::load(wall.planes[2])) {}

    Cells occupied() const { return ones | twos | fours; }

    Cells colour(int code) const {
        const auto matching = [](Cells plane, int set) {
            return plane ^ Cells::rows(set != 0 ? 0 : 0xFFFF);
        };
        return matching(ones, code & 1) & matching(twos, code & 2) & matching(fours, code & 4);
    }

    void remove(Cells removed) {
        do { // one brick of each column at a time
            const Cells below = lowestOfEachColumn(removed) - Cells::rows(1);
            ones = (ones & below) | ones.down(1).without(below);
            twos = (twos & below) | twos.down(1).without(below);
            fours = (fours & below) | fours.down(1).without(below);
            removed = removed.down(1).without(below);
        } while (removed.any());
    }

    void store(PackedWall& wall) const {
        wall.planes = {ones.plane(), twos.plane(), fours.plane()};
        const unsigned standing = occupied().columnBits();
        if ((standing & (standing + 1)) == 0)
            return;
        for (auto& plane : wall.planes) {
            int kept = 0;
            for (int column = 0; column < PackedWall::side; ++column) {
                plane[kept] = plane[column];
                kept += static_cast<int>(standing >> column & 1);
            }
            std::fill(plane.begin() + kept, plane.end(), 0);
        }
    }

    Cells ones, twos, fours;
};

template <class Cells>
int expand(const PackedWall& wall, Rules rules, int saved, Successors& successors) {
    const Planes<Cells> planes(wall);
    if (saved != 0 && planes.occupied().count() < 3 * planes.colour(saved).count())
        saved = 0;
    int count = 0;
    for (int code = 1; code <= PackedWall::colours; ++code) {
        if (code == saved)
            continue;
        const Cells colour = planes.colour(code);
        Cells open = smallestMove(rules) == 1 ? colour : colour & around(colour);
        while (open.any()) {
            const int column = open.firstColumn();
            const Cells component = flood(firstOf(open), colour);
            open = open.without(component);
            Planes<Cells> after = planes;
            after.remove(component);
            Successor& successor = successors[count++];
            after.store(successor.wall);
            successor.hash =
                core::hashOf(std::bit_cast<std::array<std::uint64_t, 12>>(successor.wall));
            successor.bit = column * PackedWall::side + std::countr_zero(component.plane()[column]);
            successor.bricks = component.count();
        }
    }
    return count == 0 && saved != 0 ? expand<Cells>(wall, rules, 0, successors) : count;
}

template <class Cells>
PackedWall after(PackedWall wall, int bit) {
    const auto [row, column] = PackedWall::cellOf(bit);
    Planes<Cells> planes(wall);
    planes.remove(flood(Cells::rows(1 << row) & Cells::column(column),
                        planes.colour(wall.codeAt({row, column}))));
    planes.store(wall);
    return wall;
}

} // namespace mohreh::wall::kernel
