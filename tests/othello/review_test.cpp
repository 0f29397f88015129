#include "othello/formats/details.h"
#include "othello/formats/formats.h"
#include "othello/formats/sgf.h"
#include "othello/practice/card.h"
#include "othello/study/best_line.h"
#include "othello/study/review_text.h"
#include "support/othello_games.h"
#include "support/public_data.h"
#include "support/suite.h"

using namespace mohreh;
using namespace mohreh::othello;

namespace {

// Black's lead where the line ends, which must be the end of the game.
int leadAfter(Game game, const Moves& line) {
    for (const Square move : line) {
        if (move != pass && !game.play(move))
            return 1000;
    }
    return game.isOver() ? game.darksFinalLead() : 1000;
}

// From Black's lead before the first move, and after each. Black and White take turns.
std::vector<ReviewedMove> exactReview(const std::vector<int>& leads) {
    std::vector<ReviewedMove> review;
    for (int number = 1; number < std::ssize(leads); ++number) {
        const int sign = number % 2 == 1 ? perDisc : -perDisc;
        review.push_back({{number % 2 == 1 ? Side::Dark : Side::Light, number, 0,
                           sign * leads[number], sign * (leads[number - 1] - leads[number]), true},
                          number - 1,
                          number,
                          number});
    }
    return review;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    Searcher searcher_{{1, 1 << 20}}; // so small that it forgets parts of its lines

private slots:
    void anExactLineEndsTheGameAtItsValue() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 60; ++trial) {
            const Position position = test::playedPosition(random, 6 + trial % 12);
            if (position.moves() == 0)
                continue;
            const Limits limits{.outcomeOnly = trial % 5 == 0};
            Analysis found = searcher_.analyse(position, limits);
            if (trial % 2 == 0)
                found.line.resize(1);
            const int lead = leadAfter(Game({position.mover, position.waiter}),
                                       wholeLine(searcher_, position, found, limits));
            QVERIFY(lead <= 64);
            QCOMPARE(limits.outcomeOnly ? std::clamp(lead, -2, 2) : lead, found.value / perDisc);
        }
    }

    void aReviewComesBackFromItsSgf() {
        std::mt19937_64 random(2);
        const Moves moves = test::randomGame(random);
        const GameReview review{{}, moves, reviewGame(searcher_, {}, moves, {4, 14})};
        Tree tree = treeOf({{}, moves});
        tree.promote(tree.addNote(Tree::root)); // so that the game is a variation
        QVERIFY(storeReview(tree, review));
        const Tree again = treeOf(readRecords(writeSgf(tree)).at(0));
        const auto read = reviewIn(again, again.nodes().back());
        QCOMPARE(read.size(), moves.size());
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const auto fields = [](const MoveReview& move) {
                return std::tie(move.side, move.move, move.best, move.value, move.loss, move.exact,
                                move.empties, move.betterLine, move.refutation);
            };
            const ReviewedMove& move = read[index];
            QVERIFY(fields(move) == fields(review.moves[index]));
            if (!move.exact || move.loss == 0)
                continue;
            const int sign = move.side == Side::Dark ? perDisc : -perDisc;
            QCOMPARE(sign * leadAfter(again[move.from].game, move.betterLine), move.valueBefore());
            QCOMPARE(sign * leadAfter(again[move.to].game, move.refutation), move.value);
        }
        QVERIFY(writeSgf(withoutReview(again)).find("XR") == std::string::npos);
        Tree other;
        QVERIFY(!storeReview(other, review));
    }

    void anUnsoundReviewIsNoReview() {
        for (const std::string values :
             {"[1][2]", "[x][0][book]", "[nan][0][book]", "[1][-1][book]", "[1][2][book]",
              "[1][2][book][a1][]", "[1][2][book][][]", "[1][2][book][d3][pass]"}) {
            const Tree tree = treeOf(readRecords("(;GM[2];B[f5]XR" + values + ')').at(0));
            QVERIFY2(!isReviewed(tree, tree.mainEnd()), values.c_str());
        }
    }

    void theTurningMoveIsTheLastThatWasNotUndone_data() {
        QTest::addColumn<std::vector<int>>("leads");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("twice") << std::vector{4, -2, 6, -8, -8, -30}
                               << "Move 3, Black’s D1, turned a win into a loss.";
        QTest::newRow("by way of a draw") << std::vector{-4, -4, 0, 0, 2}
                                          << "Move 4, White’s E1, turned a level game into a loss.";
        QTest::newRow("to a draw")
            << std::vector{4, 0, 0} << "Move 1, Black’s B1, turned a win into a level game.";
        QTest::newRow("lost all along")
            << std::vector{-4, -20, -10} << "No single move turned the game.";
    }

    void theTurningMoveIsTheLastThatWasNotUndone() {
        QFETCH(std::vector<int>, leads);
        QFETCH(QString, sentence);
        QCOMPARE(QString::fromStdString(turningSentence(exactReview(leads))), sentence);
    }

    void aBlunderFromNearlyLevelTurnsTheGame() {
        std::vector<ReviewedMove> review = exactReview({4, 0, -2, -26});
        for (ReviewedMove& move : review)
            move.exact = false;
        QCOMPARE(turningMoveOf(review)->number, 3);
    }

    void lossesFallIntoTheirPhases() {
        std::vector<ReviewedMove> review;
        for (int empties = 60; empties > 0; --empties)
            review.push_back({{Side::Dark, 0, 0, 0, 1, true, false, empties}, 0, 0, 0});
        PhaseLosses losses;
        losses.addGame(review, Side::Dark);
        QVERIFY((losses.byPhase == std::array<std::int64_t, 3>{20, 20, 20}));
        losses.addGame(std::span(review).first(21), Side::Dark);
        QVERIFY((losses.games == std::array{2, 2, 1}));
    }

    void anEstimateIsAWinOnlyBeyondItsError() {
        std::vector<ReviewedMove> review = exactReview({2, -8});
        review[0].exact = false;
        review[0].empties = 50;
        QCOMPARE(
            QString::fromStdString(turningSentence(review)),
            "Move 1, Black’s B1, may have turned the game: its side went from about +2.0 to −8.0.");
        review[0].loss = 16 * perDisc;
        QVERIFY(turningSentence(review).ends_with("turned a win into a loss."));
    }

    void aSettledReviewSolvesWhatTheQuickPassMisjudged() {
        const auto movesOf = [](const char* game) { return readRecords(game).at(0).moves; };
        const Moves moves =
            movesOf("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6f7e1e2f1d1b1e7f2c7d8a4d7e8a3"
                    "a2g4g2g3h4g6c8h5h2g5h6b7a8h3h1b2a1g1a5a7g8f8b8h8h7g7");
        GameReview review{Game(std::span(moves).first(38)).setup(),
                          {moves.begin() + 38, moves.end()}};
        Searcher searcher({.memoryBytes = 16 << 20});
        bringToStage(searcher, review, quickStage);
        QVERIFY(review.isWhole() && !review.hasReached(settledStage));
        const GameReview quick = review;
        bringToStage(searcher, review, settledStage);
        QVERIFY(review.moves[0].exact && review.moves[0].loss == 0);

        Tree tree = treeOf({review.start, review.played});
        storeReview(tree, review);
        storeReview(tree, quick);
        QVERIFY(storedReview(tree, tree.mainEnd()).moves[0].exact);
    }

    void aMarkIsConfirmedByADeeperSearchAndStoredWithItsStage() {
        GameReview review{{}, readRecords("e6f4e3f6g5d6e7f5").at(0).moves};
        bringToStage(searcher_, review, settledStage);
        Tree tree = treeOf({review.start, review.played});
        storeReview(tree, review);
        const Tree again = treeOf(readRecords(writeSgf(tree)).at(0));
        const GameReview read = storedReview(again, again.mainEnd());
        QVERIFY(read.hasReached(settledStage) && !read.hasReached(settledStage + 1));
        QCOMPARE(read.moves.front().stage, quickStage);
        QCOMPARE(read.moves.back().stage, settledStage);
    }

    void aMistakeThatChangedTheResultOutweighsAGreaterOne() {
        const auto weightOf = [](int before, int after) {
            Card card{{}, 0, 0, (before - after) * perDisc, true};
            card.value = after * perDisc;
            return card.weight();
        };
        QVERIFY(weightOf(2, -2) > weightOf(-2, -40));
        QVERIFY(weightOf(-2, -6) > weightOf(-20, -60));
        QVERIFY(weightOf(-2, -8) > weightOf(-2, -6));
    }

    void dealtMovesAreNobodysMistakes() {
        MOHREH_NEED_DATA();
        const Record game =
            readRecords(
                test::contentsOf(test::dataPath("othello/pgn/playok-xot.pgn")).toStdString())
                .at(0);
        QCOMPARE(dealtMovesOf(game), xotMoves);
        const GameReview review{{}, game.moves, reviewGame(searcher_, {}, game.moves, {4, 8})};
        QVERIFY(review.moves[3].loss >= mistake);
        Tree tree = treeOf(game);
        storeReview(tree, review);
        for (const ReviewedMove& move : reviewIn(tree, tree.mainEnd())) {
            QCOMPARE(move.dealt, move.number <= xotMoves);
            QCOMPARE(move.loss, move.dealt ? 0 : review.moves[move.number - 1].loss);
        }
    }

    void questsOpeningIsDealtToo() {
        const char* quest = R"({"position":{"startPos":"f5d6","moves":[{"m":"c3"}]}})";
        QCOMPARE(dealtMovesOf(readRecords(quest).at(0)), 2);
    }
};

MOHREH_SUITE(ReviewTest)
#include "review_test.moc"
