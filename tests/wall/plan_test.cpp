#include "support/exhaustive.h"
#include "support/suite.h"
#include "wall/proof/plan_stack.h"
#include "wall/search/solver.h"
#include "wall/wall_text.h"

#include <QTest>

#include <numeric>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

struct AnyBoard {
    using Bits = CellSet;
};

bool isOneComponent(const std::vector<Column>& columns, int rows) {
    std::vector<std::vector<Colour>> stacks;
    for (const Column column : columns) {
        auto& stack = stacks.emplace_back();
        for (int row = 0; row < rows; ++row)
            stack.push_back(column >> row & 1);
    }
    const Wall wall(stacks);
    return std::ranges::count_if(wall.components(), [&](const auto& component) {
               return wall.at(component.front()) == 1;
           }) == 1;
}

void listAll(PlanList& list, bool goOn = true) {
    while (!list.isReady())
        list.listSome([goOn](std::uint64_t) { return goOn; });
}

// Whether the plans above the floor let a walker play these moves.
bool isAllowed(Wall wall, std::span<const Cell> moves, Score floor) {
    const RankedColours colours(wall);
    PlanList list(colours, floor, 1024 << 20, 1);
    listAll(list);
    if (!list.isWhole())
        throw std::logic_error("too many plans");
    PlanStack<AnyBoard> plans;
    plans.reset(&list);

    auto stacks = wall.stacks();
    for (int column = 0; column < wall.width(); ++column)
        std::iota(stacks[column].begin(), stacks[column].end(), column * colours.rows);
    Wall names(stacks);
    CellSet left = colours.allBricks;
    for (const Cell move : moves) {
        const std::vector<Cell> cells = wall.component(move);
        CellSet after = left;
        for (const Cell cell : cells)
            after &= ~(CellSet{1} << static_cast<int>(names.at(cell)));
        if (!plans.allows(left, after, floor))
            return false;
        plans.push(left, after, floor);
        left = after;
        wall.remove(cells);
        names.remove(cells);
    }
    return true;
}

std::vector<Cell> randomLine(Wall wall, std::mt19937_64& random) {
    std::vector<Cell> moves;
    while (!wall.empty()) {
        const auto components = wall.components();
        moves.push_back(components[random() % components.size()].front());
        play(wall, Rules::Olympiad, moves.back());
    }
    return moves;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void theScanAgreesWithFloodFilling() {
        std::mt19937_64 random(1);
        int joined = 0;
        for (int rows = 1; rows <= mostPlanRows; ++rows) {
            ComponentScan scan(rows);
            for (int trial = 0; trial < 400; ++trial) {
                std::vector<Column> columns(1 + random() % 8);
                ComponentScan::State state = ComponentScan::notBegun;
                for (Column& column : columns) {
                    for (int more = random() % 12 == 0 ? 0 : 1 + trial % 3; more > 0; --more)
                        column |= random() % (1U << rows);
                    state = scan.after(state, column);
                }
                QCOMPARE(scan.isOneComponent(state), isOneComponent(columns, rows));
                joined += scan.isOneComponent(state) ? 1 : 0;
            }
        }
        QVERIFY(joined > 1000 && joined < 3800);
    }

    void anyLineFollowsAPlanAtItsOwnScore() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 700; ++trial) {
            const Wall wall = test::raggedWall(random, 1 + trial % 11, mostPlanRows - 1,
                                               10 + trial % 13, 2 + trial % 4);
            if (!RankedColours::suits(wall))
                continue;
            const auto moves = randomLine(wall, random);
            QVERIFY2(isAllowed(wall, moves, replay(wall, Rules::Olympiad, moves).score - 1),
                     writeWall(wall).c_str());
        }
    }

    // On walls that are too large for exhaustive search.
    void aGoodLineFollowsAPlanAtItsOwnScoreAndNoHigher() {
        SearchLimits limits;
        limits.threads = 1;
        limits.nodes = 10'000;
        for (int seed = 0; seed < 60; ++seed) {
            const int width = 4 + seed % 9;
            const Wall wall = seededWall(width, 42 / width, 2 + seed % 5, seed);
            const Solution line = solve(wall, Rules::Olympiad, limits);
            QVERIFY2(isAllowed(wall, line.moves, line.score - 1), writeWall(wall).c_str());
            QVERIFY2(!isAllowed(wall, line.moves, line.score), writeWall(wall).c_str());
        }
    }

    void theManualsExampleHoldsTwoColoursApart() {
        const RankedColours colours(readWall("1 2 1 2\n1 2 1 2\n1 2 1 2"));
        PlanList list(colours, 270, 64 << 20, 1);
        listAll(list);
        QVERIFY(list.isWhole() && list.plans().empty());
        PlanList lower(colours, 269, 64 << 20, 1);
        listAll(lower);
        QVERIFY(!lower.plans().empty());
    }

    void aListThatIsCutShortSaysSo() {
        const RankedColours colours(seededWall(5, 5, 4, 1));
        const Score floor = colours.cubes / 2;
        PlanList roomy(colours, floor, 64 << 20, 1);
        listAll(roomy);
        QVERIFY(roomy.isWhole());

        PlanList cramped(colours, floor, 4096, 1);
        listAll(cramped);
        QVERIFY(!cramped.isWhole());

        PlanList stopped(colours, floor, 64 << 20, 1);
        listAll(stopped, false);
        QVERIFY(!stopped.isWhole());
    }
};

MOHREH_SUITE(PlanTest)
#include "plan_test.moc"
