// A repertoire as a graph: its lines, its changes, its gaps, and where a game leaves it.
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "othello/practice/gaps.h"
#include "othello/practice/repertoire_edits.h"
#include "othello/study/canonical.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

// Two ways to one position.
constexpr const char* tiger = "f5d6c3d3c4";
constexpr const char* tigerByC4 = "f5d6c4d3c3";

Moves movesOf(const std::string& text) {
    return movesIn({1, text});
}

Tree treeWith(const std::vector<std::string>& lines) {
    Tree tree;
    for (const std::string& line : lines)
        tree.addLine(Tree::root, movesOf(line));
    return tree;
}

QString linesIn(const Tree& tree) {
    QStringList lines;
    for (const Repertoire repertoire(tree); const Repertoire::Line& line : repertoire.lines())
        lines << QString::fromStdString(writeTranscript(line.moves)) + (line.transposes ? "=" : "");
    lines.sort();
    return lines.join(' ');
}

// Among few moves, so that lines often meet.
Moves narrowLine(std::mt19937_64& random, int length) {
    constexpr Squares middle = 0x00003C3C3C3C0000;
    Moves line;
    for (Game game; std::ssize(line) < length && (game.position().moves() & middle) != 0;) {
        if (const auto move = static_cast<Square>(random() % 64);
            (middle & only(move)) != 0 && game.play(move))
            line.push_back(move);
    }
    return line;
}

Tree randomTree(std::mt19937_64& random, int lines) {
    Tree tree;
    for (int count = 0; count < lines; ++count)
        tree.addLine(Tree::root, narrowLine(random, 3 + static_cast<int>(random() % 5)));
    return tree;
}

std::set<Step> stepsIn(const Tree& tree) {
    std::set<Step> steps;
    for (const Tree::Id id : tree.nodes()) {
        if (tree[id].move)
            steps.insert(stepTo(tree, id));
    }
    return steps;
}

std::set<Step> reachedFromTheStart(const std::set<Step>& steps) {
    std::set<std::uint64_t> keys{keyOf(Game())};
    std::set<Step> reached;
    for (int round = 0; round < 10; ++round) {
        for (const Step& step : steps) {
            if (keys.contains(step.first)) {
                keys.insert(step.second);
                reached.insert(step);
            }
        }
    }
    return reached;
}

} // namespace

class RepertoireTest : public QObject {
    Q_OBJECT

private slots:
    void aTranspositionJoinsTheLineAndIsASecondAnswer() {
        const Tree tree = treeWith({std::string(tiger) + "f4f6", tigerByC4});
        QCOMPARE(linesIn(tree), "f5d6c3d3c4f4f6 f5d6c4d3c3=");
        const Repertoire repertoire(tree);
        QCOMPARE(repertoire.writtenMovesAt(Game(movesOf(tigerByC4))), movesOf("f4"));
        QCOMPARE(repertoire.secondAnswers(Side::Dark).size(), 1U);
        QCOMPARE(repertoire.secondAnswers(Side::Dark).front().way, movesOf("f5d6"));
        QVERIFY(repertoire.secondAnswers(Side::Light).empty());
    }

    void aRemovedLineLeavesItsMovesAndCommentsToTheOneThatJoinedIt() {
        Tree tree = treeWith({std::string(tiger) + "f4f6", tigerByC4});
        tree.commentOf(tree.mainEnd()) = "the plan";
        removeLine(tree, movesOf(std::string(tiger) + "f4f6"));
        QCOMPARE(linesIn(tree), "f5d6c4d3c3f4f6");
        QCOMPARE(tree[tree.mainEnd()].comment, "the plan");
        removeLine(tree, movesOf(std::string(tigerByC4) + "f4f6"));
        QCOMPARE(linesIn(tree), "");
    }

    void anOnlyAnswerRemovesTheOwnSidesOthersAlone() {
        Tree tree = treeWith({"f5d6c3", "f5d6c5f4e3", "f5f6e6d6c5", "f5f6e6f4g5"});
        removeOtherAnswers(tree, movesOf("d3c5f6"), Side::Dark); // F5 D6 C3, turned
        QCOMPARE(linesIn(tree), "f5d6c3 f5f6e6d6c5 f5f6e6d6e7");
    }

    void aRemovalTakesJustWhatNoOtherLineReaches() {
        std::mt19937_64 random(1);
        int grafts = 0;
        for (int trial = 0; trial < 150; ++trial) {
            Tree tree = randomTree(random, 40);
            const std::vector<Tree::Id> nodes = tree.nodes();
            const Tree::Id cut = nodes[1 + random() % (nodes.size() - 1)];
            std::set<Step> left = stepsIn(tree);
            left.erase(stepTo(tree, cut));
            removeLastMove(tree, tree.playTo(cut).second);
            QVERIFY(stepsIn(tree) == reachedFromTheStart(left));
            grafts += std::ranges::max(tree.nodes()) > std::ranges::max(nodes) ? 1 : 0;
        }
        QVERIFY(grafts > 0);
    }

    void gapsAreCountedAsByPlayingEachGame() {
        std::mt19937_64 random(2);
        Collection games;
        for (int game = 0; game < 400; ++game)
            games.add({{}, narrowLine(random, 9)});
        for (const Side side : {Side::Dark, Side::Light}) {
            const Repertoire repertoire(randomTree(random, 8));
            std::map<std::uint64_t, int> plain;
            for (const Repertoire::Place& place : repertoire.places()) {
                for (const Square move :
                     each(place.game.sideToMove() == side ? 0 : place.game.position().moves())) {
                    Game after = place.game;
                    after.play(move);
                    const auto count = std::ssize(games.reaching(after, games.everyGame()));
                    if (count > 0 && (!repertoire.holds(after) || repertoire.movesAt(after) == 0))
                        plain[keyOf(after)] = static_cast<int>(count);
                }
            }
            const auto gaps = gapsIn(repertoire, side, games, games.everyGame(), [](double) {});
            std::map<std::uint64_t, int> found;
            for (const Gap& gap : gaps)
                found[keyOf(Game(gap.line))] = gap.games;
            QVERIFY(plain.size() > 5 && found == plain && gaps.size() == plain.size());
            QVERIFY(std::ranges::is_sorted(gaps, std::greater(), &Gap::games));
        }
    }

    void anExitNamesTheMoveAndWhoMadeIt() {
        using Cause = RepertoireExit::Cause;
        const Repertoire repertoire(treeWith({std::string(tiger) + "f4f6"}));
        const auto exitOf = [&](const char* moves) {
            return repertoire.exitOf(movesOf(moves), Side::Dark);
        };
        QVERIFY(exitOf("f5d6c5f4") ==
                RepertoireExit(Cause::Player, 3, movesOf("c5")[0], movesOf("c3")));
        QVERIFY(exitOf("f5f6e6") ==
                RepertoireExit(Cause::Opponent, 2, movesOf("f6")[0], movesOf("d6")));
        QVERIFY(exitOf("f5d6c4d3c3f4f6f3") == RepertoireExit(Cause::End, 8, movesOf("f3")[0], {}));
        QCOMPARE(exitOf("d3c5c6")->prepared, movesOf("f6")); // as the game is turned
        QVERIFY(!exitOf("f5d6c3") && !Repertoire(Tree()).exitOf(movesOf("f5"), Side::Dark));
    }
};

MOHREH_SUITE(RepertoireTest)
#include "repertoire_test.moc"
