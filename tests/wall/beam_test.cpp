#include "support/exhaustive.h"
#include "wall/beam/beam.h"
#include "wall/search/solver.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

Wall unpacked(const PackedWall& packed) {
    std::vector<std::vector<Colour>> stacks(PackedWall::side);
    for (int column = 0; column < PackedWall::side; ++column) {
        for (int row = 0; row < PackedWall::side && packed.codeAt({row, column}) != 0; ++row)
            stacks[column].push_back(packed.codeAt({row, column}));
        if (stacks[column].empty())
            break;
    }
    return Wall(std::move(stacks));
}

PackedWall randomPacked(std::mt19937_64& random) {
    const auto upTo = [&](int most) { return 1 + static_cast<int>(random() % most); };
    const int width = upTo(16);
    return *PackedWall::from(test::raggedWall(random, width, 16, upTo(20 * width), upTo(7)));
}

SearchLimits repeatable(std::uint64_t nodes) {
    SearchLimits limits;
    limits.threads = 1;
    limits.nodes = nodes;
    return limits;
}

} // namespace

class BeamTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeWallGathersASecondColour() {
        const Wall wall = seededWall(50, 50, 4, 1);
        std::vector<Score> cubes;
        for (const auto& [colour, count] : wall.colourCounts())
            cubes.push_back(moveScore(Rules::Olympiad, count));
        std::ranges::sort(cubes, std::greater());
        SearchLimits limits;
        limits.threads = 1;
        limits.nodes = 1'000'000;
        QVERIFY(solve(wall, Rules::Olympiad, limits).score > cubes[0] + cubes[1] / 10);
    }
    void kernelsPlayAsThePlainWallDoes() {
        std::mt19937_64 random(1);
        Successors successors{};
        for (int trial = 0; trial < 600; ++trial) {
            const Kernel& kernel =
                trial % 2 == 0 ? portableKernel : kernelFor(core::bestInstructionSet());
            const Rules rules = allRules[trial % allRules.size()];
            const PackedWall packed = randomPacked(random);
            const Wall wall = unpacked(packed);
            std::map<Cell, Wall> expected;
            for (const auto& component : wall.components()) {
                if (Wall next = wall; play(next, rules, component.front()))
                    expected[component.front()] = next;
            }
            std::map<Cell, Wall> found;
            for (const Successor& next :
                 std::span(successors.data(), kernel.expand(packed, rules, 0, successors))) {
                found[PackedWall::cellOf(next.bit)] = unpacked(next.wall);
                QCOMPARE(next.bricks, wall.brickCount() - next.wall.brickCount());
                QCOMPARE(kernel.after(packed, next.bit), next.wall);
            }
            QCOMPARE(found, expected);
        }
    }

    void kernelsJudgeAlike() {
        std::mt19937_64 random(2);
        const Kernel& fast = kernelFor(core::bestInstructionSet());
        for (int trial = 0; trial < 2000; ++trial) {
            const Rules rules = allRules[trial % allRules.size()];
            const PackedWall packed = randomPacked(random);
            Features slowView{};
            Features fastView{};
            const Prospect prospect = portableKernel.describe(packed, rules, slowView);
            QCOMPARE(fast.describe(packed, rules, fastView).bound, prospect.bound);
            QCOMPARE(prospect.over, isOver(unpacked(packed), rules));
            if (prospect.over) {
                QCOMPARE(prospect.bound, endScore(unpacked(packed), rules));
                continue;
            }
            QCOMPARE(fastView.inputs, slowView.inputs);
            const float gap = fast.estimate(networkFor(rules), fastView) -
                              portableKernel.estimate(networkFor(rules), slowView);
            QVERIFY(std::abs(gap) < 0.1 + 1e-3 * prospect.bound);
        }
    }

    void aBeamWideEnoughIsExhaustive() {
        std::mt19937_64 random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const Rules rules = allRules[trial % allRules.size()];
            const Wall wall = test::raggedWall(random, 4, 4, 13, 3);
            const auto line =
                runBeam(*PackedWall::from(wall),
                        {kernelFor(core::bestInstructionSet()), networkFor(rules), rules, 2000});
            QCOMPARE(line->score, test::Exhaustive(rules).best(wall));
            QCOMPARE(replay(wall, rules, line->moves).score, line->score);
        }
    }

    void theLearnedWeightsBeatNone() {
        for (const Rules rules : allRules) {
            const auto total = [&](const Network& network) {
                Score sum = 0;
                for (int seed = 0; seed < 6; ++seed) {
                    sum += runBeam(*PackedWall::from(seededWall(12, 12, 4, seed)),
                                   {kernelFor(core::bestInstructionSet()), network, rules, 2})
                               ->score;
                }
                return sum;
            };
            QVERIFY2(total(networkFor(rules)) > total(Network{}) * 3 / 2,
                     std::string(nameOf(rules)).c_str());
        }
    }

    void anyWallGetsAWholeLineThatImproves() {
        for (const Rules rules : {Rules::Olympiad, Rules::SameGame}) {
            for (const Wall& wall : {seededWall(15, 15, 5, 1), seededWall(50, 50, 4, 1),
                                     seededWall(12, 12, 9, 1), seededWall(100, 3, 3, 1)}) {
                const Solution first = solve(wall, rules, repeatable(0));
                const Solution later = solve(wall, rules, repeatable(60'000));
                for (const Solution& solution : {first, later}) {
                    const Replay check = replay(wall, rules, solution.moves);
                    QVERIFY(check.over && check.score == solution.score &&
                            solution.score <= solution.bound);
                }
                QVERIFY(later.score > first.score);
            }
        }
    }

    void aSeedAndANodeCountRepeat() {
        const Wall wall = seededWall(20, 15, 4, 1);
        SearchLimits limits = repeatable(50'000);
        const Solution first = solve(wall, Rules::Tatham2, limits);
        QCOMPARE(solve(wall, Rules::Tatham2, limits).moves, first.moves);
        limits.seed = 1;
        QVERIFY(solve(wall, Rules::Tatham2, limits).moves != first.moves);
    }
};

QTEST_APPLESS_MAIN(BeamTest)
#include "beam_test.moc"
