#include "support/exhaustive.h"
#include "support/suite.h"
#include "wall/proof/plan_finder.h"
#include "wall/proof/plan_list.h"
#include "wall/wall_text.h"

#include <QTest>

#include <bit>
#include <set>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

using Bricks = std::uint64_t;
using Outline = std::tuple<Bricks, int, std::array<std::uint8_t, 3>>;

Bricks bitOf(Cell cell) {
    return Bricks{1} << (8 * cell.column + cell.row);
}

bool isOneComponent(Bricks cells) {
    std::vector<std::vector<Colour>> stacks(8, std::vector<Colour>(8));
    for (int bit = 0; bit < 64; ++bit)
        stacks[bit / 8][bit % 8] = static_cast<Colour>(cells >> bit & 1);
    const Wall wall(stacks);
    return std::ranges::count_if(wall.components(), [&](const auto& component) {
               return wall.at(component.front()) == 1;
           }) == 1;
}

// Plays the easier rules out, a move at a time.
class PlainPlans {
public:
    explicit PlainPlans(const Wall& wall) : wall_(wall), colours_(wall) {
        play(colours_.allBricks, 0, {}, 0);
    }

    std::vector<Outline> above(Score floor) const {
        std::vector<Outline> plans;
        std::ranges::copy_if(plans_, std::back_inserter(plans),
                             [&](const Outline& plan) { return std::get<1>(plan) > floor; });
        return plans;
    }

private:
    struct Run {
        Bricks bricks = 0;
        Bricks cells = 0; // where they lie now
    };

    std::vector<Run> runsOf(Bricks standing) const {
        std::vector<Run> runs;
        for (int column = 0, place = 0; column < wall_.width(); ++column) {
            std::optional<Colour> below;
            int height = 0;
            for (int row = 0; row < 8; ++row) {
                if ((standing & bitOf({row, column})) == 0)
                    continue;
                if (std::exchange(below, wall_.at({row, column})) != wall_.at({row, column}))
                    runs.emplace_back();
                runs.back().bricks |= bitOf({row, column});
                runs.back().cells |= bitOf({height++, place});
            }
            place += height > 0 ? 1 : 0;
        }
        return runs;
    }

    void finish(Bricks standing, Bricks kept, std::array<std::uint8_t, 3> order) {
        Score ceiling = colours_.cubes;
        for (int rank = 0; rank < colours_.count; ++rank) {
            const Bricks colour = colours_.bricks[rank];
            kept |= (kept & colour) == 0 ? standing & colour : 0;
            if ((kept & colour) == 0)
                return;
            ceiling -= colours_.shortfall(rank, std::popcount(colour & ~kept));
        }
        plans_.emplace(kept, ceiling, order);
    }

    void play(Bricks standing, Bricks kept, std::array<std::uint8_t, 3> order, int moves) {
        if (moves == colours_.count - 1)
            return finish(standing, kept, order);
        if (!seen_.emplace(standing, kept, order).second)
            return;
        const std::vector<Run> runs = runsOf(standing);
        for (const Run& run : runs)
            play(standing & ~run.bricks, kept, order, moves);
        for (int rank = 0; rank < colours_.count; ++rank) {
            std::vector<Run> unions(1);
            for (const Run& run : runs) {
                if ((run.bricks & colours_.bricks[rank]) == 0 ||
                    (kept & colours_.bricks[rank]) != 0)
                    continue;
                for (const Run& other : std::vector(unions))
                    unions.push_back({run.bricks | other.bricks, run.cells | other.cells});
            }
            order[moves] = static_cast<std::uint8_t>(rank);
            for (const auto& [bricks, cells] : unions) {
                if (cells != 0 && joins(cells))
                    play(standing & ~bricks, kept | bricks, order, moves + 1);
            }
        }
    }

    bool joins(Bricks cells) {
        if (!joined_.contains(cells))
            joined_[cells] = isOneComponent(cells);
        return joined_[cells];
    }

    Wall wall_;
    RankedColours colours_;
    std::map<Bricks, bool> joined_;
    std::set<std::tuple<Bricks, Bricks, std::array<std::uint8_t, 3>>> seen_;
    std::set<Outline> plans_;
};

void listAll(PlanList& list) {
    while (!list.isReady())
        list.listSome([](std::uint64_t) { return true; });
}

std::vector<Outline> plansAbove(const Wall& wall, Score floor) {
    const RankedColours colours(wall);
    PlanList list(colours, floor, 64 << 20);
    listAll(list);
    std::vector<Outline> plans;
    for (const Plan& plan : list.plans())
        plans.emplace_back(plan.kept, plan.ceiling, plan.order);
    std::ranges::sort(plans);
    return plans;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void theScanAgreesWithFloodFilling() {
        std::mt19937_64 random(1);
        const ComponentScan& scan = ComponentScan::instance();
        int joined = 0;
        for (int trial = 0; trial < 4000; ++trial) {
            Bricks cells = random();
            for (int more = trial % 3; more > 0; --more)
                cells |= random();
            cells = cells << 8 * (trial / 3 % 8) >> 8 * (trial / 24 % 8);
            cells &= trial % 5 == 0 ? ~(Bricks{0xFF} << 24) : ~Bricks{0};
            ComponentScan::State state = ComponentScan::notBegun;
            for (int column = 0; column < 8; ++column)
                state = scan.after(state, inColumn(cells, column));
            QCOMPARE(scan.isOneComponent(state), isOneComponent(cells));
            joined += scan.isOneComponent(state) ? 1 : 0;
        }
        QVERIFY(joined > 1000 && joined < 3000);
    }

    void theListAgreesWithPlayingTheEasierRulesOut() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 120; ++trial) {
            const Wall wall = test::raggedWall(random, 1 + trial % 7, 8, 10, 2 + trial % 4);
            if (wall.colourCounts().size() < 2)
                continue;
            const PlainPlans plain(wall);
            for (const int percent : {0, 40, 60, 80, 95}) {
                const Score floor = RankedColours(wall).cubes * percent / 100;
                QVERIFY2(plansAbove(wall, floor) == plain.above(floor), writeWall(wall).c_str());
            }
        }
    }

    void theManualsExampleHoldsTwoColoursApart() {
        const Wall wall = readWall("1 2 1 2");
        QVERIFY(plansAbove(wall, 10).empty());
        QCOMPARE(plansAbove(wall, 9).size(), 6U);
    }

    void aListThatIsCutShortSaysSo() {
        const RankedColours colours(seededWall(5, 5, 4, 1));
        const Score floor = colours.cubes / 2;
        PlanList roomy(colours, floor, 64 << 20);
        listAll(roomy);
        QVERIFY(roomy.isWhole());

        PlanList cramped(colours, floor, 4096);
        listAll(cramped);
        QVERIFY(!cramped.isWhole());

        PlanList stopped(colours, floor, 64 << 20);
        while (!stopped.isReady())
            stopped.listSome([](std::uint64_t) { return false; });
        QVERIFY(!stopped.isWhole());
    }
};

MOHREH_SUITE(PlanTest)
#include "plan_test.moc"
