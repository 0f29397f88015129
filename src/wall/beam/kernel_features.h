#pragma once

#include "wall/beam/kernel_moves.h"

#include <cmath>

namespace mohreh::wall::kernel {

// Marks a column by its bottom cell, so that columns can be counted like bricks.
template <class Cells>
inline Cells columnsOf(const Cells& cells) {
    return cells.wholeColumns() & Cells::rows(1);
}

template <class Cells>
inline Cells upwardFrom(const Cells& cells) {
    return cells | (Cells() - cells);
}

// For each vertical run of `runs` that holds a cell of `marked`, the cell just above the run.
template <class Cells>
inline Cells aboveRunsWith(const Cells& runs, const Cells& marked) {
    return (runs - (Cells() - marked)).without(runs);
}

// A component of three or more has such a brick.
template <class Cells>
inline Cells withTwoNeighbours(const Cells& colour) {
    const Cells vertical = colour.up(1) | colour.down(1);
    return colour & ((vertical & beside(colour)) | (colour.up(1) & colour.down(1)) |
                     (colour.left() & colour.right()));
}

// For each of two colours, the bricks outside its largest component, and the size of the average
// brick's component. A flood mostly waits for its last step, so two at once cost little more.
template <class Cells>
inline void addComponentSizes(const std::array<Cells, 2>& colours, std::array<int, 2> counts,
                              float* out) {
    std::array open{withTwoNeighbours(colours[0]), withTwoNeighbours(colours[1])};
    std::array<int, 2> largest{};
    std::array<int, 2> squares{};
    while ((open[0] | open[1]).any()) {
        std::array parts{firstOf(open[0]), firstOf(open[1])};
        for (bool growing = true; growing;) {
            Cells added;
            for (int i = 0; i < 2; ++i) {
                const Cells grown = spread(spread(parts[i], colours[i]), colours[i]);
                parts[i] = spread(grown, colours[i]);
                added = added | (parts[i] ^ grown);
            }
            growing = added.any();
        }
        for (int i = 0; i < 2; ++i) {
            open[i] = open[i].without(parts[i]);
            const int size = parts[i].count();
            largest[i] = std::max(largest[i], size);
            squares[i] += size * size;
        }
    }
    for (int i = 0; i < 2; ++i) {
        *out++ = static_cast<float>(counts[i] - largest[i]);
        *out++ = static_cast<float>(squares[i]) / static_cast<float>(std::max(1, counts[i]));
    }
}

template <class Cells>
struct Survey {
    Cells occupied;
    Cells first;    // the commonest colour, which is usually saved for last
    Cells lone;     // bricks that are a component by themselves
    Cells playable; // neither of those two
    Cells stranded; // lone, and no move brings a mate within reach
};

// How well one colour hangs together, and how far its lone bricks are from a mate.
template <class Cells>
inline void addColour(const Cells& colour, Survey<Cells>& survey, std::uint16_t* out) {
    const Cells lone = survey.lone & colour;
    const Cells sides = beside(colour);
    const Cells diagonal = sides.up(1) | sides.down(1);
    const Cells near = diagonal | colour.up(2) | colour.down(2);
    const Cells far = near | near.up(1) | near.down(1);
    const Cells paired = colour & colour.left();
    const Cells aboveRuns = colour.up(1).without(colour);
    const Cells standing = colour.wholeColumns();
    const Cells columns = standing & Cells::rows(1);
    const Cells crowded = (colour & (colour - Cells::rows(1))).wholeColumns();

    const Cells between = survey.playable.without(colour);
    const Cells falling = upwardFrom(between);
    const Cells dropping = beside(colour & falling);
    const Cells landing = aboveRunsWith(between, between & colour.up(1)) & colour;
    const Cells reachable = dropping.down(1) | dropping.down(2) | landing | landing.down(2) |
                            landing.down(3) | (falling & (sides.up(1) | sides.up(2)));
    const Cells stranded = lone.without(reachable);
    survey.stranded = survey.stranded | stranded;

    Cells::addCounts({colour, aboveRuns, aboveRuns.without(aboveRunsWith(colour, paired)),
                      (colour & diagonal).without(sides)},
                     out);
    Cells::addCounts({lone, lone.without(near), lone.without(far), stranded}, out + 4);
    Cells::addCounts({lone.without(beside(standing)), colour.without(beside(standing) | crowded),
                      lone.without(falling | beside(falling).down(1)), landing},
                     out + 8);
    Cells::addCounts({columns, columns.without(standing.left()),
                      columns.without(paired.wholeColumns()), (colour & reachable).without(sides)},
                     out + 12);
}

// The wall's outline, and how the other colours lie about the commonest one.
template <class Cells>
inline void addShape(const Survey<Cells>& survey, const Cells& second, std::uint16_t* out) {
    const auto [occupied, first, lone, playable, allStranded] = survey;
    const Cells others = occupied.without(first);
    const Cells strays = lone.without(first);
    const Cells stranded = allStranded.without(first);
    const Cells inner = (occupied.left() & occupied.right()).wholeColumns();
    Cells covered = first;
    for (int steps = 1; steps < Cells::Packed::rows; steps *= 2)
        covered = covered | covered.down(steps);
    const Cells trapped = covered & upwardFrom(first);
    const Cells taller = first | first.up(1) | first.down(1);
    const Cells tallest = taller | taller.up(1) | taller.down(1);
    const Cells firstPairs = columnsOf(first) & columnsOf(first).left();
    const Cells low = Cells::rows(0x0007);

    Cells::addCounts(
        {occupied, columnsOf(occupied), occupied ^ occupied.left(), occupied & Cells::rows(~0x1FU)},
        out);
    Cells::addCounts({strays & Cells::rows(1), strays & low, stranded & low, strays.without(inner)},
                     out + 4);
    Cells::addCounts({others & covered, strays & covered, stranded & covered, second & covered},
                     out + 8);
    Cells::addCounts(
        {others & trapped, strays & trapped, stranded & trapped, strays.without(beside(others))},
        out + 12);
    Cells::addCounts({firstPairs.without(columnsOf(taller & first.left())),
                      firstPairs.without(columnsOf(tallest & first.left())),
                      first.without(beside(occupied)), covered ^ covered.left()},
                     out + 16);
    Cells::addCounts({columnsOf(occupied).without(columnsOf(playable)),
                      first.without(upwardFrom(playable)), strays.without(beside(occupied)),
                      columnsOf(stranded & covered)},
                     out + 20);
}

template <class Cells, class Packed = typename Cells::Packed>
Prospect describe(const Packed& wall, Rules rules, Features& features) {
    constexpr int codes = Packed::colours + 1;
    const Planes<Cells> planes(wall);
    std::array<int, Packed::colours> ranked{}; // count * codes + code, the commonest first
    Cells lone;
    int present = 0;
    for (int code = 1; code <= Packed::colours; ++code) {
        const Cells colour = planes.colour(code);
        if (!colour.any())
            continue;
        lone = lone | colour.without(around(colour));
        int entry = colour.count() * codes + code;
        for (int rank = 0; rank < present; ++rank) {
            const int larger = std::max(entry, ranked[rank]);
            entry = std::min(entry, ranked[rank]);
            ranked[rank] = larger;
        }
        ranked[present++] = entry;
    }
    if (present == 0)
        return {true, true, static_cast<int>(clearingBonus(rules))};

    const Cells occupied = planes.occupied();
    const Cells first = planes.colour(ranked[0] % codes);
    Survey<Cells> survey{occupied, first, lone, occupied.without(lone | first), Cells()};
    features.stakes = {static_cast<float>(200 + clearingBonus(rules)), 0, 0, 0};
    // Not one `fill`: g++ makes that a `rep stos`, which took a tenth of the time.
    std::array<std::uint16_t, Features::count - 8> counts;
    for (std::size_t start = 0; start < counts.size(); start += 8)
        std::memset(&counts[start], 0, 8 * sizeof counts[0]);
    Score whole = 0;
    Score penalty = 0;
    int scarce = 0;
    bool clearable = true;
    for (int rank = 0; rank < present; ++rank) {
        const Cells colour = planes.colour(ranked[rank] % codes);
        const int count = ranked[rank] / codes;
        addColour(colour, survey, &counts[std::min(rank, Features::ranks - 1) * Features::perRank]);
        const Score points = count >= smallestMove(rules) ? moveScore(rules, count) : 0;
        features.stakes[std::min(rank + 1, 3)] += static_cast<float>(points);
        whole += points;
        penalty += leftoverPenalty(rules, count);
        clearable = clearable && count > 1;
        scarce += count <= 3 ? 1 : 0;
    }
    if (smallestMove(rules) > 1 && !occupied.without(lone).any())
        return {true, false, static_cast<int>(-penalty)};
    const Cells second = planes.colour(ranked[1] % codes) & occupied;
    addShape(survey, second, &counts[Features::ranks * Features::perRank]);
    std::array<float, 8> rest;
    addComponentSizes<Cells>({first, second}, {ranked[0] / codes, ranked[1] / codes}, rest.data());
    rest[4] = clearable ? 0.0F : 1.0F;
    rest[5] = static_cast<float>(scarce);
    rest[6] = static_cast<float>(present);
    const int lead = ranked[0] / codes - ranked[1] / codes;
    rest[7] = static_cast<float>(lead);
    // Roots keep 0, 1 and 2 well apart without letting 200 swamp them.
    for (std::size_t i = 0; i < counts.size(); ++i)
        features.inputs[i] = std::sqrt(static_cast<float>(counts[i]));
    for (std::size_t i = 0; i < rest.size(); ++i)
        features.inputs[counts.size() + i] = std::sqrt(rest[i]);
    return {false, clearable, static_cast<int>(whole + (clearable ? clearingBonus(rules) : 0))};
}

} // namespace mohreh::wall::kernel
