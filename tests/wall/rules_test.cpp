#include "support/exhaustive.h"
#include "support/public_data.h"
#include "support/suite.h"
#include "wall/clearable.h"
#include "wall/robot/robot.h"
#include "wall/search/grid.h"
#include "wall/wall_text.h"

using namespace mohreh;
using namespace mohreh::wall;
using Part = RobotTask::Part;

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void clearableDealsAreClearedByThePlainRules() {
        for (const auto& [width, height] :
             {std::pair(2, 2), {3, 3}, {5, 5}, {2, 9}, {15, 10}, {15, 15}}) {
            for (const Colour colours : {1, 2, 3, 5, 40}) {
                for (std::uint64_t seed = 0; seed < 10; ++seed) {
                    const auto [deal, moves] = clearableWall(width, height, colours, seed);
                    QCOMPARE(deal.width(), width);
                    QCOMPARE(deal.height(), height);
                    QCOMPARE(deal.brickCount(), width * height);
                    QVERIFY(deal.colourCounts().rbegin()->first < colours);
                    const Replay game = replay(deal, Rules::SameGame, moves);
                    QVERIFY(game.played == moves.size() && game.wall.empty());
                }
            }
        }
        QVERIFY(clearableWall(15, 15, 5, 1).wall == clearableWall(15, 15, 5, 1).wall);
        QVERIFY(clearableWall(15, 15, 5, 1).wall != clearableWall(15, 15, 5, 2).wall);
        QCOMPARE(clearableWall(15, 15, 5, 1).wall.colourCounts().size(), 5U);
    }

    void bricksFallAndOnlyEmptyColumnsClose() {
        Wall wall = readWall("12\n32");
        QCOMPARE(play(wall, Rules::Olympiad, {1, 0}), 1);
        QCOMPARE(wall, readWall(".2\n32"));
        QCOMPARE(play(wall, Rules::Olympiad, {0, 0}), 1);
        QCOMPARE(wall, readWall("2\n2"));
        wall = readWall("123\n112");
        QCOMPARE(play(wall, Rules::Olympiad, {0, 1}), 27);
        QCOMPARE(wall, readWall(".3\n22"));
    }

    void eachRuleSetScoresItsOwnWay() {
        const std::vector<Cell> moves{{0, 0}};
        const auto scoreOf = [&](const char* text, Rules rules) {
            return replay(readWall(text), rules, moves).score;
        };
        QCOMPARE(scoreOf("11\n11", Rules::Olympiad), 64);
        QCOMPARE(scoreOf("11\n11", Rules::SameGame), 1004);
        QCOMPARE(scoreOf("11\n11", Rules::KSame), 1004);
        QCOMPARE(scoreOf("11\n11", Rules::Tatham1), 9);
        QCOMPARE(scoreOf("11\n11", Rules::Tatham2), 4);
        QCOMPARE(scoreOf("111123232423", Rules::SameGame), 4 - 4 - 1 - 1);
        QCOMPARE(scoreOf("111123232423", Rules::KSame), 4);
        QCOMPARE(replay(readWall("12"), Rules::KSame, moves).played, 0);
    }

    void thePublishedSolutionScores3215() {
        MOHREH_NEED_DATA();
        const QString folder = test::dataPath("wall/samegame-standard/");
        std::vector<Cell> moves;
        for (const QByteArray& line :
             test::contentsOf(folder + "published-solution-10.txt").trimmed().split('\n'))
            moves.push_back({line.split(' ').last().toInt(), line.split(' ').first().toInt()});
        const Wall wall = readWall(test::contentsOf(folder + "10.txt").toStdString());
        QCOMPARE(replay(wall, Rules::SameGame, moves).score, 3215);
    }

    void theRobotGivesTheProblemsAnswers() {
        const auto a = *runRobot({Part::A});
        QCOMPARE(decimal(a.statusSum), "3293533319877");
        QCOMPARE(a.steps, 2500);
        const auto b = *runRobot({Part::B});
        QCOMPARE(decimal(b.score), "8914");
        QCOMPARE(b.steps, 1934);
    }

    void sumsOutgrow64Bits() {
        // One move takes all 2^22 bricks.
        QCOMPARE(decimal(runRobot({Part::B, 2048, 1})->score), "73786976294838206464");
    }

    void theRobotAgreesWithThePlainWall() {
        for (const int size : {1, 2, 3, 7, 33, 58, 64, 65}) {
            for (const RobotTask task : {RobotTask{Part::A, size},
                                         {Part::B, size, 2},
                                         {Part::B, size, 5},
                                         {Part::B, size, 12},
                                         {Part::B, size, 4'000'000'000}}) {
                std::vector<RobotStep> steps;
                runRobot(task, {.step = [&](const RobotStep& step) { steps.push_back(step); }});
                Wall wall =
                    task.part == Part::A ? distinctWall(size) : formulaWall(size, task.colours);
                RobotTotals totals{0, statusOf(wall), 0};
                for (const RobotStep& step : steps) {
                    const std::uint64_t x =
                        ++totals.steps + (task.part == Part::B ? size * size : 0);
                    const Cell cell =
                        wall.cellOfNumber(static_cast<int>(problemRand(x, wall.brickCount())));
                    totals.score += *play(wall, Rules::Olympiad, cell);
                    totals.statusSum += statusOf(wall);
                    QCOMPARE(step.cell, cell);
                    QVERIFY(step.totals.score == totals.score &&
                            step.totals.statusSum == totals.statusSum);
                }
                QVERIFY(wall.empty());
            }
        }
    }

    void aStoppedRobotGivesNoTotals() {
        std::stop_source stop;
        QVERIFY(
            !runRobot({Part::A, 300}, {stop.get_token(), [&](double) { stop.request_stop(); }}));
    }

    void theGridAgreesWithThePlainWall() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 100; ++trial) {
            Grid grid(test::raggedWall(random, 1 + trial % 20, 20, 120, 2 + trial % 9));
            Grid::Marks marks(grid);
            std::vector<int> cells;
            for (Wall wall = grid.toWall(); !wall.empty();) {
                QCOMPARE(grid.hasMove(Rules::KSame), !isOver(wall, Rules::KSame));
                const Cell cell = wall.cellOfNumber(static_cast<int>(random() % wall.brickCount()));
                marks.clear();
                grid.flood(grid.indexOf(cell), marks, cells);
                grid.remove(cells);
                play(wall, Rules::Olympiad, cell);
                QCOMPARE(grid.toWall(), wall);
            }
        }
    }
};

MOHREH_SUITE(RulesTest)
#include "rules_test.moc"
