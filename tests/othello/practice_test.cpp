#include "othello/formats/formats.h"
#include "othello/formats/move_line.h"
#include "othello/formats/sgf.h"
#include "othello/practice/card.h"
#include "othello/practice/endgames.h"
#include "othello/practice/repertoire_edits.h"
#include "othello/practice/schedule.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

// Tries every move, and shares nothing with the searcher.
bool wins(const Position& position, int leastLead) {
    if (position.isOver())
        return position.finalLead() >= leastLead;
    if (position.moves() == 0)
        return !wins(position.passed(), 1 - leastLead);
    for (const Square move : each(position.moves())) {
        if (!wins(position.after(move), 1 - leastLead))
            return true;
    }
    return false;
}

Game after(const char* moves) {
    return Game(movesIn({1, moves}));
}

Square square(const char* name) {
    return *squareNamed(name);
}

Repertoire repertoireOf(std::initializer_list<const char*> lines) {
    Tree tree;
    for (const char* line : lines) {
        const Tree game = treeOf({{}, movesIn({1, line})});
        addToRepertoire(tree, game, game.mainEnd());
    }
    return Repertoire(tree);
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void anEndgameHasExactlyOneWinningMove() {
        Searcher searcher({1, 1 << 22});
        std::mt19937_64 random(1);
        for (const int empties : {4, 4, 5, 6, 7, 8, 8, 9, 10, 10, 11, 12, 14}) {
            const EndgamePuzzle puzzle = *makeEndgame(searcher, empties, random);
            const Position& position = puzzle.position.position();
            QCOMPARE(position.emptyCount(), empties);
            QVERIFY(std::popcount(position.moves()) >= 3);
            for (const Square move : each(position.moves()))
                QCOMPARE(!wins(position.after(move), 0), move == puzzle.winningMove);
        }
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!makeEndgame(searcher, 10, random, stop.get_token()));
    }

    void aCardComesBackLaterWithEachRightAnswer() {
        Schedule schedule;
        const auto answer = [&](Day day, Grade grade) {
            schedule.follow(CardAnswer{day, day, {}, grade});
            return schedule.due;
        };
        QCOMPARE(answer(100, Grade::Right), 101);
        QCOMPARE(answer(101, Grade::Right), 104);
        QCOMPARE(answer(102, Grade::Right), 104);
        QCOMPARE(answer(104, Grade::Right), 112);
        QCOMPARE(answer(112, Grade::Hinted), 120);
        QCOMPARE(answer(130, Grade::Right), 150);
        QCOMPARE(answer(131, Grade::Wrong), 132);
        QCOMPARE(answer(132, Grade::Right), 133);
    }

    void anAnswerCountsAfterOneUnderAClockThatWasAhead() {
        Schedule schedule;
        schedule.follow(CardAnswer{22'000, 1, {}, Grade::Right});
        schedule.follow(CardAnswer{20'000, 2, {}, Grade::Right});
        QCOMPARE(schedule.due, 20'003);
    }

    void aSlipsCardFollowsTheRepertoire() {
        const Slip slip{5, after("f5d6").setup(), square("c7"), square("c3"), perDisc, true};
        const auto cardWith = [&](const char* line) {
            return cardOf(slip, {repertoireOf({line}), {}});
        };
        QCOMPARE(cardWith("f5d6c5").value().best, square("c5"));
        QVERIFY(!cardWith("f5d6c7") && !cardWith("f5f6"));
    }

    void historyComesBackWithoutItsDamagedLines() {
        const std::vector<PracticeEvent> events{
            CardAnswer{20'818, 1'798'000'000'000, after("f5").setup(), Grade::Hinted},
            Slip{0, after("f5d6").setup(), square("c7"), square("c3"), 333, false}};
        const std::string good = historyLine(events[0]);
        QVERIFY(good.starts_with("2026-12-31 answer "));
        std::vector<std::int64_t> named;
        const std::string text = good + good.substr(0, 90) + '\n' + std::string(9, '\0') +
                                 "\r\n2026-13" + good.substr(7) + historyLine(events[1]);
        std::vector<PracticeEvent> read;
        readHistory(
            core::LineReader::sourceOf(text),
            [&](const PracticeEvent& event) { read.push_back(event); },
            [&](const core::InputError& error) { named.push_back(error.line()); });
        QVERIFY(read == events);
        QCOMPARE(named, std::vector<std::int64_t>({2, 3, 4}));
    }

    void aRepertoireKnowsMirrorImages() {
        const Repertoire repertoire = repertoireOf({"d3c5f6", "f5d6c3", "c4c3"});
        QCOMPARE(repertoire.lineCount(), 2);
        QCOMPARE(repertoire.movesAt({}), Position().moves());
        QCOMPARE(repertoire.movesAt(after("e6")), only(square("f4")) | only(square("f6")));
        QCOMPARE(repertoire.movesAt(after("f5f6")), 0);
    }

    void aLineBringsItsCommentsOnce() {
        Tree repertoire = treeOf(readRecords("(;GM[2];B[f5]C[old];W[f6])").front());
        const Tree game = treeOf(readRecords("(;GM[2];B[d3]C[new];C[note];W[c5]C[deep])").front());
        for (int time = 0; time < 2; ++time)
            addToRepertoire(repertoire, game, game.mainEnd());
        const Tree::Id first = *repertoire.childWith(Tree::root, square("f5"));
        QCOMPARE(repertoire[first].comment, "old\nnew\nnote");
        QCOMPARE(repertoire[*repertoire.childWith(first, square("d6"))].comment, "deep");
    }

    void repliesFollowTheBookAndTheGames() {
        const Game game = after("f5");
        const Squares all = game.position().moves();
        std::mt19937_64 random(1);
        const auto shareOfF4 = [&](Squares prepared, const std::vector<Branch>& games,
                                   bool surprises) {
            const auto known = explorerRows(game, shippedBook(), games);
            int count = 0;
            for (int trial = 0; trial < 2000; ++trial)
                count +=
                    drawReply(game, prepared, known, surprises, random) == square("f4") ? 1 : 0;
            return count / 2000.0;
        };
        const double byBook = shareOfF4(all, {}, false);
        QVERIFY(byBook > 0 && byBook < 0.15);
        QVERIFY(shareOfF4(all, {{square("f4"), 50}}, false) > 0.25);
        QCOMPARE(shareOfF4(only(square("d6")), {{square("f4"), 50}}, false), 0.0);
        QVERIFY(shareOfF4(only(square("d6")), {{square("f4"), 50}}, true) > 0.02);
    }
};

MOHREH_SUITE(PracticeTest)
#include "practice_test.moc"
