#include "othello/search/best_first/best_first.h"
#include "othello/search/searcher.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

int plainLead(const Position& position) {
    if (position.moves() == 0)
        return position.isOver() ? position.finalLead() : -plainLead(position.passed());
    int best = -64;
    for (const Square square : each(position.moves()))
        best = std::max(best, -plainLead(position.after(square)));
    return best;
}

bool isLegal(const Position& position, Square move) {
    return move == pass ? position.moves() == 0 : (position.moves() & only(move)) != 0;
}

} // namespace

class BestFirstTest : public QObject {
    Q_OBJECT

private slots:
    void aPositionIsWorthTheSoftMaximumOfItsMoves() {
        std::mt19937_64 random(1);
        MoveTable table(1 << 20);
        BestFirst search(*worker_, table, {{2, 0.5F}, {3, 1}});
        for (int trial = 0; trial < 200; ++trial) {
            MoveValues node = search.nodeOf(test::playedPosition(random, 15 + trial % 40));
            const auto outlook = search.grow(node, 1 + trial);
            const double best = std::ranges::max(node.values);
            double total = 0;
            for (const Value value : node.values)
                total += std::exp((value - best) / outlook.spread);
            const double plain =
                std::min<double>(bestValue, best + outlook.spread * std::log(total));
            QVERIFY(std::abs(outlook.value - plain) <= 0.07 * outlook.spread);
            QVERIFY(node.size > trial);
            QVERIFY(node.over || node.size == std::reduce(node.sizes.begin(), node.sizes.end(), 1));
        }
    }

    void aNewPositionsOwnEstimateCountsByItsShare() {
        std::mt19937_64 random(5);
        MoveTable table(1 << 16);
        BestFirst without(*worker_, table, {{2, 0.5F}, {3, 1}});
        const BestFirst with(*worker_, table, {{2, 0.5F}, {3, 1}, 0.25F});
        for (int trial = 0; trial < 50; ++trial) {
            const Position position = test::playedPosition(random, 50);
            const MoveValues node = without.nodeOf(position);
            const double estimate = shippedNetwork().infer(Features::of(position));
            const double mixed = 0.75 * without.outlookOf(node).value + 0.25 * estimate;
            QVERIFY(std::abs(with.outlookOf(node).value - mixed) < 0.1);
        }
    }

    // The smaller table forgets most of what it is told.
    void aShortEndingComesOutAsByMinimax() {
        std::mt19937_64 random(2);
        for (const int bytes : {1 << 22, 1 << 16}) {
            MoveTable table(bytes);
            BestFirst search(*worker_, table, {{0.1F, 0.05F}, {8, 8}});
            for (int trial = 0; trial < 60; ++trial) {
                const Position position = trial % 2 == 0
                                              ? test::playedPosition(random, trial % 7)
                                              : test::scatteredPosition(random, trial % 7);
                MoveValues node = search.nodeOf(position);
                const auto outlook = search.grow(node, 20'000);
                const int lead = plainLead(position);
                QVERIFY(std::abs(outlook.value / perDisc - static_cast<float>(lead)) < 0.5F);
                QCOMPARE(-plainLead(position.after(bestMoveOf(node).move)), lead);
            }
        }
    }

    void ofManyMovesThoseThatLookBestAreKept() {
        std::mt19937_64 random(3);
        MoveTable table(1 << 16);
        BestFirst search(*worker_, table, {{2, 0.5F}, {3, 1}});
        for (int found = 0; found < 10;) {
            const Position position = test::scatteredPosition(random, 30);
            if (std::popcount(position.moves()) <= MoveValues::most)
                continue;
            ++found;
            const MoveValues node = search.nodeOf(position);
            const auto estimates = worker_->estimateMoves(position);
            QCOMPARE(std::popcount(node.moves), MoveValues::most);
            for (int index = 0; index < MoveValues::most; ++index)
                QCOMPARE(node.values[index], estimates[node.moveAt(index)]);
            for (const Square square : each(position.moves() ^ node.moves))
                QVERIFY(estimates[square] <= std::ranges::min(node.values));
        }
    }

    // There the search soon reaches the end of every line, and its sizes pass what a float counts.
    void aWipeoutIsTakenHoweverLongTheSearch() {
        const Position position = test::beforeAWipeout();
        MoveTable table(1 << 20);
        BestFirst search(*worker_, table, {{2, 0.5F}, {0.5F, 0.2F}});
        MoveValues node = search.nodeOf(position);
        search.grow(node, BestFirst::largest);
        QCOMPARE(nameOf(bestMoveOf(node).move), "C5");
        QCOMPARE(bestMoveOf(node).value, bestValue);
    }

    void searchingAForgottenTreeAgainCanBeInterrupted() {
        const BestFirst::Settings settings{{2, 0.5F}, {3, 1}};
        MoveTable table(1 << 22);
        BestFirst search(*worker_, table, settings);
        MoveValues root = search.nodeOf({});
        search.grow(root, 20'000);

        MoveTable empty(1 << 22);
        int asked = 0;
        const std::uint64_t before = worker_->nodes();
        BestFirst(*worker_, empty, settings, [&] {
            return ++asked > 10;
        }).grow(root, root.size + 1);
        QVERIFY(asked > 10);
        QVERIFY(worker_->nodes() - before < 1000);
        QVERIFY(isLegal({}, bestMoveOf(root).move));
    }

    void aChosenMoveIsLegalWhateverTheTime() {
        std::mt19937_64 random(4);
        Searcher searcher({1, 1 << 20});
        for (int trial = 0; trial < 180; ++trial) {
            const Position position = trial < 120 ? test::playedPosition(random, trial % 60)
                                                  : test::scatteredPosition(random, trial % 60);
            QVERIFY(isLegal(position, searcher.choose(position, 0.001 * (trial % 7))));
        }
    }

private:
    SharedState shared_{shippedNetwork(), 1 << 16};
    std::unique_ptr<Worker> worker_ = makeWorker(shared_);
};

MOHREH_SUITE(BestFirstTest)
#include "best_first_test.moc"
