#include "problems/wall_mistakes.h"

#include "wall/generators.h"

namespace mohreh::problems {
namespace {

using namespace wall;
using Mistake = WallMistake;
using Stacks = std::vector<std::vector<Colour>>;

constexpr std::size_t mostWallsTried = 100'000;

Stacks laidOut(int size, Mistakes made, const std::function<Colour(Cell)>& colourAt) {
    const auto misplaced = [&](Cell cell) {
        if ((made & Mistake::UpsideDown) != 0)
            cell.row = size - 1 - cell.row;
        if ((made & Mistake::Transposed) != 0)
            std::swap(cell.row, cell.column);
        return colourAt(cell) - ((made & Mistake::ColoursFromZero) != 0 ? 1 : 0);
    };
    return filledWall(size, size, misplaced).stacks();
}

// Gives the number of bricks.
std::int64_t removeComponent(Stacks& stacks, Cell start, Mistakes made) {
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
    if ((made & Mistake::KeepsEmptyColumns) == 0)
        std::erase_if(stacks, [](const auto& stack) { return stack.empty(); });
    return std::ssize(cells);
}

std::int64_t scoreOf(std::int64_t bricks, Mistakes made) {
    return bricks * bricks * ((made & Mistake::Squares) != 0 ? 1 : bricks);
}

// The robot of a program that makes these mistakes.
class Robot {
public:
    Robot(const RobotTask& task, Mistakes made)
        : task_(task), made_(made), bricks_(task.size * task.size),
          stacks_(laidOut(task.size, made, [&](Cell cell) { return task.colourAt(cell); })) {
        if (task.part == RobotTask::Part::A && !makes(Mistake::NoFirstState))
            add(status());
    }

    bool isDone() const { return bricks_ == 0; }
    const Stacks& stacks() const { return stacks_; }
    std::int64_t sum() const { return sum_; }

    int nextNumber() const {
        const std::uint64_t step = steps_ + (makes(Mistake::StepsFromZero) ? 0 : 1);
        std::uint64_t x = task_.randArgument(step);
        if (makes(Mistake::OffsetStays | Mistake::NoOffset))
            x = step + (makes(Mistake::OffsetStays) ? robotSize * robotSize : 0);
        const auto wrapped = static_cast<std::uint32_t>(task_.rand(x, std::uint64_t{1} << 32));
        const int remainder = static_cast<std::int32_t>(wrapped) % bricks_;
        if (makes(Mistake::AbsoluteRand))
            return std::abs(remainder);
        if (makes(Mistake::NonNegativeRand))
            return (remainder + bricks_) % bricks_;
        return static_cast<int>(makes(Mistake::UnsignedRand) ? wrapped % bricks_
                                                             : task_.rand(x, bricks_));
    }

    Cell nextCell() const {
        Cell cell{nextNumber(), 0};
        while (cell.row >= std::ssize(stacks_[cell.column]))
            cell.row -= static_cast<int>(stacks_[cell.column++].size());
        return cell;
    }

    RobotMove start() const { return {.left = bricks_, .term = sum_, .sum = sum_}; }

    RobotMove step() {
        RobotMove move{nextNumber(), nextCell()};
        move.colour = stacks_[move.cell.column][move.cell.row];
        move.removed = removeComponent(stacks_, move.cell, made_);
        bricks_ -= static_cast<int>(move.removed);
        ++steps_;
        move.left = bricks_;
        move.term = task_.part == RobotTask::Part::A ? status() : scoreOf(move.removed, made_);
        add(move.term);
        move.sum = sum_;
        return move;
    }

private:
    bool makes(Mistakes any) const { return (made_ & any) != 0; }

    std::int64_t status() const {
        std::int64_t status = 0;
        std::int64_t number = makes(Mistake::NumbersFromOne) ? 1 : 0;
        for (const auto& stack : stacks_) {
            for (const Colour colour : stack)
                status += number++ * colour;
        }
        return status;
    }

    void add(std::int64_t term) {
        sum_ += term;
        if (makes(Mistake::SumOverflows))
            sum_ = static_cast<std::int32_t>(sum_);
    }

    RobotTask task_;
    Mistakes made_;
    int bricks_;
    Stacks stacks_;
    std::uint64_t steps_ = 0;
    std::int64_t sum_ = 0;
};

// Once `known` is full, its result means nothing.
std::int64_t bestFrom(const Stacks& stacks, Mistakes made, std::map<Stacks, std::int64_t>& known) {
    if (const auto found = known.find(stacks); found != known.end())
        return found->second;
    std::vector<std::pair<std::int64_t, Stacks>> moves;
    for (int column = 0; column < std::ssize(stacks); ++column) {
        for (int row = 0; row < std::ssize(stacks[column]); ++row) {
            Stacks next = stacks;
            const std::int64_t bricks = removeComponent(next, {row, column}, made);
            moves.emplace_back(scoreOf(bricks, made), std::move(next));
        }
    }
    if ((made & Mistake::Greedy) != 0 && !moves.empty())
        moves = {*std::ranges::max_element(moves, {}, [](const auto& move) { return move.first; })};
    std::int64_t best = 0;
    for (const auto& [score, next] : moves) {
        if (known.size() < mostWallsTried)
            best = std::max(best, score + bestFrom(next, made, known));
    }
    return known[stacks] = best;
}

// Both diagrams have the size that holds either wall.
Comparison comparisonOf(const Stacks& right, const Stacks& wrong) {
    const int width = static_cast<int>(std::max({right.size(), wrong.size(), std::size_t{1}}));
    std::size_t height = 1;
    for (const Stacks* stacks : {&right, &wrong}) {
        for (const auto& stack : *stacks)
            height = std::max(height, stack.size());
    }
    const auto diagramOf = [&](const Stacks& stacks) {
        Diagram diagram{width, std::vector(width * height, Diagram::empty)};
        for (std::size_t column = 0; column < stacks.size(); ++column) {
            for (std::size_t row = 0; row < stacks[column].size(); ++row)
                diagram.cells[(height - 1 - row) * width + column] =
                    static_cast<int>(stacks[column][row]);
        }
        return diagram;
    };
    return {"wall", {}, diagramOf(right), diagramOf(wrong)};
}

Comparison wallAlone(const Stacks& stacks) {
    Comparison comparison = pictureOf(Wall(stacks));
    comparison.title = core::tr("The wall at the start");
    return comparison;
}

void markChoice(Diagram& diagram, const Robot& robot) {
    const auto [row, column] = robot.nextCell();
    diagram.marked = (diagram.height() - 1 - row) * diagram.width + column;
    diagram.caption = {core::tr("takes brick {0}, in row {1} and column {2}"), robot.nextNumber(),
                       row, column};
}

} // namespace

std::vector<KnownMistake> wallMistakes(ContestPart part) {
    constexpr Mistakes ofRand =
        Mistake::AbsoluteRand | Mistake::NonNegativeRand | Mistake::UnsignedRand;
    constexpr Mistakes ofLayout = Mistake::UpsideDown | Mistake::Transposed;
    constexpr std::array<Mistakes, 3> ofPart{
        ofRand | ofLayout | Mistake::StepsFromZero | Mistake::NumbersFromOne |
            Mistake::NoFirstState | Mistake::SumOverflows | Mistake::ColoursFromZero,
        ofRand | ofLayout | Mistake::StepsFromZero | Mistake::OffsetStays | Mistake::NoOffset |
            Mistake::KeepsEmptyColumns | Mistake::Squares,
        ofLayout | Mistake::KeepsEmptyColumns | Mistake::Greedy | Mistake::Squares};
    std::vector<KnownMistake> known{
        {Mistake::AbsoluteRand,
         core::tr("it computes rand in a signed 32-bit int, and takes the absolute value"), ofRand},
        {Mistake::NonNegativeRand,
         core::tr("it computes rand in a signed 32-bit int, and makes the remainder non-negative"),
         ofRand},
        {Mistake::UnsignedRand, core::tr("it computes rand in an unsigned 32-bit int"), ofRand},
        {Mistake::StepsFromZero, core::tr("it counts the steps from 0")},
        {Mistake::NumbersFromOne, core::tr("it numbers the bricks from 1 in the status")},
        {Mistake::NoFirstState, core::tr("it leaves the first state out of the sum")},
        {Mistake::OffsetStays, core::tr("it keeps the offset 2500, which is n² only for n = 50"),
         Mistake::NoOffset},
        {Mistake::KeepsEmptyColumns, core::tr("it keeps empty columns open")},
        {Mistake::UpsideDown,
         core::tr("it turns the wall upside down: row 0 is at the bottom, and the input gives the "
                  "top row first")},
        {Mistake::Transposed, core::tr("it swaps rows and columns")},
        {Mistake::Greedy, core::tr("it always takes the largest component")},
        {Mistake::NoOffset, core::tr("it leaves the offset n² out of rand's argument")},
        {Mistake::Squares, core::tr("it scores x² for x bricks, not x³")},
        {Mistake::SumOverflows, core::tr("it keeps the sum in a 32-bit int, which overflows")},
        {Mistake::ColoursFromZero, core::tr("it counts the colours from 0, not from 1")}};
    std::erase_if(known, [&](const KnownMistake& mistake) {
        return (mistake.bit & ofPart.at(static_cast<std::size_t>(part))) == 0;
    });
    return known;
}

std::int64_t robotSum(const RobotTask& task, Mistakes made) {
    Robot robot(task, made);
    while (!robot.isDone())
        robot.step();
    return robot.sum();
}

std::vector<RobotMove> robotMoves(const RobotTask& task, Mistakes made, int most) {
    Robot robot(task, made);
    std::vector<RobotMove> moves{robot.start()};
    while (!robot.isDone() && std::ssize(moves) <= most)
        moves.push_back(robot.step());
    return moves;
}

Comparison pictureOf(const Wall& wall) {
    Comparison comparison = comparisonOf(wall.stacks(), wall.stacks());
    comparison.actual = {};
    return comparison;
}

std::optional<std::int64_t> bestScore(const Wall& wall, Mistakes made) {
    std::map<Stacks, std::int64_t> known;
    const std::int64_t best = bestFrom(
        laidOut(wall.width(), made, [&](Cell cell) { return wall.at(cell); }), made, known);
    return known.size() < mostWallsTried ? std::optional(best) : std::nullopt;
}

Comparison compareRobots(const RobotTask& task, Mistakes made) {
    Robot right(task, 0);
    Robot wrong(task, made);
    int steps = 0;
    for (; !right.isDone() && right.stacks() == wrong.stacks() && right.sum() == wrong.sum() &&
           right.nextNumber() == wrong.nextNumber();
         ++steps) {
        right.step();
        wrong.step();
    }
    // The right sum at the end would be the answer.
    if (right.isDone())
        return wallAlone(Robot(task, 0).stacks());
    Comparison comparison = comparisonOf(right.stacks(), wrong.stacks());
    comparison.rightSteps = steps;
    if (comparison.markFirstDifference()) {
        comparison.title = {core::tr("Before step {0}, the walls differ"), steps + 1};
    } else if (right.sum() != wrong.sum()) {
        comparison.title = {core::tr("Before step {0}, the sums differ"), steps + 1};
        comparison.expected.caption = {core::tr("the sum so far is {0}"), right.sum()};
        comparison.actual.caption = {core::tr("the sum so far is {0}"), wrong.sum()};
    } else if (right.nextNumber() != wrong.nextNumber()) {
        comparison.title = {core::tr("At step {0}, the two robots choose different bricks"),
                            steps + 1};
        markChoice(comparison.expected, right);
        markChoice(comparison.actual, wrong);
    } else { // an empty column is left open at the right, where it does not show
        comparison.title = {core::tr("Before step {0}, a column is empty"), steps + 1};
    }
    return comparison;
}

Comparison compareWalls(const Wall& wall, Mistakes made) {
    Stacks right = wall.stacks();
    Stacks wrong = laidOut(wall.width(), made, [&](Cell cell) { return wall.at(cell); });
    const bool emptiesColumn = right == wrong && (made & Mistake::KeepsEmptyColumns) != 0;
    if (emptiesColumn && wall.width() > 2) {
        right.erase(right.begin() + 1);
        wrong[1].clear();
    }
    Comparison comparison = comparisonOf(right, wrong);
    if (!comparison.markFirstDifference())
        return wallAlone(right);
    comparison.title =
        emptiesColumn ? core::tr("If column 1 is emptied") : core::tr("The wall at the start");
    return comparison;
}

} // namespace mohreh::problems
