#pragma once

#include "wall/rules.h"

#include <algorithm>
#include <array>
#include <bit>

// The olympiad bound that looks at where the bricks are; the manual's page on the search gives the
// argument. A set of cells is 64 bits, a byte for each column.
namespace mohreh::wall {

// `Tag` gives each instruction set its own copy.
template <class Tag>
struct SmallCells {
    using Bits = std::uint64_t;
    static constexpr Bits bottom = 0x0101010101010101;
    static constexpr Bits top = bottom << 7;

    static Bits down(Bits cells) { return (cells & ~bottom) >> 1; }
    static Bits around(Bits cells) {
        return (cells & ~top) << 1 | down(cells) | cells << 8 | cells >> 8;
    }
    static Bits lowest(Bits cells) { return cells & (0 - cells); }
    static int firstColumn(Bits cells) { return std::countr_zero(cells) / 8; }
    static int lastColumn(Bits cells) { return (63 - std::countl_zero(cells)) / 8; }
    // The bottom cell of each column that has any of the cells.
    static Bits columns(Bits cells) { return ((((cells & ~top) + ~top) | cells) & top) >> 7; }
    // Each column's lowest cell, and all below it; the whole column if it has none.
    static Bits upToLowest(Bits cells) { return (((cells | top) - bottom) ^ (cells | top)); }

    static Bits flood(Bits seed, Bits within) {
        for (;;) {
            seed = (seed | around(seed)) & within;
            const Bits grown = (seed | around(seed)) & within;
            if (grown == seed)
                return seed;
            seed = grown;
        }
    }
};

template <class Tag>
class JoiningBound : SmallCells<Tag> {
    using Cells = SmallCells<Tag>;
    using Bits = std::uint64_t;

public:
    // False only if every play that the walker would search falls short of the sum of cubes by
    // more than `slack`. The last move began in the column `frontier`.
    static bool mayLoseOnly(const std::array<Bits, 7>& colours, int colourCount, int frontier,
                            Score slack) {
        std::array<int, 7> counts{};
        Bits occupied = 0;
        for (int i = 0; i < colourCount; ++i) {
            counts[i] = std::popcount(colours[i]);
            occupied |= colours[i];
        }
        // For each colour in turn: let every rarer one be removed for nothing.
        for (int i = 0; i < colourCount; ++i) {
            const int spare = spareBricks(counts[i], slack);
            if (spare > mostSpare)
                continue;
            Bits free = 0;
            for (int other = 0; other < colourCount; ++other)
                free |= counts[other] < counts[i] ? colours[other] : 0;
            if ((free | colours[i]) == occupied)
                continue;
            bool possible = false;
            for (int other = 0; other < colourCount && !possible; ++other) {
                possible = counts[other] >= counts[i] &&
                           mayJoin(colours[other], free, occupied, frontier, spare);
            }
            if (!possible)
                return false;
        }
        return true;
    }

private:
    static constexpr int mostSpare = 5; // with more, the test hardly ever fails

    // How many of `count` bricks may stay out of their colour's large move: parting r from n loses
    // at least 3 n r (n - r), which is highest at half of them.
    static int spareBricks(Score count, Score slack) {
        int spare = 0;
        while (spare <= mostSpare && 3 * count * (spare + 1) * (count - spare - 1) <= slack)
            ++spare;
        return 2 * (spare + 1) > count ? mostSpare + 1 : spare;
    }

    // The fewest bricks that the columns left of the frontier must give up. Either moves walk back
    // to a component, taking a brick from each column on the way, or it is left out.
    static int costBehind(Bits colour, Bits free, int frontier, int spare) {
        if (frontier < 2)
            return 0;
        const Bits tolls = ~Cells::columns(free) & Cells::bottom;
        int cost = 0;
        int leftOut = 0;
        Bits joined = colour & 0xFF;
        for (int column = 1; column < frontier; ++column) {
            const Bits behind = colour & ~Bits{0} >> 8 * (7 - column);
            joined = Cells::flood(behind & Bits{0xFF} << 8 * column, behind);
            leftOut = std::popcount(behind & ~joined);
            cost = std::min(cost + static_cast<int>(tolls >> 8 * column & 1), leftOut);
            if (cost > spare)
                break;
        }
        return cost;
    }

    // Whether `colour` might become one component, if any `free` bricks may go and `spare` others
    // may go or be left out.
    static bool mayJoin(Bits colour, Bits free, Bits occupied, int frontier, int spare) {
        const int behind = costBehind(colour, free, frontier, spare);
        if (behind > spare) {
            // Unless the large move is back there itself, ready to be played.
            return std::popcount(colour >> 8 * (frontier - 1)) <= spare;
        }
        Bits reach = colour; // every cell that its bricks can fall through
        for (Bits rest = free; rest != 0;) {
            const Bits still = Cells::upToLowest(rest);
            colour = (colour & still) | (colour & ~still) >> 1;
            reach |= colour;
            rest = (rest & ~still) >> 1;
        }
        const Bits standing = Cells::columns(colour);
        const Bits closable = Cells::columns(occupied) & ~Cells::columns(occupied & ~free);
        reach |= closable * 0xFF;

        // Each entry is a range of columns that must lose a brick which is not free.
        std::array<int, 9> latestStart{}; // plus one, by the range's last column
        const Bits apart = standing & standing >> 8 & ~Cells::columns(reach & reach >> 8);
        if (spare == 0 && apart != 0)
            return false;
        for (Bits rest = colour; rest != 0;) {
            const Bits part = Cells::flood(Cells::lowest(rest), reach);
            if (std::popcount(colour & ~part) <= spare)
                return true;
            if (spare == 0)
                return false;
            rest &= ~part;
            int& start = latestStart[Cells::lastColumn(part) + 1];
            start = std::max({start, 1, Cells::firstColumn(part)});
        }
        if (std::popcount(colour >> 8 * std::max(0, frontier - 1)) <= spare)
            return true;
        const auto changesAfter = [&](int lastChanged) { // plus one
            int changes = 0;
            for (int column = 1; column < 9; ++column) {
                const bool cut = (apart >> 8 * (column - 1) & 1) != 0;
                const bool changed = std::max(latestStart[column], cut ? column : 0) > lastChanged;
                lastChanged = changed ? column + 1 : lastChanged;
                changes += changed ? 1 : 0;
            }
            return changes;
        };
        // A column without the colour must go altogether, or all that lies on one side of it.
        for (Bits gaps = Cells::columns(occupied) & ~standing; gaps != 0; gaps &= gaps - 1) {
            const Bits gap = Cells::lowest(gaps);
            if (std::min({std::popcount(gap * 0xFF & occupied & ~free),
                          std::popcount(colour & (gap - 1)), std::popcount(colour & ~(gap - 1))}) >
                spare)
                return false;
        }
        return changesAfter(0) <= spare && behind + changesAfter(frontier) <= spare;
    }
};

} // namespace mohreh::wall
