#include "problems/worked_walls.h"

#include "problems/wall_answer.h"
#include "problems/wall_mistakes.h"
#include "wall/generators.h"

namespace mohreh::problems {
namespace {

using namespace wall;

constexpr Colour tinyColours = 3;

Comparison explainMove(const Wall& wall, Cell chosen, std::size_t step) {
    Comparison comparison = pictureOf(wall);
    Diagram& diagram = comparison.expected;
    for (const auto [row, column] : wall.component(chosen))
        diagram.outlined.push_back((diagram.height() - 1 - row) * diagram.width + column);
    diagram.marked = diagram.outlined.front();
    comparison.title = {core::tr("Step {0}"), step};
    comparison.explanation.emplace_back(core::tr("The brick in row {0} and column {1} has the "
                                                 "colour {2}. Bricks in its component: {3}."),
                                        chosen.row, chosen.column, wall.at(chosen),
                                        diagram.outlined.size());
    return comparison;
}

core::Message answerIs(std::int64_t total, std::uint64_t delta) {
    return {core::tr("The wall is now empty, and its answer is {0}."),
            static_cast<std::uint64_t>(total) % delta};
}

core::Message pointsAre(std::int64_t points, std::int64_t score) {
    return {core::tr("The move scores {0}, and the score so far is {1}."), points, score};
}

WorkedWall workOut(const RobotTask& task, std::uint64_t delta) {
    const bool isPartA = task.part == RobotTask::Part::A;
    const std::vector<RobotMove> moves = robotMoves(task, 0, task.size * task.size);
    WorkedWall worked{isPartA ? core::Message(core::tr("The wall with n = {0}"), task.size)
                              : core::Message(core::tr("The wall with n = {0} and k = {1}"),
                                              task.size, task.colours),
                      {}};
    for (int step = 1; step < std::ssize(moves); ++step) {
        auto& said = worked.steps.emplace_back(explainRobotStep(task, step)).explanation;
        if (isPartA && step == 1)
            said.insert(said.begin(), {core::tr("The first status is {0}."), moves[0].term});
        if (isPartA)
            said.emplace_back(core::tr("The status is then {0}, and the sum so far is {1}."),
                              moves[step].term, moves[step].sum);
        else
            said.push_back(pointsAre(moves[step].term, moves[step].sum));
    }
    worked.steps.back().explanation.push_back(answerIs(moves.back().sum, delta));
    return worked;
}

WorkedWall workOut(Wall wall, std::uint64_t delta, const std::stop_token& stop) {
    WorkedWall worked{{core::tr("A best line on a wall with n = {0}"), wall.width()}, {}};
    SearchLimits limits;
    limits.threads = 1;
    limits.memoryBytes = 16 << 20;
    const Solution best = solve(wall, Rules::Olympiad, limits, stop);
    if (stop.stop_requested())
        throw core::Cancelled();
    std::int64_t score = 0;
    for (const Cell chosen : best.moves) {
        worked.steps.push_back(explainMove(wall, chosen, worked.steps.size() + 1));
        const std::vector<Cell> taken = wall.component(chosen);
        const std::int64_t points = std::ssize(taken) * std::ssize(taken) * std::ssize(taken);
        wall.remove(taken);
        score += points;
        worked.steps.back().explanation.push_back(pointsAre(points, score));
    }
    worked.steps.back().explanation.push_back(answerIs(score, delta));
    return worked;
}

} // namespace

std::vector<WorkedWall> workedWalls(const Task& task, const std::stop_token& stop) {
    const ContestPart part = partOf(task.problem);
    std::vector<WorkedWall> walls;
    for (int size = 2; size <= 4; ++size) {
        if (part == ContestPart::C) {
            if (const Wall wall = seededWall(size, size, tinyColours, 1); wall != task.wall.wallC())
                walls.push_back(workOut(wall, task.wall.delta, stop));
        } else if (RobotTask robot = task.wall.robot(part); robot.size != size) {
            robot.size = size;
            robot.colours = std::min(robot.colours, tinyColours);
            walls.push_back(workOut(robot, task.wall.delta));
        }
    }
    return walls;
}

Comparison explainRobotStep(const RobotTask& task, int step) {
    const std::vector<RobotMove> moves = robotMoves(task, 0, step);
    Wall wall = filledWall(task.size, task.size, [&](Cell cell) { return task.colourAt(cell); });
    for (int earlier = 1; earlier < step; ++earlier)
        wall.remove(wall.component(moves[earlier].cell));
    Comparison comparison = explainMove(wall, moves[step].cell, step);
    comparison.rightSteps = step - 1;
    comparison.explanation.insert(
        comparison.explanation.begin(),
        {core::tr("Bricks before this step: {0}. The robot picks the number {1}."),
         wall.brickCount(),
         fmt::format("rand({}, {}) = {}", task.randArgument(step), wall.brickCount(),
                     moves[step].number)});
    return comparison;
}

} // namespace mohreh::problems
