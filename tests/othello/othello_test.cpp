#include "othello/game_text.h"
#include "othello/perft.h"
#include "support/checks.h"
#include "support/public_data.h"

#include <random>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

// Walks square by square, as the rules are told.
Squares plainFlips(const Position& position, Square square) {
    Squares flips = 0;
    for (int direction = 0; direction < 9 && (position.empties() & only(square)) != 0;
         ++direction) {
        Squares run = 0;
        for (int step = 1; direction != 4; ++step) {
            const int file = square % 8 + step * (direction % 3 - 1);
            const int rank = square / 8 + step * (direction / 3 - 1);
            const Squares here =
                file < 0 || file > 7 || rank < 0 || rank > 7 ? 0 : only(rank * 8 + file);
            flips |= (position.mover & here) != 0 ? run : 0;
            if ((position.waiter & here) == 0)
                break;
            run |= here;
        }
    }
    return flips;
}

Moves randomGame(std::mt19937_64& random) {
    Moves moves;
    for (Game game; !game.isOver();) {
        if (const auto square = static_cast<Square>(random() % 64); game.play(square))
            moves.push_back(square);
    }
    return moves;
}

QString countsOf(const QString& text) {
    QStringList counts;
    for (const Moves& moves : readGames(text.toStdString()))
        counts << QString::fromStdString(writeJudgeOutput(Game(moves)));
    return counts.join('|');
}

} // namespace

class OthelloTest : public QObject {
    Q_OBJECT

private slots:
    void bitboardsAgreeWithThePlainRules() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            const Moves game = randomGame(random);
            const auto sparse = [&] {
                const Squares half = random();
                return half & random();
            };
            const Squares filled = ~sparse();
            const Squares mine = sparse(); // few, for long runs of the other side
            for (const Position position :
                 {Game(std::span(game).first(random() % game.size())).position(),
                  Position{filled & mine, filled & ~mine}}) {
                for (Square square = 0; square < 64; ++square) {
                    const Squares flips = plainFlips(position, square);
                    QCOMPARE((position.moves() & only(square)) != 0, flips != 0);
                    if ((position.empties() & only(square)) != 0)
                        QCOMPARE(position.flips(square), flips);
                }
            }
        }
    }

    void perftCountsPassesAndFinishedGames() {
        const std::vector<std::uint64_t> leaves{1,    4,     12,     56,      244,     1396,
                                                8200, 55092, 390216, 3005288, 24571284};
        for (int depth = 0; depth < std::ssize(leaves); ++depth)
            QCOMPARE(perft({}, depth), leaves[depth]);
    }

    void passesAreMadeAtOnce() {
        const Game game(readGames("d3c3b3b2f5a3a1c1").front());
        QVERIFY(game.followsPass());
        QCOMPARE(game.sideToMove(), Side::Light);
        QCOMPARE(writeJudgeOutput(game), "8 4");
    }

    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("counts");
        QTest::newRow("first sample") << "3\nD3 E3 F5\n" << "6 1";
        QTest::newRow("second sample") << "4\r\nF5 F4 C3 C4" << "4 4";
        QTest::newRow("both samples") << "3\nD3 E3 F5\n\n4\nF5 F4 C3 C4\n" << "6 1|4 4";
        QTest::newRow("judge on one line") << "3 d3 e3 f5" << "6 1";
        QTest::newRow("one move") << "1\nD3" << "4 1";
        QTest::newRow("Persian digits") << "۳\nD۳، E۳، F۵" << "6 1";
        QTest::newRow("a game to a line") << "d3e3f5\nF5 F4 c3c4\n" << "6 1|4 4";
        QTest::newRow("a move to a line") << "f5\nf4\nc3\nc4\n" << "4 4";
        QTest::newRow("numbered pairs") << "1. f5 f4\n2. c3 c4\n" << "4 4";
        QTest::newRow("a wipe-out counts discs") << "e6f4e3f6g5d6e7f5c5" << "13 0";
    }
    void reads() {
        QFETCH(QString, text);
        QTEST(countsOf(text), "counts");
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("illegal") << "3\nD3 E3 A1" << "f:2: move 3 (A1) is not legal for dark";
        QTest::newRow("second game") << "d3\n\nf5f5" << "f:3: move 2 (F5) is not legal for light";
        QTest::newRow("count") << "4\nD3 E3 F5"
                               << "f:1: the number of moves is given as 4, but is 3";
        QTest::newRow("square") << "d3e9" << "f:1: \"e9\" is not a square from A1 to H8";
        QTest::newRow("late") << "e6f4e3f6g5d6e7f5c5a1"
                              << "f:1: move 10 (A1) comes after the end of the game";
        QTest::newRow("empty") << "\n" << "f:1: there is no game here";
    }
    void refuses() {
        QFETCH(QString, text);
        QTEST(test::refusalOf([&] { countsOf(text); }), "message");
    }

    void whatIsWrittenReadsBack() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 300; ++trial) {
            Moves game = randomGame(random);
            game.resize(1 + random() % game.size());
            std::string column;
            for (const Square square : game)
                column += nameOf(square) + '\n';
            for (const std::string& text : {writeTranscript(game), writeJudgeInput(game), column})
                QCOMPARE(readGames(text), std::vector<Moves>{game});
        }
    }

    void readsThePublicOpenings() {
        MOHREH_NEED_DATA();
        const auto games =
            readGames(test::contentsOf(test::dataPath("othello/xot-openings.txt")).toStdString());
        QCOMPARE(games.size(), 10784);
    }
};

QTEST_APPLESS_MAIN(OthelloTest)
#include "othello_test.moc"
