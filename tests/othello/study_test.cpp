#include "othello/formats/packed_games.h"
#include "othello/formats/transcript.h"
#include "othello/study/collection.h"
#include "othello/study/openings.h"
#include "othello/study/review.h"
#include "othello/tree.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

#include <set>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

bool alike(const Game& first, const Game& second) {
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        if (first.position().turned(symmetry) == second.position())
            return first.sideToMove() == second.sideToMove();
    }
    return false;
}

Game after(const char* moves) {
    return Game(movesIn({1, moves}));
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aLatePositionIsFoundInAnySymmetryAndFromAnyStart() {
        std::mt19937_64 random(2);
        const Moves moves = test::randomGame(random);
        const Game board{std::span(moves).first(40)};
        Moves mirrored;
        for (const Square move : moves)
            mirrored.push_back(turned(move, 3));
        Collection games;
        games.add({{}, test::randomGame(random)});
        games.add({{}, mirrored});
        games.add(
            {Game(std::span(moves).first(30)).setup(), {moves.begin() + 30, moves.begin() + 40}});
        games.add({{}, {moves.begin(), moves.begin() + 39}});
        games.add(Record{{board.discs(Side::Light), board.discs(Side::Dark), board.sideToMove()}});
        QCOMPARE(games.reaching(board, games.everyGame()), (std::vector{1, 2}));
        QCOMPARE(games.explore(board, games.everyGame()).at(0).move, moves[40]);
    }

    void everyPositionOfAPackedGameIsFound() {
        std::mt19937_64 random(3);
        Collection written;
        for (int game = 0; game < 30; ++game)
            written.add({{}, test::randomGame(random)});
        Collection games;
        QCOMPARE(
            unpackGames(packGames(written), games, [](const Collection::Row&) { return true; }),
            30);
        for (int index = 0; index < games.size(); ++index) {
            QVERIFY(games[index].record == written[index].record);
            Game game;
            for (const Square move : written[index].record.moves) {
                game.play(move);
                QCOMPARE(std::ranges::count(games.reaching(game, games.everyGame()), index), 1);
            }
        }
    }

    void theExplorerAgreesWithAPlainCount() {
        std::mt19937_64 random(1);
        Collection games;
        std::vector<Moves> played;
        std::vector<int> listed;
        for (int index = 0; index < 600; ++index) {
            games.add({{}, played.emplace_back(test::randomGame(random))});
            if (index % 3 != 0)
                listed.push_back(index);
        }
        for (int trial = 0; trial < 40; ++trial) {
            const std::size_t count = trial % 8;
            const Game board(std::span(played[3 * trial + 1]).first(count));
            int total = 0;
            for (const Branch& branch : games.explore(board, listed)) {
                Game next = board;
                next.play(branch.move);
                Branch plain{branch.move};
                for (const int index : listed) {
                    const std::span moves(played[index]);
                    if (!alike(Game(moves.first(count)), board) ||
                        !alike(Game(moves.first(count + 1)), next))
                        continue;
                    const int lead =
                        Game(moves).darksFinalLead() * (board.sideToMove() == Side::Dark ? 1 : -1);
                    ++plain.games;
                    plain.wins += lead > 0 ? 1 : 0;
                    plain.leads += lead;
                }
                QVERIFY(std::tie(branch.games, branch.wins, branch.leads) ==
                        std::tie(plain.games, plain.wins, plain.leads));
                total += branch.games;
            }
            QCOMPARE(total, std::ranges::count_if(listed, [&](int index) {
                         return alike(Game(std::span(played[index]).first(count)), board);
                     }));
        }
    }

    void openingsAreNamedInAnySymmetryAndOrder() {
        QCOMPARE(openingName(after("f5d6c3d3c4")), "Tiger");
        QCOMPARE(openingName(after("c4e3f6e6f5")), "Tiger");
        QCOMPARE(openingName(after("f5d6c4d3c3")), "Tiger");
        QCOMPARE(openingName(after("d3c3")), "Diagonal");
        QCOMPARE(openingName(after("f5d6c3")), "");
    }

    void everyNamedOpeningIsLegalAndHasItsOwnNameAndPosition() {
        std::set<std::string> names;
        for (const Opening& opening : namedOpenings()) {
            const std::string_view moves = opening.moves;
            Game game;
            for (std::size_t place = 0; place < moves.size(); place += 2)
                QVERIFY2(game.play(squareNamed(moves.substr(place, 2)).value()), opening.moves);
            QVERIFY(std::ssize(moves) <= 2 * longestOpening);
            QCOMPARE(openingName(game), opening.name.english());
            QVERIFY2(names.insert(opening.name.english()).second, opening.moves);
        }
        QVERIFY(names.size() >= 200);
    }

    void aMirrorImageOfTheBestMoveLosesNothing() {
        Searcher searcher({1, 1 << 20});
        for (const Square move : each(Position().moves()))
            QCOMPARE(judgeMove(searcher, Game(), move, {8}).loss, 0);
    }

    void variationsArePromotedAndRemoved() {
        Tree tree;
        const Tree::Id f5 = tree.addMove(Tree::root, 37);
        const Tree::Id d6 = tree.addMove(f5, 43);
        const Tree::Id f6 = tree.addMove(f5, 45);
        QCOMPARE(tree.lineThrough(Tree::root).back(), d6);
        QVERIFY(!tree.isJustMovesTo(d6));
        tree.promote(f6);
        QCOMPARE(tree.lineThrough(Tree::root).back(), f6);
        tree.remove(f6);
        QVERIFY(!tree.holds(f6) && tree.holds(d6) && tree.isJustMovesTo(d6));
    }
};

MOHREH_SUITE(StudyTest)
#include "study_test.moc"
