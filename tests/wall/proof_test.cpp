#include "support/exhaustive.h"
#include "support/public_data.h"
#include "support/suite.h"
#include "support/trials.h"
#include "wall/proof/prover.h"
#include "wall/search/analysis.h"
#include "wall/search/puzzles.h"
#include "wall/wall_text.h"

using namespace mohreh;
using namespace mohreh::wall;

namespace {

// With no line finder to hand it the best line, a prover that cut too much would miss it.
Score provenAlone(const Wall& wall, Rules rules, core::InstructionSet instructions,
                  std::size_t memory) {
    SearchLimits limits;
    limits.instructions = instructions;
    SearchContext context(wall, rules, limits);
    Prover prover(context, memory);
    Prover::Worker worker(prover);
    while (!context.finished())
        worker.work(5000);
    return context.bestScore();
}

Wall withColumn(const Wall& wall, int height) {
    auto stacks = wall.stacks();
    stacks.emplace_back(height, 99);
    return Wall(std::move(stacks));
}

// MOHREH_PROOF_TRIALS multiplies the number of walls, for a long run by hand.
int trials(int usual) {
    return test::trials(usual) * std::max(1, qEnvironmentVariableIntValue("MOHREH_PROOF_TRIALS"));
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void puzzlesAreProvenDefeatGreedAndGrowHarder() {
        double chance = 1;
        for (int number = 1; number <= puzzleCount; ++number) {
            const Puzzle puzzle = makePuzzle(number);
            QCOMPARE(puzzle.best, test::Exhaustive(puzzleRules).best(puzzle.wall));
            Wall wall = puzzle.wall;
            Score greedy = 0;
            while (!isOver(wall, puzzleRules)) {
                const auto largest =
                    std::ranges::max(wall.components(), {}, &std::vector<Cell>::size);
                greedy += *play(wall, puzzleRules, largest.front());
            }
            QVERIFY(greedy + endScore(wall, puzzleRules) < puzzle.best);
            QVERIFY(puzzle.chance < std::exchange(chance, puzzle.chance));
        }
    }

    void theFirstPuzzlesDifferAndNoneIsTrivial() {
        std::set<std::pair<int, int>> shapes;
        for (int number = 1; number <= 10; ++number) {
            const Puzzle puzzle = makePuzzle(number);
            QVERIFY(shapes.emplace(puzzle.wall.width(), puzzle.wall.height()).second);
            QVERIFY(puzzle.chance < 1.0 / 8);
        }
        // A stored tick stands for this wall.
        QCOMPARE(makePuzzle(11).wall, readWall("21211\n00211\n11011\n20112"));
    }

    void theProverAloneAgreesWithExhaustiveSearch() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < trials(2400); ++trial) {
            const Rules rules =
                trial % 2 == 0 ? Rules::Olympiad : allRules[trial % allRules.size()];
            const int width = 1 + static_cast<int>(random() % 10);
            const int bricks = rules == Rules::Olympiad ? 8 + trial % 7 : 10 + trial % 14;
            // A tall column sends a wall to two words or the grid, and many colours to four planes.
            const int colours = trial % 9 == 0 ? 12 : 2 + static_cast<int>(random() % 3);
            const Wall wall = withColumn(test::raggedWall(random, width, 9, bricks, colours),
                                         std::array{0, 11, 16, 32}[random() % 4]);
            const auto instructions =
                random() % 2 == 0 ? core::bestInstructionSet() : core::InstructionSet::Portable;
            QVERIFY2(provenAlone(wall, rules, instructions, 1 << 20) ==
                         test::Exhaustive(rules).best(wall),
                     writeWall(wall).c_str());
        }
    }

    // Plans bite on walls too large for exhaustive search. A column of a new colour that is too
    // tall for them adds a known number of points.
    void plansChangeNoResult() {
        std::mt19937_64 random(2);
        constexpr int tall = mostPlanRows + 1;
        for (int trial = 0; trial < trials(36); ++trial) {
            const int width = 3 + trial % 7;
            const Wall wall = test::raggedWall(random, width, 11, 23 + trial % 5, 3 + trial % 4);
            const auto instructions =
                trial % 2 == 0 ? core::bestInstructionSet() : core::InstructionSet::Portable;
            QVERIFY2(provenAlone(wall, Rules::Olympiad, instructions, 64 << 20) +
                             moveScore(Rules::Olympiad, tall) ==
                         provenAlone(withColumn(wall, tall), Rules::Olympiad,
                                     core::bestInstructionSet(), 64 << 20),
                     writeWall(wall).c_str());
        }
    }

    void provesACheckerboardPastEightByEight() {
        SearchLimits limits;
        limits.threads = 1;
        limits.nodes = 20'000'000;
        QVERIFY(solve(formulaWall(9, 4), Rules::Olympiad, limits).optimal());
    }

    void theScheduleTellsHowFarTheProofIs() {
        PassSchedule schedule(1000, 10, 1000);
        schedule.finish(900, 1000);
        QVERIFY(!schedule.doublingsToReach(500));
        // Each 100 points cost four times as much.
        for (const auto& [floor, nodes] : {std::pair(800, 3000), {700, 12'000}, {600, 48'000}})
            schedule.finish(floor, nodes);
        QCOMPARE(std::lround(*schedule.doublingsToReach(500)), 2);
        QCOMPARE(std::lround(*schedule.doublingsToReach(100)), 10);
    }

    void aProofThatIsOutOfReachLeavesTheTimeToTheLine() {
        const Wall wall = seededWall(10, 10, 4, 1);
        SearchLimits limits;
        limits.threads = 1;
        limits.nodes = 1'000'000;
        SearchLimits most = limits;
        most.nodes = *limits.nodes * 2 / 3;
        SearchContext context(wall, Rules::SameGame, most);
        Prover prover(context, 16 << 20);
        for (Prover::Worker worker(prover); !context.finished();)
            worker.work(5000);
        QVERIFY(solve(wall, Rules::SameGame, limits).bound > context.bound());
    }

    void aTableForgetsEarlierPassesAndKeepsWallsAsItGrows() {
        VisitTable table(1 << 20, 1);
        const auto admit = [&table](std::uint64_t wall, Score score) {
            const std::array key{wall};
            return table.admit(key, core::hashOf(key), score, 0);
        };
        // The last pass has no room to count up from the one before.
        for (const Score most : {Score{100}, Score{100}, Score{1} << 46, Score{1} << 46}) {
            table.startPass(most);
            int known = 0;
            for (std::uint64_t wall = 1; wall <= 4000; ++wall) {
                QVERIFY(admit(wall, most - 1));
                QVERIFY(!admit(wall, most - 1) && admit(wall, most) && !admit(wall, 0));
                table.countVisits(1);
            }
            for (std::uint64_t wall = 4000; wall > 0; --wall)
                known += admit(wall, most) ? 0 : 1;
            QVERIFY(known > 1500);
        }
    }

    void littleMemoryCostsOnlyTime() {
        const Wall wall = seededWall(5, 4, 4, 3);
        const Score best = test::Exhaustive(Rules::Olympiad).best(wall);
        for (std::size_t memory = 256; memory < 1 << 20; memory *= 2)
            QCOMPARE(provenAlone(wall, Rules::Olympiad, core::bestInstructionSet(), memory), best);
    }

    void provesPartCAndWallsWithNothingToChoose() {
        for (const auto& [wall, best] :
             {std::pair(formulaWall(6, 4), 6480), {distinctWall(50), 2500}, {Wall(), 0}}) {
            const Solution solution = solve(wall, Rules::Olympiad, {});
            QCOMPARE(solution.score, best);
            QVERIFY(solution.optimal());
        }
        QCOMPARE(solve(readWall("12\n21"), Rules::SameGame, {}).bound, 0);
    }

    void aFullWallWithOneMoveIsProvenInFewNodes() {
        const Wall wall = filledWall(16, 16, [](Cell cell) {
            return cell.row == 15 && cell.column == 0 ? 4 : (cell.row + cell.column) % 5;
        });
        SearchLimits limits;
        limits.threads = 1;
        limits.nodes = 5000;
        const Solution solution = solve(wall, Rules::SameGame, limits);
        QCOMPARE(solution.moves.size(), 1U);
        QVERIFY(solution.optimal());
    }

    void provesThePublicBestScores() {
        MOHREH_NEED_DATA();
        int walls = 0;
        for (QByteArray line :
             test::contentsOf(test::dataPath("wall/best-scores.tsv")).split('\n')) {
            const auto fields = line.replace('/', '\n').split('\t');
            if (fields.last().toInt() == 0)
                continue;
            const Wall wall = readWall(fields.first().toStdString());
            QCOMPARE(provenAlone(wall, Rules::Olympiad, core::bestInstructionSet(), 64 << 20),
                     fields.last().toInt());
            QCOMPARE(solve(wall, Rules::Olympiad, {}).bound, fields.last().toInt());
            ++walls;
        }
        QCOMPARE(walls, 37);
    }

    void valuesAndReviewAreExactOnSmallWalls() {
        for (const Rules rules : allRules) {
            const Wall start = seededWall(4, 4, 3, 5);
            test::Exhaustive exact(rules);
            const auto valueOf = [&](Wall wall, Cell cell) {
                const Score points = *play(wall, rules, cell);
                return points + exact.best(wall);
            };
            std::vector<MoveValue> values;
            valueMoves(start, rules, {}, {}, [&](const auto& known) { values = known; });
            QVERIFY(values.size() > 1);
            for (const auto& [cell, value] : values)
                QVERIFY(value.proven && value.points == valueOf(start, cell));

            SearchLimits idle;
            idle.nodes = 0;
            const auto moves = solve(start, rules, idle).moves;
            const auto costs = reviewGame(start, rules, moves, {}, {}, [](double) {});
            QCOMPARE(costs.size(), moves.size());
            Wall wall = start;
            for (std::size_t index = 0; index < moves.size(); ++index) {
                QVERIFY(costs[index].proven);
                QCOMPARE(costs[index].cost, exact.best(wall) - valueOf(wall, moves[index]));
                QCOMPARE(valueOf(wall, costs[index].best), exact.best(wall));
                play(wall, rules, moves[index]);
            }
        }
    }
};

MOHREH_SUITE(ProofTest)
#include "proof_test.moc"
