#include "engines/othello/othello_engine.h"
#include "engines/post.h"
#include "gui/driver.h"
#include "gui/othello/review_graph.h"
#include "gui/othello/tree_view.h"
#include "gui/othello_moves.h"
#include "othello/book/book.h"
#include "othello/formats/transcript.h"
#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QHeaderView>
#include <QPicture>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

namespace {

// White's F6 lets Black wipe it out.
const QString shortGame = "e6f4e3f6g5d6e7f5c5";

void choosePlayer(const Driver& app, const QString& box, int level) {
    for (int step = 0; step < level; ++step)
        QTest::keyClick(app.widget(box), Qt::Key_Down);
}

// The row of the move list whose note shows the greatest loss.
int worstMove(const Driver& app) {
    const QStringList notes = app.moveCosts("othello");
    return static_cast<int>(
        std::ranges::max_element(
            notes, {}, [](const QString& note) { return note.section(u'−', 1).toDouble(); }) -
        notes.begin());
}

} // namespace

class OthelloWindowTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private slots:
    void theComputersMoveDoesNotSplitAComment() {
        const Driver app;
        app.paste("f5");
        app.type("comment", "one");
        engines::post(test::worker->findChild<engines::OthelloEngine*>(),
                      &engines::OthelloEngine::moveNow);
        EVENTUALLY(app.moveList("othello").size(), 3);
        auto* editor = app.get<QPlainTextEdit>("comment");
        QTest::keyClicks(editor, " word");
        app.widget("othello/board")->setFocus();
        QCOMPARE(editor->toPlainText(), "");
        app.press(Qt::Key_Left, {});
        EVENTUALLY(editor->toPlainText(), "one word");
    }

    void aGameIsReviewedImprovedSavedAndOpenedWhole() {
        const QString path = folder_.filePath("study.sgf");
        const QString comment = "Better [by far] \\ really";
        QString variation;
        {
            const Driver app;
            app.paste(shortGame);
            app.click("analyseMode");
            app.click("analysis/review");
            EVENTUALLY(app.widget("graph")->isVisible(), true);
            const int worst = worstMove(app);
            QVERIFY(app.moveCosts("othello")[worst].startsWith("??"));
            app.clickAt("graph", app.get<gui::ReviewGraph>("graph")->pointOf(worst - 1));
            EVENTUALLY(scene(app).mistake,
                       othello::squareNamed(shortGame.mid(2 * worst - 2, 2).toStdString()));
            const othello::Square best = *scene(app).best;
            clickSquare(app, best);
            variation = shortGame.left(2 * worst - 2) +
                        QString::fromStdString(othello::nameOf(best)).toLower();
            QCOMPARE(app.copied(), variation);
            app.type("comment", comment);
            app.withFileDialog(path, [&] { app.press(Qt::Key_S); });
        }
        const Driver app;
        app.withFileDialog(path, [&] { app.press(Qt::Key_O); });
        QCOMPARE(app.copied(), shortGame);
        showPage(app, 1);
        auto* tree = app.get<gui::TreeView>("tree");
        const auto place = [&] {
            return tree->rectAt(static_cast<int>(variation.size() / 2), 1).center().toPoint();
        };
        tree->verticalScrollBar()->setValue(tree->verticalScrollBar()->value() + place().y() - 20);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, place());
        QCOMPARE(app.copied(), variation);
        QCOMPARE(app.get<QPlainTextEdit>("comment")->toPlainText(), comment);
        QVERIFY(app.moveList("othello").last().endsWith("\ncomment, variations"));
        app.press(Qt::Key_S);
        EVENTUALLY(app.notice(), "Saved as study.sgf.");
    }

    void aGamesMistakesAreASittingOnABoardOfItsOwn() {
        const Driver app;
        app.paste(shortGame);
        choosePlayer(app, "dark/player", 1);
        app.press(Qt::Key_G);
        EVENTUALLY(app.widget("tryAgain")->isEnabled(), true);
        app.settle(); // or a card may still be dropped
        app.click("tryAgain");
        EVENTUALLY(app.text("exercise/title").left(5), "1 of ");
        const int count = app.text("exercise/title").mid(5).toInt();
        for (int card = 1; card <= count; ++card) {
            EVENTUALLY(app.text("exercise/title"), QString("%1 of %2").arg(card).arg(count));
            QVERIFY(app.text("exercise/task").startsWith("White lost") && !scene(app).best);
            clickSquare(app, *scene(app).mistake);
            EVENTUALLY(app.text("exercise/outcome").endsWith("Try another move."), true);
            const othello::Setup asked = scene(app).snapshot.board;
            clickInLine(app, "proof", 1);
            EVENTUALLY(scene(app).snapshot.board == asked, false);
            clickSquare(app, 0);
            EVENTUALLY(scene(app).snapshot.board == asked, true);
            app.press(Qt::Key_S, {});
            EVENTUALLY(scene(app).best.has_value(), true);
            const othello::Square answer = *scene(app).best;
            clickSquare(app, answer);
            app.press(Qt::Key_Left, {});
            app.settle(); // no computer answers, and the verdict stays
            QVERIFY(app.text("exercise/outcome").contains("it is."));
            QCOMPARE(scene(app).snapshot.lastMove, answer);
            app.press(Qt::Key_N, {});
        }
        EVENTUALLY(app.text("exercise/title"), "The sitting is over");
        QVERIFY(app.text("exercise/task").contains(QString("Missed: %1").arg(count)));
        app.click("endExercise");
        EVENTUALLY(app.text("othello/state"), "Black wins, 64–0");
        QCOMPARE(app.text("dark/count"), "13");
        QCOMPARE(app.copied(), shortGame);
    }

    void aReviewNamesTheTurnAndItsLinesAreClicked() {
        const Driver app;
        const QString game = "f5d6c6f4f3";
        app.paste(game);
        app.press(Qt::Key_G);
        EVENTUALLY(app.text("turning").contains("Move "), true);
        QVERIFY(!app.window()->isWindowModified());
        app.widget("turning")->setFocus(Qt::TabFocusReason);
        QTest::keyClick(app.widget("turning"), Qt::Key_Tab);
        QTest::keyClick(app.widget("turning"), Qt::Key_Return);
        EVENTUALLY(app.text("analysis/verdict").contains("loses"), true);
        const QString before = app.copied();
        const QString verdict = app.text("analysis/verdict");
        const auto start = scene(app).snapshot.node;
        for (const char* name : {"betterLine", "refutation"}) {
            const othello::Moves line = app.get<gui::LineView>(name)->line();
            clickInLine(app, name, 3);
            const QString played =
                name == QString("refutation") ? game.left(before.size() + 2) : before;
            QCOMPARE(app.copied().toStdString(),
                     played.toStdString() + othello::writeTranscript(std::span(line).first(3)));
            QVERIFY(scene(app).snapshot.node != start);
            QCOMPARE(app.text("analysis/verdict"), verdict);
        }
        QVERIFY(!app.widget("analysis/review")->isVisible());
        app.click("backToGame");
        app.press(Qt::Key_End, {});
        QCOMPARE(app.copied(), game);
        QVERIFY(!app.widget("backToGame")->isVisible());
    }

    void aLineIsNumberedAndShowsOnTheBoardWhilePointedAt() {
        const Driver app;
        app.paste("f5d6c6f4f3");
        app.press(Qt::Key_G);
        app.settle();
        const int worst = worstMove(app);
        app.clickMove("othello", worst - 1);
        app.settle();
        const auto* line = app.get<gui::LineView>("betterLine");
        const othello::Moves moves(line->line().begin(), line->line().begin() + 2);
        QCOMPARE(line->item(2)->text(),
                 QString("%1 %2").arg(worst + 1).arg(engines::textOf(moves[1])));
        const othello::Setup board = scene(app).snapshot.board;
        app.window()->resize(1366, 700);
        app.layOut();
        QTest::mouseMove(
            app.window()->windowHandle(),
            line->viewport()->mapTo(app.window(), line->visualItemRect(line->item(2)).center()));
        QVERIFY(scene(app).preview && scene(app).preview->end == othello::Game(board, moves));
        QTest::mouseMove(app.window()->windowHandle(), {5, 200});
        QVERIFY(!scene(app).preview && scene(app).snapshot.board == board);
        QCOMPARE(line->item(4)->text(), "…");
        clickInLine(app, "betterLine", 4);
        QCOMPARE(line->count(), 1 + std::ssize(line->line()));
    }

    void theListHasEachSideInItsColumnThroughAPass() {
        const Driver app;
        app.paste("d3c3b3b2f5a3a1c1e3");
        app.settle();
        const QAbstractItemModel* list = app.get<QTableView>("othello/moves/list")->model();
        QStringList rows;
        for (int row = 0; row < list->rowCount(); ++row)
            rows << list->index(row, 0).data().toString() + '|' +
                        list->index(row, 1).data().toString();
        QCOMPARE(rows, (QStringList{"Start|", "D3|C3", "B3|B2", "F5|A3", "A1|C1", "pass|E3"}));
    }

    void aReasonIsMarkedAndLeadsToItsPage() {
        const Driver app;
        app.paste("f5d6c6f4f3");
        app.press(Qt::Key_G);
        app.settle();
        QVERIFY(app.widget("reach")->accessibleName().contains("20 moves ahead"));
        while (app.text("reasons").isEmpty() && scene(app).snapshot.lastMove) {
            app.press(Qt::Key_Left, {});
            app.settle();
        }
        QVERIFY(scene(app).explained != 0);
        QWidget* reasons = app.widget("reasons");
        reasons->setFocus(Qt::TabFocusReason);
        QTest::keyClick(reasons, Qt::Key_Tab);
        QTest::keyClick(reasons, Qt::Key_Return);
        const auto* page = app.get<QTextBrowser>("ManualDialog/page");
        EVENTUALLY(QApplication::activeWindow(), page->window());
        app.widget("contents")->setFocus(Qt::TabFocusReason);
        QVERIFY(
            app.text("reasons").contains('>' + page->toPlainText().section('\n', 0, 0) + "</a>"));
    }

    void theBestLineIsWholeAndMayTellOnlyTheWinner() {
        const Driver app;
        app.choose("fileMenu/examplesMenu", "ending.obf");
        app.settle();
        const int empties = scene(app).snapshot.board.position().emptyCount();
        app.choose("gameMenu", "showOutcomes");
        app.press(Qt::Key_E);
        app.settle();
        QVERIFY(app.text("study/advice").startsWith(QString("Empty squares: %1\n").arg(empties)));
        const auto* line = app.get<gui::LineView>("bestLine/line");
        QVERIFY(line->item(0)->text().contains(QRegularExpression("Win|Draw|Loss")));
        app.choose("gameMenu", "showOutcomes");
        app.settle();
        const int lead = std::abs(scene(app).values.front().value) / othello::perDisc;
        QVERIFY(
            line->viewport()->rect().contains(line->visualItemRect(line->item(line->count() - 1))));
        clickInLine(app, "bestLine/line", line->count() - 1);
        EVENTUALLY(app.text("othello/state").section(", ", 1),
                   QString("%1–%2").arg(32 + lead / 2).arg(32 - lead / 2));
    }

    void variationsAreTypedSwitchedPromotedAndDeleted() {
        const Driver app;
        typeMoves(app, "f5d6");
        EVENTUALLY(app.text("opening"), "Perpendicular opening");
        app.press(Qt::Key_Left, {});
        typeMoves(app, "f۶");
        QCOMPARE(app.copied(), "f5f6");
        app.press(Qt::Key_Up, {});
        QCOMPARE(app.copied(), "f5d6");
        app.press(Qt::Key_Down, {});
        showPage(app, 1);
        EVENTUALLY(app.moveList("othello").last(), "White F6\nvariations");
        EVENTUALLY(app.widget("promote")->isEnabled(), true);
        app.click("promote");
        app.click("study/remove");
        EVENTUALLY(app.widget("restore")->isVisible(), true);
        EVENTUALLY(app.moveList("othello").last(), "White D6");
        app.click("restore");
        QCOMPARE(app.copied(), "f5f6");
    }

    void theComputerAnswersAndUndoReturnsToThePerson() {
        const Driver app;
        choosePlayer(app, "light/player", 2);
        typeMoves(app, "f5");
        EVENTUALLY(app.moveList("othello").size(), 3);
        app.press(Qt::Key_Z);
        QCOMPARE(app.copied(), "0\n");
        QCOMPARE(app.text("othello/state"), "Black to move");
        app.layOut();
        app.click("playing/hint");
        EVENTUALLY(scene(app).best.has_value(), true);
        app.click("moveNow");
        EVENTUALLY(app.text("othello/state"), "Black is thinking…");
        app.click("moveNow");
        EVENTUALLY(std::popcount(scene(app).snapshot.board.dark | scene(app).snapshot.board.light),
                   6);
    }

    void leftAndRightUndoEachOtherAgainstTheComputer() {
        const Driver app;
        for (const auto& [game, step] : {std::pair(shortGame, 1), {shortGame.left(12), 2}}) {
            app.paste(game);
            choosePlayer(app, "light/player", 1);
            app.widget("othello/board")->setFocus();
            app.press(Qt::Key_Left, {});
            QCOMPARE(app.copied(), game.chopped(2 * step));
            app.press(Qt::Key_Right, {});
            QCOMPARE(app.copied(), game);
        }
    }

    void theComputerPassesAndSaysSo() {
        const Driver app;
        app.paste("d3c3b3b2f5a3a1c1");
        choosePlayer(app, "dark/player", 1);
        EVENTUALLY(app.text("othello/state"), "Black passes. White to move");
        QCOMPARE(app.text("dark/count") + app.text("light/count"), "84");
    }

    void valuesFollowThePositionAndBecomeExact() {
        const Driver app;
        app.click("analyseMode");
        app.click("othello/values");
        app.paste(shortGame);
        for (int step = 0; step < 10; ++step)
            app.press(Qt::Key_Left, {});
        app.copied();
        EVENTUALLY(scene(app).values.size(), 4);
        for (const othello::MoveValue& value : scene(app).values)
            QVERIFY((othello::Position().moves() & othello::only(value.move)) != 0);
        app.paste("XXXXXXXX" + QString(40, 'O') + "XOXOXOXO" + "--------" + " X;");
        EVENTUALLY(app.text("study/advice").contains("exact"), true);
    }

    void valuesAndReviewSayWhatComesFromTheBook() {
        const Driver app;
        app.click("analyseMode");
        app.click("othello/values");
        EVENTUALLY(scene(app).fromBook, othello::Position().moves());
        QCOMPARE(scene(app).values.front().value, othello::shippedBook().movesOf({}).front().value);
        QVERIFY(app.text("study/advice").contains("From the opening book"));
        app.paste(shortGame.chopped(2));
        EVENTUALLY(app.text("study/advice").contains("looked ahead"), true);
        QCOMPARE(scene(app).fromBook, 0);

        app.click("othello/values");
        app.click("analysis/review");
        EVENTUALLY(app.widget("graph")->isVisible(), true);
        QVERIFY(app.moveCosts("othello")[1].contains("book"));
        app.clickAt("graph", app.get<gui::ReviewGraph>("graph")->pointOf(0));
        EVENTUALLY(app.text("analysis/verdict"), "By the book’s values: Black’s E6 is best.");
    }

    void aSelectiveResultShowsItsCertainty() {
        const Driver app;
        // With 25 empty squares, the proof of every move takes far longer than the first result.
        app.paste("-----X--X-XXX---XXXXOO--XOXOOXX-XOOXXX--XOOXX-----OOOX---XXXXXX- O;");
        app.click("analyseMode");
        app.click("othello/values");
        const QRegularExpression certainty("(To the end|Within [24] discs), 95% certain");
        EVENTUALLY(app.text("study/advice").contains(certainty), true);
    }

    void aHeldKeyAndNewOutrunTheSearches() {
        const Driver app;
        app.choose("fileMenu/examplesMenu", "games.txt");
        EVENTUALLY(app.moveList("othello").size(), 61);
        app.press(Qt::Key_E);
        app.press(Qt::Key_G);
        for (int step = 0; step < 59; ++step)
            app.press(Qt::Key_Left, {});
        QCOMPARE(app.copied().size(), 2);
        EVENTUALLY(scene(app).values.size(), 3);
        app.emptyOthelloBoard();
        EVENTUALLY(scene(app).values.size(), 4);
        QVERIFY(!app.widget("graph")->isVisible() && !app.widget("analysis/job")->isVisible());
    }

    void editingChangesOnlyWhatIsAsked() {
        const Driver app;
        typeMoves(app, "d3");
        app.click("analyseMode");
        app.click("othello/edit");
        EVENTUALLY(app.widget("toMove")->isVisible(), true);
        QTest::keyClick(app.widget("toMove"), Qt::Key_Up);
        QCOMPARE(app.copied(),
                 QString(19, '-') + "X-------XX------XO" + QString(27, '-') + " X;\n");
        QVERIFY(app.widget("darkBrush")->property("checked").toBool());
        app.click("lightBrush");
        clickSquare(app, 0);
        clickSquare(app, 19, Qt::RightButton);
        EVENTUALLY(app.text("dark/count") + app.text("light/count"), "32");
        QCOMPARE(app.moveList("othello"), (QStringList{"Start", "Black D3", "Position set up"}));
        app.emptyOthelloBoard();
        EVENTUALLY(app.widget("toMove")->isVisible(), false);
        clickSquare(app, 19);
        QCOMPARE(app.copied(), "d3");
    }

    void aTurnedBoardKeepsItsSquaresAndExports() {
        const Driver app;
        const QPointF topLeft =
            app.get<gui::OthelloBoard>("othello/board")->squareRect(19).center();
        app.click("analyseMode");
        app.chooseUnder("analysis/more", "rotateBoard");
        app.chooseUnder("analysis/more", "rotateBoard");
        app.clickAt("othello/board", topLeft);
        QCOMPARE(app.copied(), "e6");
        for (const QString name : {"board.png", "board.svg"}) {
            app.withFileDialog(folder_.filePath(name),
                               [&] { app.choose("gameMenu/shareMenu", "exportImage"); });
            EVENTUALLY(app.notice(), "Saved as " + name + '.');
        }
        QVERIFY(QImage(folder_.filePath("board.png")).pixelColor(80, 80).green() > 100);
        QVERIFY(test::contentsOf(folder_.filePath("board.svg")).count("<circle") >= 10);
        app.choose("gameMenu", "randomOpening");
        EVENTUALLY(app.moveList("othello").size(), 9);
    }

    void aFolderOpensAsAListWithAnExplorer() {
        const QTemporaryDir games;
        const auto pgn = [](const char* dark, const char* year, const char* result,
                            const char* moves) {
            return QString("[Black \"%1\"]\n[Date \"%2\"]\n[Result \"%3\"]\n%4\n")
                .arg(dark, year, result, moves)
                .toUtf8();
        };
        test::writeFile(games.filePath("a"), pgn("Zed", "2019", "40-24", "f5 d6") +
                                                 pgn("Bad", "2019", "", "a1") +
                                                 pgn("<b>Amy", "2021", "0-1", "c4 e3"));
        test::writeFile(games.filePath("b"), "(;GM[2]PB[Max]DT[2020];B[d3];W[c3])");
        const Driver app;
        app.window()->openFiles({games.path()});
        EVENTUALLY(app.notice(), "a, line 8: game 2: move 1 (A1) is not legal for Black");
        const auto* table = app.get<QTableView>("games/table");
        const auto players = [&] {
            QStringList names;
            for (int row = 0; row < table->model()->rowCount(); ++row)
                names << table->model()->index(row, 1).data().toString();
            return names.join(' ');
        };
        EVENTUALLY(players(), "Zed <b>Amy Max");
        app.press(Qt::Key_Left, {});
        const auto* explorer = app.get<QTreeWidget>("explorer");
        app.settle();
        const QTreeWidgetItem* top = explorer->topLevelItem(0);
        QCOMPARE(top->text(0) + ' ' + top->text(1) + ' ' + top->text(3) + ' ' + top->text(4),
                 "D6 Perpendicular 2 50%");
        QCOMPARE(explorer->topLevelItemCount(), 3);
        QVERIFY(explorer->topLevelItem(2)->text(2).contains(u'−')); // the book alone knows F4

        const QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(1) + 15, 8});
        EVENTUALLY(players(), "<b>Amy Max Zed");
        app.type("years", "2020-");
        EVENTUALLY(players(), "<b>Amy Max");
        app.type("games/player", "\u200EmAX\u00A0");
        EVENTUALLY(players(), "Max");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {20, 8});
        EVENTUALLY(app.text("dark/name"), "Max");
        QCOMPARE(app.moveList("othello").last(), "White C3");
        app.press(Qt::Key_S);
        app.settle();
        QCOMPARE(app.notice(), "Saved as b.");
        QCOMPARE(table->selectionModel()->selectedRows().size(), 1);
    }

    void browsingAListStartsNoComputer() {
        const Driver app;
        choosePlayer(app, "light/player", 1);
        app.paste(QString("(;GM[2];B[f5])\n").repeated(22) + "(;GM[2];B[d3])");
        app.settle();
        for (int row = 0; row < 23; ++row) {
            QTest::keyClick(app.widget("games/table"), Qt::Key_Down);
            app.settle();
            QCOMPARE(app.moveList("othello").size(), 2);
        }
        QCOMPARE(app.copied(), "d3");
        QVERIFY(!app.window()->isWindowModified());
        QCOMPARE(app.widget("replacedMenu")->actions().size(), 1); // the pasted one
    }

    void variationsOutOfViewCostNoPainting() {
        const auto paintedBytes = [](int siblings) {
            const Driver app;
            showPage(app, 1);
            app.paste("(;GM[2]" + QString("(;B[f5];W[d6])").repeated(siblings) + ")");
            QPicture picture;
            app.get<gui::TreeView>("tree")->viewport()->render(&picture);
            return picture.size();
        };
        QVERIFY(paintedBytes(100) > paintedBytes(2));
        QCOMPARE(paintedBytes(10'000), paintedBytes(100));
    }

    void savingLessThanTheWholeIsSaid() {
        const Driver app;
        app.paste("(;GM[2];B[f5](;W[d6])(;W[f6]))");
        app.withFileDialog(folder_.filePath("line.txt"), [&] { app.press(Qt::Key_S); });
        EVENTUALLY(app.notice().startsWith("line.txt holds only"), true);
        QCOMPARE(test::contentsOf(folder_.filePath("line.txt")), "f5d6\n");
    }
};

MOHREH_SUITE(OthelloWindowTest)
#include "othello_test.moc"
