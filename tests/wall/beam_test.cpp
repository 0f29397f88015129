#include "support/exhaustive.h"
#include "support/suite.h"
#include "wall/beam/beam.h"
#include "wall/beam/pool.h"
#include "wall/search/named_wall.h"
#include "wall/search/solver.h"

#include <QTest>

#include <set>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

template <class Packed>
Wall unpacked(const Packed& packed) {
    std::vector<std::vector<Colour>> stacks(Packed::columns);
    for (int column = 0; column < Packed::columns; ++column) {
        for (int row = 0; row < Packed::rows && packed.codeAt({row, column}) != 0; ++row)
            stacks[column].push_back(packed.codeAt({row, column}));
        if (stacks[column].empty())
            break;
    }
    return Wall(std::move(stacks));
}

template <class Packed>
Packed randomPacked(std::mt19937_64& random) {
    const auto upTo = [&](int most) { return 1 + static_cast<int>(random() % most); };
    const int width = upTo(Packed::columns);
    return *Packed::from(test::raggedWall(random, width, Packed::rows,
                                          upTo((Packed::rows + 4) * width), upTo(Packed::colours)));
}

// Each that this processor has, in turn.
template <class Packed>
const Kernel<Packed>& kernelOfTrial(int trial) {
    const int sets = static_cast<int>(core::bestInstructionSet()) + 1;
    return kernelFor<Packed>(static_cast<core::InstructionSet>(trial % sets));
}

SearchLimits repeatable(std::uint64_t nodes) {
    SearchLimits limits;
    limits.threads = 1;
    limits.nodes = nodes;
    return limits;
}

template <class Packed>
void verifyKernelsPlayAsThePlainWallDoes() {
    std::mt19937_64 random(1);
    Successors<Packed> successors{};
    for (int trial = 0; trial < 600; ++trial) {
        const Kernel<Packed>& kernel = kernelOfTrial<Packed>(trial);
        const Rules rules = allRules[trial % allRules.size()];
        const Packed packed = randomPacked<Packed>(random);
        const Wall wall = unpacked(packed);
        std::map<Cell, Wall> expected;
        for (const auto& component : wall.components()) {
            if (Wall next = wall; play(next, rules, component.front()))
                expected[component.front()] = next;
        }
        std::map<Cell, Wall> found;
        for (const Successor<Packed>& next : std::span(
                 successors.data(), kernel.expand(packed, rules, 0, allColumns, successors))) {
            found[cellOfBit(next.bit)] = unpacked(next.wall);
            QCOMPARE(next.bricks, wall.brickCount() - next.wall.brickCount());
            QCOMPARE(kernel.after(packed, next.bit), next.wall);
        }
        QCOMPARE(found, expected);
    }
}

template <class Packed>
void verifyAWindowHasTheMovesThatReachIntoIt() {
    std::mt19937_64 random(4);
    Successors<Packed> successors{};
    for (int trial = 0; trial < 400; ++trial) {
        const Kernel<Packed>& kernel = kernelOfTrial<Packed>(trial);
        const Packed packed = randomPacked<Packed>(random);
        const Wall wall = unpacked(packed);
        const ColumnSet columns = ColumnSet{7} << random() % (Packed::columns - 2);
        std::multiset<std::vector<std::vector<Colour>>> all;
        decltype(all) inside;
        for (const auto& component : wall.components()) {
            Wall next = wall;
            if (!play(next, Rules::SameGame, component.front()))
                continue;
            all.insert(next.stacks());
            if (std::ranges::any_of(component,
                                    [=](Cell cell) { return (columns >> cell.column & 1) != 0; }))
                inside.insert(next.stacks());
        }
        decltype(all) found;
        const int count = kernel.expand(packed, Rules::SameGame, 0, columns, successors);
        for (const Successor<Packed>& next : std::span(successors.data(), count)) {
            found.insert(unpacked(next.wall).stacks());
            QCOMPARE(kernel.after(packed, next.bit), next.wall);
        }
        QVERIFY(found == (inside.empty() ? all : inside));
    }
}

template <class Packed>
void verifyTheComponentSizesAreThoseOfThePlainWall() {
    std::mt19937_64 random(5);
    for (int trial = 0; trial < 400; ++trial) {
        const Packed packed = randomPacked<Packed>(random);
        const Wall wall = unpacked(packed);
        Features features{};
        kernelOfTrial<Packed>(trial).describe(packed, Rules::Olympiad, features);
        std::vector<std::pair<int, Colour>> ranked;
        for (const auto& [colour, count] : wall.colourCounts())
            ranked.emplace_back(count, colour);
        std::ranges::sort(ranked, std::greater());
        for (int rank = 0; rank < std::min<int>(2, std::ssize(ranked)); ++rank) {
            int largest = 0;
            for (const auto& cells : wall.components()) {
                if (wall.at(cells.front()) == ranked[rank].second && cells.size() > 2)
                    largest = std::max(largest, static_cast<int>(cells.size()));
            }
            QCOMPARE(features.inputs[Features::count - 8 + 2 * rank],
                     std::sqrt(static_cast<float>(ranked[rank].first - largest)));
        }
    }
}

template <class Packed>
void verifyKernelsJudgeAlike() {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const Kernel<Packed>& fast = kernelOfTrial<Packed>(trial);
        const Rules rules = allRules[trial % allRules.size()];
        const Packed packed = randomPacked<Packed>(random);
        Features slowView{};
        Features fastView{};
        const Prospect prospect =
            kernelFor<Packed>(core::InstructionSet::Portable).describe(packed, rules, slowView);
        QCOMPARE(fast.describe(packed, rules, fastView).bound, prospect.bound);
        QCOMPARE(prospect.over, isOver(unpacked(packed), rules));
        if (prospect.over) {
            QCOMPARE(prospect.bound, endScore(unpacked(packed), rules));
            continue;
        }
        QCOMPARE(fastView.inputs, slowView.inputs);
        QCOMPARE(fastView.inputs[0],
                 std::sqrt(static_cast<float>(rankedCodes(unpacked(packed))[0].bricks)));
        std::array<RunHashes<Packed>, 2> hashes{};
        fast.hashRuns(packed, hashes[0]);
        kernelFor<Packed>(core::InstructionSet::Portable).hashRuns(packed, hashes[1]);
        QVERIFY(hashes[0] == hashes[1]);
        const float gap =
            fast.estimate(networkFor(rules), fastView) -
            kernelFor<Packed>(core::InstructionSet::Portable).estimate(networkFor(rules), slowView);
        QVERIFY(std::abs(gap) < 0.1 + 1e-3 * prospect.bound);
    }
}

} // namespace

class BeamTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeWallGathersASecondColour() {
        // On one wall, the share that is gathered is anything from none to a fifth.
        Score gained = 0;
        Score secondCubes = 0;
        for (const int seed : {1, 2, 3, 4}) {
            const Wall wall = seededWall(50, 50, 4, seed);
            const std::vector<CodeCount> codes = rankedCodes(wall);
            gained += solve(wall, Rules::Olympiad, repeatable(1'000'000)).score -
                      moveScore(Rules::Olympiad, codes[0].bricks);
            secondCubes += moveScore(Rules::Olympiad, codes[1].bricks);
        }
        QVERIFY(gained > secondCubes / 25);
    }

    void kernelsPlayAsThePlainWallDoes() {
        verifyKernelsPlayAsThePlainWallDoes<PackedWall>();
        verifyKernelsPlayAsThePlainWallDoes<WidePackedWall>();
        verifyKernelsPlayAsThePlainWallDoes<LongPackedWall>();
        verifyKernelsPlayAsThePlainWallDoes<TallPackedWall>();
    }

    void aWindowHasTheMovesThatReachIntoIt() {
        verifyAWindowHasTheMovesThatReachIntoIt<PackedWall>();
        verifyAWindowHasTheMovesThatReachIntoIt<WidePackedWall>();
        verifyAWindowHasTheMovesThatReachIntoIt<LongPackedWall>();
        verifyAWindowHasTheMovesThatReachIntoIt<TallPackedWall>();
    }

    void theComponentSizesAreThoseOfThePlainWall() {
        verifyTheComponentSizesAreThoseOfThePlainWall<PackedWall>();
        verifyTheComponentSizesAreThoseOfThePlainWall<WidePackedWall>();
        verifyTheComponentSizesAreThoseOfThePlainWall<LongPackedWall>();
        verifyTheComponentSizesAreThoseOfThePlainWall<TallPackedWall>();
    }

    void aPoolKeepsWhatASortWould() {
        std::mt19937_64 random(7);
        for (int trial = 0; trial < 300; ++trial) {
            Pool pool;
            std::vector<float> values(2 + random() % 3000);
            for (float& value : values) {
                value = static_cast<float>(random() % (1U << (1 + trial % 24))) / 8;
                pool.candidates.push_back({value, 0, 0, 0, {}});
            }
            std::ranges::sort(values, std::greater());
            const std::size_t count = 1 + random() % (values.size() - 1);
            pool.keepBest(count);
            QCOMPARE(pool.threshold, values[count]);
            std::ranges::sort(pool.candidates, std::greater(), &Candidate::value);
            QVERIFY(std::ranges::equal(pool.candidates, std::span(values).first(count), {},
                                       &Candidate::value));
        }
    }

    void aSplitLineCanBeCompleted() {
        std::mt19937_64 random(6);
        std::size_t movedUp = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const Rules rules = allRules[trial % allRules.size()];
            const Wall start = seededWall(12, 8, 4, trial);
            std::vector<Bricks> moves;
            NamedWall played(start);
            while (!isOver(played.wall(), rules)) {
                const auto components = played.wall().components();
                const auto& cells = components[random() % components.size()];
                if (std::ssize(cells) >= smallestMove(rules))
                    moves.push_back(played.play(cells.front()));
            }
            const Bricks window = NamedWall::ofColumns(trial % 10, trial % 10 + 2);
            SplitLine split = splitLine(start, rules, moves, window);
            const Replay kept = replay(start, rules, split.kept);
            QCOMPARE(kept.wall, split.wall.wall());
            QCOMPARE(kept.score - (kept.over ? endScore(kept.wall, rules) : 0), split.points);
            movedUp += split.kept.size();
            for (const Bricks& move : moves) {
                const bool isPutOff = (move & split.putOff).any();
                QVERIFY(isPutOff || (move & window).none());
                QCOMPARE(split.wall.play(move).has_value(), isPutOff);
            }
            QCOMPARE(split.wall.wall(), played.wall());
        }
        QVERIFY(movedUp > 300);
    }

    void guessesSpareTheNetworkMostOfItsWork() {
        static std::uint64_t estimates = 0;
        Kernel<PackedWall> counting = kernelFor<PackedWall>(core::bestInstructionSet());
        counting.estimate = [](const Network& network, const Features& features) {
            ++estimates;
            return kernelFor<PackedWall>(core::bestInstructionSet()).estimate(network, features);
        };
        const Wall wall = seededWall(15, 15, 5, 1);
        const auto estimatesWith = [&](MoveEffects* effects) {
            const auto line = runBeam(*PackedWall::from(wall), counting,
                                      {.network = networkFor(Rules::SameGame),
                                       .rules = Rules::SameGame,
                                       .width = 10,
                                       .effects = effects});
            const bool isTrue = replay(wall, Rules::SameGame, line->moves).score == line->score;
            return std::pair(isTrue, std::exchange(estimates, 0));
        };
        MoveEffects effects(1 << 14);
        const auto [guessedIsTrue, guessed] = estimatesWith(&effects);
        const auto [plainIsTrue, plain] = estimatesWith(nullptr);
        QVERIFY(guessedIsTrue && plainIsTrue && 2 * guessed < plain);
    }

    void kernelsJudgeAlike() {
        verifyKernelsJudgeAlike<PackedWall>();
        verifyKernelsJudgeAlike<WidePackedWall>();
        verifyKernelsJudgeAlike<LongPackedWall>();
        verifyKernelsJudgeAlike<TallPackedWall>();
    }

    void aBeamWideEnoughIsExhaustive() {
        std::mt19937_64 random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const Rules rules = allRules[trial % allRules.size()];
            const Wall wall = test::raggedWall(random, 4, 4, 13, 3);
            const auto line =
                runBeam(wall, core::bestInstructionSet(), {networkFor(rules), rules, 2000});
            QCOMPARE(line->score, test::Exhaustive(rules).best(wall));
            QCOMPARE(replay(wall, rules, line->moves).score, line->score);
        }
    }

    void theLearnedWeightsBeatNone() {
        for (const Rules rules : allRules) {
            const auto total = [&](const Network& network) {
                Score sum = 0;
                for (int seed = 0; seed < 6; ++seed) {
                    sum += runBeam(seededWall(12, 12, 4, seed), core::bestInstructionSet(),
                                   {network, rules, 2})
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

    void aWallPastSixteenColumnsOrRowsStillGetsTheBeam() {
        for (const auto& [width, height, percent] :
             {std::tuple(18, 15, 100), {18, 18, 85}, {40, 10, 60}}) {
            Score total = 0;
            Score commonestWhole = 0;
            for (const int seed : {1, 2, 3}) {
                const Wall wall = seededWall(width, height, 4, seed);
                total += solve(wall, Rules::SameGame, repeatable(200'000)).score;
                commonestWhole += moveScore(Rules::SameGame, rankedCodes(wall).front().bricks);
            }
            QVERIFY2(total > commonestWhole * percent / 100,
                     qPrintable(QString("%1 %2").arg(total).arg(commonestWhole)));
        }
    }

    void aKnownLineIsNeverMadeWorse() {
        for (const Rules rules : allRules) {
            for (const auto& [width, height] : {std::pair(7, 7), {14, 12}, {20, 12}, {12, 20}}) {
                const Wall wall = seededWall(width, height, 4, 3);
                const Solution good = solve(wall, rules, repeatable(20'000));
                // The first is not legal, and the second stops short.
                const std::array known{std::vector<Cell>{{40, 40}},
                                       std::vector(good.moves.begin(), good.moves.begin() + 2),
                                       good.moves};
                Score least = good.score;
                const Solution again =
                    improve(wall, rules, known, repeatable(2000), {},
                            [&](const Solution& soFar) { least = std::min(least, soFar.score); });
                QCOMPARE(least, good.score);
                QVERIFY(again.score >= good.score);
                QCOMPARE(replay(wall, rules, again.moves).score, again.score);
            }
        }
    }

    void aSeedAndANodeCountRepeat() {
        for (const Wall& wall : {seededWall(20, 15, 4, 1), seededWall(15, 15, 4, 1)}) {
            SearchLimits limits = repeatable(50'000);
            const Solution first = solve(wall, Rules::Tatham2, limits);
            QCOMPARE(solve(wall, Rules::Tatham2, limits).moves, first.moves);
            limits.seed = 1;
            QVERIFY(solve(wall, Rules::Tatham2, limits).moves != first.moves);
        }
    }
};

MOHREH_SUITE(BeamTest)
#include "beam_test.moc"
