#include "support/suite.h"
#include "wall/generators.h"
#include "wall/proof/prover.h"
#include "wall/search/analysis.h"

#include <QTest>

#include <thread>

using namespace mohreh::wall;

namespace {

SearchLimits onThreads(int threads) {
    SearchLimits limits;
    limits.threads = threads;
    limits.memoryBytes = 16 << 20;
    return limits;
}

} // namespace

// CI runs these under ThreadSanitizer too.
class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void proversThatShareATableProveTheSameScore() {
        for (int seed = 0; seed < 60; ++seed) {
            const Rules rules = seed % 3 == 0 ? Rules::SameGame : Rules::Olympiad;
            const Wall wall = seed % 4 == 0 ? seededWall(9, 2, 3, seed) : seededWall(6, 5, 4, seed);
            SearchContext context(wall, rules, onThreads(4));
            Prover prover(context, 16 << 20);
            std::vector<std::jthread> threads(4);
            for (auto& thread : threads) {
                thread = std::jthread([&] {
                    for (Prover::Worker worker(prover); !context.finished();)
                        worker.work(5000);
                });
            }
            threads.clear();
            QCOMPARE(context.bestScore(), solve(wall, rules, onThreads(1)).score);
            QCOMPARE(context.bestScore(), solve(wall, rules, onThreads(3)).bound);
        }
    }

    void aStoppedSearchKeepsItsBestLine() {
        for (const Wall& wall :
             {seededWall(15, 15, 5, 1), seededWall(30, 30, 5, 1), seededWall(8, 8, 4, 1)}) {
            std::stop_source stop;
            std::vector<SearchStatus> course;
            const Solution solution = solve(wall, Rules::Olympiad, onThreads(3), stop.get_token(),
                                            [&](const auto& status) {
                                                course.push_back(status);
                                                if (course.size() == 4)
                                                    stop.request_stop();
                                            });
            QVERIFY(std::ranges::is_sorted(course, {}, &SearchStatus::score));
            QVERIFY(std::ranges::is_sorted(course, std::greater(), &SearchStatus::bound));
            QCOMPARE(solution.score, course.back().score);
            QCOMPARE(replay(wall, Rules::Olympiad, solution.moves).score, solution.score);
        }
    }

    void valuesAndReviewShareTheirWork() {
        const Wall wall = seededWall(5, 4, 3, 1);
        const Solution best = solve(wall, Rules::Olympiad, onThreads(2));
        Score highest = 0;
        valueMoves(wall, Rules::Olympiad, onThreads(3), {},
                   [&](const std::vector<MoveValue>& values) {
                       for (const MoveValue& move : values)
                           highest = std::max(highest, move.value.points);
                   });
        QCOMPARE(highest, best.score);
        const auto costs =
            reviewGame(wall, Rules::Olympiad, best.moves, onThreads(3), {}, [](double) {});
        QCOMPARE(std::ranges::count(costs, 0, &MoveCost::cost), std::ssize(best.moves));
    }
};

MOHREH_SUITE(ThreadsTest)
#include "threads_test.moc"
