#include "gui/chess/chess_board.h"
#include "gui/driver.h"
#include "judge/programs.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QNativeGestureEvent>
#include <QPointingDevice>
#include <QProcess>
#include <QTableView>
#include <QTemporaryDir>

using namespace mohreh;
using test::Driver;

namespace {

QPointF pointOf(const Driver& app, chess::Position square) {
    return app.get<gui::ChessBoard>("chess/board")->view().centreOf(square);
}

const gui::ChessBoard& boardOf(const Driver& app) {
    return *app.get<gui::ChessBoard>("chess/board");
}

chess::Position middleOf(const Driver& app) {
    return boardOf(app).view().nearestSquare(QRectF(boardOf(app).rect()).center());
}

int rowOf(const Driver& app) {
    return app.get<QTableView>("chess/moves/list")->currentIndex().row();
}

void enter(const Driver& app, const QString& field, const QString& text) {
    app.type(field, text);
    QTest::keyClick(app.widget(field), Qt::Key_Return);
}

} // namespace

class ChessWindowTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private slots:
    void bothKingsStartInViewAndAreGrabbedByTheirEdges() {
        const Driver app;
        app.window()->resize(1366, 700);
        app.press(Qt::Key_2);
        app.layOut();
        QVERIFY(boardOf(app).view().shows({-10, -10}) && boardOf(app).view().shows({10, 10}));
        const QPointF edge(16, 0);
        QVERIFY(boardOf(app).view().scale() / 2 < edge.x());
        app.drag("chess/board", pointOf(app, {10, 10}) - edge, pointOf(app, {5, 5}));
        QCOMPARE(app.copied(), "move K black 10 10 5 5\n");
    }

    void chessByMouse() {
        const Driver app;
        app.press(Qt::Key_2);
        app.layOut();
        app.click("whiteTool");
        app.clickAt("chess/board", pointOf(app, {9, 9}));
        EVENTUALLY(app.text("chess/result"), "White wins");
        app.clickAt("chess/board", pointOf(app, {10, 10}));
        EVENTUALLY(app.notice(), "invalid query: the square is taken");
        app.click("blackTool");
        app.clickAt("chess/board", pointOf(app, {-9, -10}));
        EVENTUALLY(app.text("chess/result"), "Both kings are mated");
        app.click("moveTool");
        app.drag("chess/board", pointOf(app, {10, 10}), pointOf(app, {9, 9}));
        EVENTUALLY(app.text("chess/result"), "Black wins");
        app.clickAt("chess/board", pointOf(app, {-10, -10}));
        app.clickAt("chess/board", pointOf(app, {0, 3}));
        app.clickAt("chess/board", pointOf(app, {-9, -10}), Qt::RightButton);
        QCOMPARE(app.copied(),
                 "add P white 9 9\nadd P white 10 10\nadd P black -9 -10\nmove K black 10 10 9 9\n"
                 "move K white -10 -10 0 3\nremove -9 -10\n");
        const QPointF before = pointOf(app, {0, 0});
        app.drag("chess/board", {200, 100}, {260, 130});
        QCOMPARE(pointOf(app, {0, 0}), before + QPointF(60, 30));
    }

    void farSquaresAreExactAndZoomHasNoEnd() {
        const Driver app;
        const chess::Position far{std::numeric_limits<std::int64_t>::max(),
                                  std::numeric_limits<std::int64_t>::min()};
        const auto* board = app.get<gui::ChessBoard>("chess/board");
        app.paste(QString("add P black %1 %2").arg(far.x).arg(far.y));
        EVENTUALLY(board->board().pawns().size(), 1);
        app.wheel("chess/board", 3000);
        app.wheel("chess/board", -3000);
        app.click("chess/fit");
        for (const chess::Position square : {far, {-10, -10}, {10, 10}})
            QVERIFY(board->view().shows(square));
        app.clickMove("chess", 1);
        EVENTUALLY(board->view().scale() > 8, true);
        app.drag("chess/board", pointOf(app, far), pointOf(app, {far.x - 1, far.y + 2}));
        EVENTUALLY(board->board().at({far.x - 1, far.y + 2}).has_value(), true);
        app.click("whiteTool");
        app.clickAt("chess/board", pointOf(app, far));
        QVERIFY(app.copied().endsWith("add P white 9223372036854775807 -9223372036854775808\n"));
        QVERIFY(!board->view().squareAt(pointOf(app, far) + QPointF(board->view().scale(), 0)));
    }

    void theViewMovesLikeAMap() {
        const Driver app;
        app.press(Qt::Key_2);
        enter(app, "goTo", "(9007199254740993, -5)");
        EVENTUALLY(middleOf(app), (chess::Position{9007199254740993, -5}));
        enter(app, "goTo", "9223372036854775808 0");
        EVENTUALLY(app.notice(), "\"9223372036854775808\" is outside the signed 64-bit range");

        const auto signposts = boardOf(app).signposts();
        QCOMPARE(signposts.size(), 2);
        QCOMPARE(signposts[1].distance, "9.0e15");
        QVERIFY(!signposts[0].box.intersects(signposts[1].box));
        app.clickAt("chess/board", signposts[1].box.center());
        QCOMPARE(middleOf(app), (chess::Position{10, 10}));
        app.click("whiteKing");
        QCOMPARE(middleOf(app), (chess::Position{-10, -10}));

        const QPointF before = pointOf(app, {-8, -7});
        app.widget("chess/board")->setFocus();
        app.press(Qt::Key_Left, {});
        const QPointF panned = pointOf(app, {-8, -7});
        QVERIFY(panned.x() > before.x() + 10);
        const double scale = boardOf(app).view().scale();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, panned, panned, panned, 0.5, {});
        QCoreApplication::sendEvent(app.widget("chess/board"), &pinch);
        QCOMPARE(boardOf(app).view().scale(), scale * 1.5);
        QVERIFY((pointOf(app, {-8, -7}) - panned).manhattanLength() < 0.01);
    }

    void anAreaIsOneStepOfUndo() {
        const Driver app;
        app.press(Qt::Key_2);
        app.click("chess/fit");
        app.click("selectTool");
        app.drag("chess/board", pointOf(app, {8, 8}), pointOf(app, {10, 10}));
        app.click("fillWhite");
        EVENTUALLY(app.text("pawnCount"), "Pawns: 8");
        QCOMPARE(app.text("chess/result"), "White wins");
        QCOMPARE(app.copied().count("add P white"), 8);
        app.click("clearArea");
        EVENTUALLY(app.text("pawnCount"), "Pawns: 0");
        app.press(Qt::Key_Z);
        EVENTUALLY(app.text("pawnCount"), "Pawns: 8");

        app.wheel("chess/board", -40);
        app.drag("chess/board", {120, 120}, {350, 350});
        app.click("fillBlack");
        EVENTUALLY(app.notice(), "That would pass the limit of 10,000,000 pawns on the board.");
        app.type("scatterCount", "20000");
        app.click("scatter");
        EVENTUALLY(app.text("pawnCount"), "Pawns: 20,008");
        QVERIFY(app.widget("chess/board")->grab().toImage().pixelColor(235, 235) !=
                app.widget("chess/board")->grab().toImage().pixelColor(400, 60));
    }

    void aScriptStepsToItsEvents() {
        const Driver app;
        app.paste("add P white 1 1\nremove 7 7\nadd P white 2 2\nmove P white 2 2 9 9\nis_mate "
                  "black\nadd P black 500 0");
        EVENTUALLY(rowOf(app), 6);
        QCOMPARE(app.moveList("chess")[2], "remove 7 7\ninvalid query: the square is empty");
        QCOMPARE(app.moveList("chess")[5], "is_mate black\nTrue");
        for (const int row : {2, 4, 6, 2}) {
            app.click("runToEvent");
            EVENTUALLY(rowOf(app), row);
        }
        enter(app, "operation", "Board.Add(Piece('K', 'white', (0, 0)))");
        EVENTUALLY(app.notice(), "The 4 moves that followed have been replaced.");
        QCOMPARE(app.moveList("chess").last(),
                 "add K white 0 0\ninvalid query: only a pawn can be added");
        app.click("restore");
        app.click("runToEnd");
        EVENTUALLY(rowOf(app), 6);
    }

    void aLongScriptOpensAndSeeksInTheBackground() {
        QFile file(folder_.filePath("long.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        for (int line = 0; line < 40'000; ++line)
            file.write(line == 25'000 ? "remove -1 -1\n"
                                      : "add P white " + QByteArray::number(line + 20) + " 3\n");
        file.flush();
        const Driver app;
        app.window()->openFiles({file.fileName()});
        EVENTUALLY(rowOf(app), 40'000);
        app.click("runToEvent");
        EVENTUALLY(app.text("pawnCount"), "Pawns: 25,000");
        EVENTUALLY(middleOf(app), (chess::Position{-1, -1}));
        file.write("jump\n");
        file.flush();
        app.window()->openFiles({file.fileName()});
        EVENTUALLY(app.notice().left(28), "long.txt, line 40001: \"jump\"");
        QCOMPARE(rowOf(app), 25'001);
        QVERIFY(!app.widget("chess/job")->isVisible());
    }

    void theExportedTestTellsRightFromWrong() {
        MOHREH_NEED_PYTHON();
        const Driver app;
        app.paste("add P white 11 9\nis_mate black\nmove K black 10 10 11 9\nremove 11 9\nadd P "
                  "black 1 1");
        EVENTUALLY(rowOf(app), 5);
        app.withFileDialog(folder_.filePath("test_game.py"), [&] { app.click("exportTest"); });
        EVENTUALLY(app.notice().startsWith("test_game.py is written"), true);
        const QByteArray right = test::contentsOf(MOHREH_TESTS "/chess/solution.py");
        for (const QByteArray& solution :
             {right, QByteArray(right).replace("(-1, 0, 1)", "(-1, 0)")}) {
            QFile file(folder_.filePath("solution.py"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(solution) > 0 && file.flush());
            QProcess python;
            python.start(test::python(), {"-B", folder_.filePath("test_game.py")});
            QVERIFY(python.waitForFinished());
            QCOMPARE(python.exitCode(), solution == right ? 0 : 1);
        }
    }
};

MOHREH_SUITE(ChessWindowTest)
#include "chess_test.moc"
