// How the robot and the search grow with the wall, the time and the threads, and how fast they
// stop.
#include "core/progress.h"
#include "wall/generators.h"
#include "wall/robot/robot.h"
#include "wall/search/solver.h"

#include <fmt/format.h>

#include <thread>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

// The statement as it stands: the status is summed afresh after every step.
Sum plainRobot(const RobotTask& task) {
    Wall wall = filledWall(task.size, task.size, [&](Cell cell) { return task.colourAt(cell); });
    Sum sum = 0;
    for (std::uint64_t step = 1; !wall.empty(); ++step) {
        sum += statusOf(wall);
        const auto number = problemRand(task.randArgument(step), wall.brickCount());
        play(wall, Rules::Olympiad, wall.cellOfNumber(static_cast<int>(number)));
    }
    return sum;
}

void robots() {
    fmt::print("The robot, in seconds\n   n        A        B  plain A\n");
    for (const int size : {100, 316, 1000, 3162, 4096}) {
        fmt::print("{:4}", size);
        Sum sum = 0;
        for (const auto part : {RobotTask::Part::A, RobotTask::Part::B}) {
            const core::Stopwatch clock;
            const Sum found = runRobot({part, size})->statusSum;
            sum = part == RobotTask::Part::A ? found : sum;
            fmt::print("{:9.3f}", clock.seconds());
        }
        const core::Stopwatch clock;
        if (size < 1000 && plainRobot({RobotTask::Part::A, size}) != sum)
            throw std::logic_error("the plain robot disagrees");
        fmt::print("{}\n", size < 1000 ? fmt::format("{:9.3f}", clock.seconds()) : "");
    }
}

Solution solveFor(const Wall& wall, Rules rules, double seconds, int threads) {
    SearchLimits limits;
    limits.seconds = seconds;
    limits.threads = threads;
    return solve(wall, rules, limits);
}

void largeWalls() {
    fmt::print("\n50 by 50 in 4 colours: the score after 1, 4 and 16 s\n");
    for (const Rules rules : {Rules::Olympiad, Rules::SameGame}) {
        SearchLimits limits;
        limits.seconds = 16;
        std::map<int, Score> scores{{1, 0}, {4, 0}, {16, 0}};
        const Solution found =
            solve(seededWall(50, 50, 4, 1), rules, limits, {}, [&](const SearchStatus& status) {
                for (auto& [seconds, score] : scores)
                    score = status.seconds <= seconds ? status.score : score;
            });
        fmt::print("{:9}{:12}{:12}{:12}, ended at {:.3f} s\n", nameOf(rules), scores[1], scores[4],
                   scores[16], found.seconds);
    }
}

void threads() {
    fmt::print("\nThe work of two threads against one\n");
    const Wall board = seededWall(15, 15, 5, 1);
    fmt::print("15 by 15, nodes in 4 s: {:.2f}\n",
               static_cast<double>(solveFor(board, Rules::SameGame, 4, 2).nodes) /
                   static_cast<double>(solveFor(board, Rules::SameGame, 4, 1).nodes));
    std::array<double, 2> seconds{};
    for (int seed = 1; seed <= 6; ++seed) {
        for (const int count : {1, 2})
            seconds[count - 1] +=
                solveFor(seededWall(7, 7, 4, seed), Rules::Olympiad, 60, count).seconds;
    }
    fmt::print("7 by 7, time for six proofs: {:.2f}\n", seconds[0] / seconds[1]);
}

void stops() {
    fmt::print("\nFrom a stop, 5 s into a search, to its result\n");
    for (const int side : {9, 15, 32, 100}) {
        std::jthread search([side](const std::stop_token& stop) {
            solve(seededWall(side, side, 5, 1), side == 9 ? Rules::Olympiad : Rules::SameGame, {},
                  stop);
        });
        std::this_thread::sleep_for(std::chrono::seconds(5));
        const core::Stopwatch clock;
        search.request_stop();
        search.join();
        fmt::print("{0} by {0}: {1:.0f} ms\n", side, 1000 * clock.seconds());
    }
}

} // namespace

int main() {
    robots();
    largeWalls();
    threads();
    stops();
}
