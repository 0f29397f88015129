#include "othello/formats/details.h"
#include "othello/formats/formats.h"
#include "othello/formats/pgn_writer.h"
#include "othello/formats/sgf.h"
#include "othello/share/annotation.h"
#include "othello/share/diagram.h"
#include "othello/share/web_page.h"
#include "othello/study/stored_review.h"
#include "support/checks.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

const std::string hostile = "<script>\"&'] \\ زهرا";

QStringList textsIn(const std::string& svg) {
    QStringList texts;
    QXmlStreamReader xml(QByteArray::fromStdString(svg));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts << xml.readElementText();
    }
    return xml.hasError() ? QStringList() : texts;
}

Tree reviewedGame(const Tags& tags) {
    Searcher searcher({1, 1 << 22});
    std::mt19937_64 random(3);
    const Moves moves = test::randomGame(random);
    Tree tree = treeOf({{}, moves, tags});
    storeReview(tree, {{}, moves, reviewGame(searcher, {}, moves, {4, 10})});
    return tree;
}

} // namespace

class ShareTest : public QObject {
    Q_OBJECT

private slots:
    void pgnIsReadBackWhole() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Moves opening = test::randomGame(random);
            const std::size_t played = trial % 3 == 0 ? opening.size() / 2 : 0;
            const Game start({}, std::span(opening).first(played));
            Tree tree(start.setup());
            tree.addLine(Tree::root, test::randomGame(random, start));
            const Record main = recordOf(tree, tree.mainEnd());
            setTags(tree, {hostile, "Bo", "Open", "Yazd", "2026.01.02", main.result()});
            for (int line = 0; line < 6; ++line) {
                const std::vector<Tree::Id> nodes = tree.nodes();
                const Tree::Id id = nodes[random() % nodes.size()];
                tree.addLine(id, test::randomGame(random, tree[id].game));
                tree.commentOf(id) = hostile + "; f5 (d6";
                if (id != Tree::root)
                    tree.setProperty(id, "BM", {line % 2 == 0 ? "1" : "2"});
            }
            const std::string pgn = writePgn(tree);
            QCOMPARE(test::refusalOf([&] { readRecords(pgn); }), "accepted");
            const std::vector<Record> read = readRecords(pgn);
            QCOMPARE(read.size(), 1);
            QCOMPARE(writeSgf(treeOf(read[0])).c_str(), writeSgf(tree).c_str());
        }
    }

    void pgnKeepsBracesOutOfCommentsAndRefusesWhatItCannotHold() {
        Tree tree = treeOf(readRecords("(;GM[2]RE[W+R];B[f5]C[a} d6 {b\n[Event \"x\"\\]])").at(0));
        QVERIFY(writePgn(tree).ends_with("\n1. f5 {a) d6 (b [Event \"x\"]} 0-1\n"));
        QCOMPARE(readRecords(writePgn(tree)).at(0).moves.size(), 1);
        tree.addSetup(tree.mainEnd(), {});
        QVERIFY(test::refusalOf([&] { writePgn(tree); }).contains("use SGF"));
    }

    void anAnnotatedGameKeepsItsPlayAndGainsTheBetterLines() {
        Tree tree = reviewedGame({});
        markDealt(tree, xotMoves);
        const Tree shared = annotated(tree);
        QVERIFY(shared.playTo(shared.mainEnd()) == tree.playTo(tree.mainEnd()));
        for (const ReviewedMove& move : reviewIn(tree, tree.mainEnd())) {
            QCOMPARE(shared[move.from].children.size(), move.loss >= inaccuracy ? 2 : 1);
            QCOMPARE(shared.valuesOf(move.to, "BM").size(), move.loss >= mistake ? 1 : 0);
        }
        QCOMPARE(writeSgf(annotated(shared)), writeSgf(shared));
        const Record fromPgn = readRecords(writePgn(shared)).at(0);
        QCOMPARE(treeOf(fromPgn).nodes().size(), shared.nodes().size());
        QCOMPARE(dealtMovesOf(fromPgn), xotMoves);
    }

    void diagramsShowNumbersNamesAndTheScore() {
        Record game = readRecords("e6f4e3f6g5d6e7f5c5").at(0);
        game.tags.dark = hostile + '\x01';
        const QStringList transcript = textsIn(transcriptDiagram(game));
        QCOMPARE(transcript.mid(16).join('|').toStdString(), hostile + " |1|2|3|4|5|6|7|8|9|64|0");
        game.moves.pop_back();
        game.moves.pop_back();
        QCOMPARE(textsIn(positionDiagram(game)).last(), "White to move");
    }

    void aWebPageKeepsTextAsTextAndFetchesNothing() {
        Tree tree = reviewedGame({hostile, hostile, hostile, hostile, hostile, "B+" + hostile});
        tree.commentOf(Tree::root) = tree.commentOf(tree.mainEnd()) = hostile;
        const QString page = QString::fromStdString(writeWebPage(tree, false));
        QVERIFY(page.count("&#60;script&#62;") >= 8 && page.count("<details") > 5);
        QVERIFY(!page.contains(QRegularExpression("<script|src=|href=|url\\(")));
    }
};

MOHREH_SUITE(ShareTest)
#include "share_test.moc"
