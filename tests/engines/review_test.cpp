// Reviews that are settled, deepened and corrected, and the cards that follow from them.
#include "engines/othello_driver.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "support/files.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <future>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;

namespace {

// As an earlier release stored them. White's D6 is as good as any move, and its F5 is fatal.
const QByteArray falseMistake = "(;GM[2]XM[W];B[f5]XR[0][0][book];W[d6]XR[-9][9][search][f6][c3])";
const QByteArray realMistake =
    "(;GM[2]XM[W];B[e6]XR[0][0][book];W[f4]XR[0][0][book];B[e3]XR[0][0][book];"
    "W[f6]XR[0][0][book];B[g5]XR[0][0][book];W[d6]XR[0][0][book];"
    "B[e7]XR[0][0][book];W[f5]XR[-5][5][search][g6][c5])";

// With 12 empty squares, and a review that is wrong but claims to be settled.
QString endingWithWrongReview(othello::Game& start, othello::Square& move) {
    std::mt19937_64 random(1);
    const othello::Moves moves = randomGame(random);
    start = othello::Game(std::span(moves).first(48));
    move = moves[48];
    othello::Tree tree = othello::treeOf({start.setup(), {move}});
    tree.setProperty(tree.mainEnd(), "XR", {"63.5", "0", "search 1"});
    return QString::fromStdString(writeSgf(tree));
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->path(); }
    QString file() const { return home() + "/My games/a.sgf"; }
    othello::GameReview stored() const {
        const othello::Tree tree = io::readWholeGame(file());
        return storedReview(tree, tree.mainEnd());
    }

private slots:
    void init() { folder_.emplace(); }

    void anOlderReviewIsSettledWhenItsGameComesUp() {
        writeFile(file(), falseMistake);
        OthelloDriver app(home());
        app.settle();
        QCOMPARE(contentsOf(file()), falseMistake);
        QCOMPARE(app.view().practice.deck.cards, 1);
        app.open(file());
        app.settle();
        QVERIFY(app.view().review->back().loss < othello::inaccuracy);
        QVERIFY(stored().hasReached(othello::settledStage) && !app.engine.document->isUnsaved());
        QCOMPARE(app.view().practice.deck.cards, 0);
    }

    void aCardThatWasNoMistakeIsNeverAsked_data() {
        QTest::addColumn<QByteArray>("games");
        QTest::newRow("a file of its own") << falseMistake;
        QTest::newRow("a file that is never written") << falseMistake + "(;GM[2];B[c4])";
    }

    void aCardThatWasNoMistakeIsNeverAsked() {
        QFETCH(QByteArray, games);
        writeFile(file(), games);
        OthelloDriver app(home());
        app.engine.startSitting();
        app.settle();
        QVERIFY(!app.board().exercise->asks);
        QVERIFY(app.board().exercise->task.contains("by a deeper search: 1"));
        QCOMPARE(app.view().practice.deck.cards, 0);
    }

    void aConfirmedCardKeepsItsHistory() {
        writeFile(file(), realMistake);
        OthelloDriver app(home());
        app.engine.startSitting();
        app.settle();
        QVERIFY(app.board().exercise->asks && !app.board().exercise->task.contains("5.0"));
        QVERIFY(stored().moves.back().loss > 40 * othello::perDisc);
        app.engine.play(stored().moves.back().best);
        app.settle();
        QCOMPARE(app.view().practice.deck.due, 0);

        writeFile(file(), realMistake);
        app.open(file());
        app.settle();
        QVERIFY(stored().hasReached(othello::settledStage));
        QCOMPARE(app.view().practice.deck.cards, 1);
        QCOMPARE(app.view().practice.deck.due, 0);
    }

    void whatValuesProvesCorrectsTheReview_data() {
        QTest::addColumn<bool>("byValues");
        QTest::newRow("Values") << true;
        QTest::newRow("Deeper") << false;
    }

    void whatValuesProvesCorrectsTheReview() {
        QFETCH(bool, byValues);
        othello::Game start;
        othello::Square move = 0;
        writeFile(file(), endingWithWrongReview(start, move).toUtf8());
        OthelloDriver app(home());
        app.open(file());
        app.engine.goTo(0);
        app.settle();
        QVERIFY(!app.view().review->front().exact);
        if (byValues)
            app.engine.showValues(true);
        else
            app.engine.reviewDeeper(); // which ends, once all is solved
        app.settle();
        othello::Searcher searcher({1, 1 << 20});
        const othello::MoveReview found = stored().moves.at(0);
        QVERIFY(found.exact);
        QCOMPARE(found.valueBefore(), searcher.analyse(start.position(), {}).value);
        QCOMPARE(found.value, -searcher.analyse(start.position().after(move), {}).value);
    }

    void deeperGivesWayAndGoesOnUntilItIsCancelled() {
        writeFile(file(), falseMistake);
        OthelloDriver app(home());
        app.open(file());
        app.settle();
        app.engine.reviewDeeper();
        const QString other = home() + "/My games/b.sgf";
        writeFile(other, "(;GM[2]XM[W];B[c4])");
        app.engine.readOwnFiles();
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(other).contains("XR"), 60'000);
        QVERIFY(app.view().deepening.isRunning());
        app.view().deepening.job->cancel();
        app.settle();
        QCOMPARE(app.view().deepening.phase, JobStatus::Phase::Cancelled);
    }

    void aLowerRankTakesTheTurn() {
        ReviewQueue queue;
        std::promise<void> begun;
        std::vector<int> order;
        std::jthread slow([&] {
            queue.inTurn(2, {}, [&](const std::stop_token& turn) {
                begun.set_value();
                while (!turn.stop_requested())
                    std::this_thread::yield();
                order.push_back(2);
            });
            queue.inTurn(2, {}, [&](const std::stop_token&) { order.push_back(3); });
        });
        begun.get_future().wait();
        queue.inTurn(1, {}, [&](const std::stop_token& turn) {
            order.push_back(turn.stop_requested() ? -1 : 1);
        });
        slow.join();
        QVERIFY((order == std::vector{2, 1, 3}));
    }
};

MOHREH_SUITE(ReviewTest)
#include "review_test.moc"
