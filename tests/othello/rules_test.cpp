#include "othello/formats/transcript.h"
#include "othello/perft.h"
#include "othello/stability.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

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

std::uint64_t plainPerft(const Position& position, int depth) {
    if (depth == 0 || position.isOver())
        return 1;
    std::uint64_t leaves = position.moves() == 0 ? plainPerft(position.passed(), depth - 1) : 0;
    for (const Square square : each(position.moves()))
        leaves += plainPerft(position.after(square, plainFlips(position, square)), depth - 1);
    return leaves;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void bitboardsAgreeWithThePlainRules() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            const Moves game = test::randomGame(random);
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
        for (int depth = 0; depth < std::ssize(leaves); ++depth) {
            QCOMPARE(perft({}, depth), leaves[depth]);
            QCOMPARE(perft({}, std::min(depth, 8), {}, {}, core::InstructionSet::Portable),
                     leaves[std::min(depth, 8)]);
        }
    }

    void bothInstructionSetsCountAlike() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 3000; ++trial) {
            const Position position = test::scatteredPosition(random, 1 + trial % 30);
            QCOMPARE(perft(position, 3), plainPerft(position, 3));
            QCOMPARE(perft(position, 3, {}, {}, core::InstructionSet::Portable),
                     plainPerft(position, 3));
        }
    }

    void symmetriesTurnEverySquare() {
        for (Square square = 0; square < 64; ++square) {
            for (int symmetry = 0; symmetry < symmetries; ++symmetry)
                QCOMPARE(everyTurnOf(only(square))[symmetry], only(turned(square, symmetry)));
        }
    }

    void stableDiscsNeverFlip() {
        std::mt19937_64 random(3);
        int seen = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            Game game;
            Squares stable = 0;
            for (const Square move : test::randomGame(random)) {
                QCOMPARE(game.position().flips(move) & stable, Squares{0});
                game.play(move);
                for (const Side side : {Side::Dark, Side::Light})
                    stable |= stableDiscs(game.discs(side), ~game.position().empties());
            }
            seen += std::popcount(stable);
        }
        QVERIFY(seen > 2000 * 60);
        QCOMPARE(stableDiscs(0x0307, 0x0307), Squares{0x0307});
        QCOMPARE(stableDiscs(0x0207, 0x0207), Squares{0x0007});
    }

    void passesAreMadeAtOnce() {
        const Game game(movesIn({1, "d3c3b3b2f5a3a1c1"}));
        QVERIFY(game.followsPass());
        QCOMPARE(game.sideToMove(), Side::Light);
        QCOMPARE(writeJudgeOutput(game), "8 4");
    }
};

MOHREH_SUITE(RulesTest)
#include "rules_test.moc"
