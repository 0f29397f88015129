#include "wall/search/puzzles.h"

#include "wall/generators.h"
#include "wall/search/solver.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

constexpr Colour colours = 3;

struct Child {
    Wall wall;
    Score points = 0;
    std::size_t bricks = 0;
};

std::vector<Child> childrenOf(const Wall& wall) {
    std::vector<Child> children;
    for (const auto& cells : wall.components()) {
        Wall next = wall;
        if (const auto points = play(next, puzzleRules, cells.front()))
            children.push_back({std::move(next), *points, cells.size()});
    }
    return children;
}

Score bestScore(const Wall& wall) {
    SearchLimits limits;
    limits.threads = 1;
    limits.memoryBytes = std::size_t{16} << 20;
    return solve(wall, puzzleRules, limits).score;
}

Score greedyScore(const Wall& wall) {
    const std::vector<Child> children = childrenOf(wall);
    if (children.empty())
        return endScore(wall, puzzleRules);
    const std::size_t largest = std::ranges::max(children, {}, &Child::bricks).bricks;
    Score best = 0;
    for (const Child& child : children) {
        if (child.bricks == largest)
            best = std::max(best, child.points + greedyScore(child.wall));
    }
    return best;
}

using Chances = std::map<std::vector<std::vector<Colour>>, double>;

double chanceOfBest(const Wall& wall, Score best, Chances& known) {
    if (const auto found = known.find(wall.stacks()); found != known.end())
        return found->second;
    const std::vector<Child> children = childrenOf(wall);
    if (children.empty())
        return 1;
    double sum = 0;
    for (const Child& child : children) {
        if (const Score rest = bestScore(child.wall); child.points + rest == best)
            sum += chanceOfBest(child.wall, rest, known);
    }
    return known[wall.stacks()] = sum / static_cast<double>(children.size());
}

struct Demands {
    int width;
    int height;
    double mostChance;
    double leastChance;
    std::size_t fewestFirstMoves;
};

// Small walls of one size look alike, so each of the first has a shape of its own.
Demands demandsOf(int number) {
    constexpr std::array<std::pair<int, int>, 10> firstSizes{
        {{5, 3}, {4, 4}, {6, 3}, {3, 6}, {5, 4}, {7, 3}, {4, 5}, {6, 4}, {8, 3}, {4, 6}}};
    constexpr std::array<std::pair<int, int>, 4> laterSizes{{{5, 4}, {5, 5}, {6, 5}, {6, 6}}};
    constexpr int firstCount = firstSizes.size();
    // Of the chance, from one puzzle to the next.
    constexpr double firstRatio = 0.87;
    constexpr double laterRatio = 0.78;

    double most = 0.35;
    for (int earlier = 1; earlier < std::max(number, firstCount + 1); ++earlier)
        most *= laterRatio;
    if (number > firstCount) {
        const auto [width, height] = laterSizes.at((number - firstCount - 1) / 5);
        return {width, height, most, most * laterRatio, 0};
    }
    for (int later = number; later <= firstCount; ++later)
        most /= firstRatio;
    const auto [width, height] = firstSizes.at(number - 1);
    return {width, height, most, most * firstRatio, 4};
}

} // namespace

Puzzle makePuzzle(int number, const core::Progress& progress) {
    const auto [width, height, most, least, fewestFirstMoves] = demandsOf(number);
    for (std::uint64_t seed = std::uint64_t{1'000'000} * number;; ++seed) {
        if (progress)
            progress(-1);
        Puzzle puzzle{seededWall(width, height, colours, seed)};
        if (childrenOf(puzzle.wall).size() < fewestFirstMoves)
            continue;
        puzzle.best = bestScore(puzzle.wall);
        puzzle.greedy = greedyScore(puzzle.wall);
        if (puzzle.best < clearingBonus(puzzleRules) || puzzle.greedy == puzzle.best)
            continue;
        Chances known;
        puzzle.chance = chanceOfBest(puzzle.wall, puzzle.best, known);
        if (puzzle.chance <= most && puzzle.chance > least)
            return puzzle;
    }
}

} // namespace mohreh::wall
