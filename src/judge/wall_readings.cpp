#include "judge/wall_readings.h"

#include "core/phrase.h"
#include "wall/generators.h"

#include <algorithm>

namespace mohreh::judge {
namespace {

using namespace wall;
using Stacks = std::vector<std::vector<Colour>>;

Stacks laidOut(int size, WallFault fault, const std::function<Colour(Cell)>& colourAt) {
    return filledWall(size, size,
                      [&](Cell cell) {
                          if (fault == WallFault::Transposed)
                              return colourAt({cell.column, cell.row});
                          return colourAt(
                              {fault == WallFault::UpsideDown ? size - 1 - cell.row : cell.row,
                               cell.column});
                      })
        .stacks();
}

// Gives the number of bricks.
std::int64_t removeComponent(Stacks& stacks, Cell start, WallFault fault) {
    constexpr Colour gone = ~Colour{0};
    const Colour colour = stacks[start.column][start.row];
    std::vector<Cell> cells;
    const auto take = [&](Cell cell) {
        if (cell.column >= 0 && cell.column < std::ssize(stacks) && cell.row >= 0 &&
            cell.row < std::ssize(stacks[cell.column]) && stacks[cell.column][cell.row] == colour) {
            stacks[cell.column][cell.row] = gone;
            cells.push_back(cell);
        }
    };
    take(start);
    for (std::size_t next = 0; next < cells.size();) {
        const auto [row, column] = cells[next++];
        for (const Cell cell :
             {Cell{row + 1, column}, {row - 1, column}, {row, column + 1}, {row, column - 1}})
            take(cell);
    }
    for (const Cell cell : cells)
        std::erase(stacks[cell.column], gone);
    if (fault != WallFault::KeepsEmptyColumns)
        std::erase_if(stacks, [](const auto& stack) { return stack.empty(); });
    return std::ssize(cells);
}

std::int64_t randOf(std::uint64_t x, std::int64_t m, WallFault fault) {
    const auto wrapped = static_cast<std::uint32_t>(problemRand(x, std::uint64_t{1} << 32));
    const std::int64_t remainder = static_cast<std::int32_t>(wrapped) % m;
    if (fault == WallFault::AbsoluteRand || fault == WallFault::NonNegativeRand)
        return fault == WallFault::AbsoluteRand ? std::abs(remainder) : (remainder + m) % m;
    return fault == WallFault::UnsignedRand ? wrapped % m
                                            : static_cast<std::int64_t>(problemRand(x, m));
}

std::uint64_t statusOf(const Stacks& stacks, std::uint64_t number) {
    std::uint64_t status = 0;
    for (const auto& stack : stacks) {
        for (const Colour colour : stack)
            status += number++ * colour;
    }
    return status;
}

std::int64_t bestFrom(const Stacks& stacks, WallFault fault,
                      std::map<Stacks, std::int64_t>& known) {
    if (const auto found = known.find(stacks); found != known.end())
        return found->second;
    std::int64_t best = 0;
    std::int64_t largest = 0;
    for (int column = 0; column < std::ssize(stacks); ++column) {
        for (int row = 0; row < std::ssize(stacks[column]); ++row) {
            Stacks next = stacks;
            const std::int64_t bricks = removeComponent(next, {row, column}, fault);
            if (fault == WallFault::Greedy && bricks <= largest)
                continue;
            largest = bricks;
            best = std::max(fault == WallFault::Greedy ? 0 : best,
                            bricks * bricks * bricks + bestFrom(next, fault, known));
        }
    }
    return known[stacks] = best;
}

} // namespace

std::string describe(WallFault fault) {
    const std::array<std::string, 12> descriptions{
        "",
        core::tr("it computes rand in a signed 32-bit int, and takes the absolute value"),
        core::tr("it computes rand in a signed 32-bit int, and makes the remainder non-negative"),
        core::tr("it computes rand in an unsigned 32-bit int"),
        core::tr("it counts the steps from 0"),
        core::tr("it numbers the bricks from 1 in the status"),
        core::tr("it leaves the first state out of the sum"),
        core::tr("it keeps the offset 2500, which is n² only for n = 50"),
        core::tr("it turns the wall upside down: row 0 is at the bottom, and the input gives the "
                 "top row first"),
        core::tr("it swaps rows and columns"),
        core::tr("it keeps empty columns open"),
        core::tr("it always takes the largest component")};
    return descriptions.at(static_cast<std::size_t>(fault));
}

RobotGame playRobot(const RobotTask& task, WallFault fault) {
    Stacks stacks = laidOut(task.size, fault, [&](Cell cell) { return task.colourAt(cell); });
    const bool partA = task.part == RobotTask::Part::A;
    const int firstNumber = fault == WallFault::NumbersFromOne ? 1 : 0;
    RobotGame game{0,
                   {partA && fault != WallFault::NoFirstState ? statusOf(stacks, firstNumber) : 0}};
    std::uint64_t step = fault == WallFault::StepsFromZero ? 0 : 1;
    for (std::int64_t bricks = task.size * task.size; bricks > 0; ++step) {
        const std::uint64_t x = fault == WallFault::OffsetStays ? robotSize * robotSize + step
                                                                : task.randArgument(step);
        Cell cell{static_cast<int>(randOf(x, bricks, fault)), 0};
        while (cell.row >= std::ssize(stacks[cell.column]))
            cell.row -= static_cast<int>(stacks[cell.column++].size());
        const std::int64_t removed = removeComponent(stacks, cell, fault);
        bricks -= removed;
        game.terms.push_back(partA ? statusOf(stacks, firstNumber) : removed * removed * removed);
    }
    for (const std::uint64_t term : game.terms)
        game.answer = (game.answer + term) % problemDelta;
    return game;
}

std::int64_t bestScore(const Wall& wall, WallFault fault) {
    std::map<Stacks, std::int64_t> known;
    return bestFrom(laidOut(wall.width(), fault, [&](Cell cell) { return wall.at(cell); }), fault,
                    known);
}

} // namespace mohreh::judge
