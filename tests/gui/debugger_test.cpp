// A student's ways to find a bug that we do not know.
#include "gui/check/source_view.h"
#include "gui/check_driver.h"
#include "gui/othello_moves.h"
#include "judge/programs.h"
#include "problems/wall_mistakes.h"
#include "support/suite.h"

#include <QClipboard>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

namespace {

const QString solution = "judge/solutions/othello.py";
const QByteArrayList missesTwo{"if board.get(here) == side",
                               "if board.get(here) == side and len(run) != 2"};

void showView(const Driver& app, const QString& name) {
    auto* views = app.get<QTabWidget>("views");
    QTest::mouseClick(views->tabBar(), Qt::LeftButton, {},
                      views->tabBar()->tabRect(views->indexOf(app.widget(name))).center());
}

void runOwn(const Driver& app, const QString& input) {
    showView(app, "tryOwn");
    app.type("ownInput", input);
    app.click("runOwn");
    app.settle();
}

QString visibleText(const Driver& app, const QString& name) {
    return app.text(name).remove(QChar(0x2066)).remove(QChar(0x2069));
}

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

    Programs programs_;

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void anUnknownFaultHasItsStepItsCasesAndABoxToTry() {
        const Driver app;
        useFewCases(app);
        enter(app, "program", programs_.write("two.py", spoiled(solution, missesTwo)));
        app.settle();
        QVERIFY(app.widget("difference")->accessibleName().startsWith("It first differs at move"));
        QVERIFY(markedSquare(app, "beforeBoard").endsWith("empty, marked"));
        QVERIFY(plainText(app, "reasoning").contains("which flips"));
        const auto* cases = app.get<QTreeWidget>("caseList");
        QCOMPARE(cases->topLevelItemCount(), 20);
        QVERIFY(cases->topLevelItem(0)->text(2).endsWith(" ms"));
        runOwn(app, "f5 d6");
        QCOMPARE(plainText(app, "ownOutput"), "3 3\n");
        QVERIFY(app.widget("ownVerdict")->accessibleName().startsWith("Accepted"));
        programs_.write("two.py", "print(9, 9)");
        runOwn(app, "f5 d6");
        QVERIFY(app.widget("ownVerdict")->accessibleName().startsWith("Wrong answer"));
        runOwn(app, "f5 a1");
        QVERIFY2(app.notice().contains("A1"), qPrintable(app.notice()));
    }

    void theLineOfAComplaintIsMarked_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("the compiler") << QByteArray("int main() {\n\n    return discs;\n}\n");
#ifndef Q_OS_WIN
        QTest::newRow("a sanitizer")
            << QByteArray("int a[2];\nint main(int n, char**) {\n    return a[n + 1];\n}\n");
#endif
    }

    void theLineOfAComplaintIsMarked() {
        MOHREH_NEED_TOOL("g++");
        QFETCH(QByteArray, source);
        const Driver app;
        useFewCases(app);
        enter(app, "program", programs_.write("line.cpp", source));
        app.settle();
        QVERIFY(app.widget("check/source")->isVisible());
        QCOMPARE(app.get<gui::SourceView>("check/source")->markedLine(), 3);
    }

    void anInputOfOnesOwnDoesNotGiveTheContestsAnswer() {
        const Driver app;
        chooseProblem(app, problems::ProblemKind::WallB);
        enter(app, "program", programs_.write("zero.py", "print(0)"));
        app.settle();
        runOwn(app, "۵۰  12");
        QCOMPARE(plainText(app, "ownOutput") + plainText(app, "ownExpected"), "0\n");
        runOwn(app, "2 1");
        QCOMPARE(plainText(app, "ownExpected"), "64\n");
    }

    void pastedNumbersLeadToTheirFirstWrongStep() {
        const Driver app;
        chooseProblem(app, problems::ProblemKind::WallB);
        showPage(app, "steps");
        app.settle();
        QVERIFY(plainText(app, "steps/reasoning").contains("rand(5, 4)"));
        QString trace;
        for (int step = 0;
             const auto& move : problems::robotMoves({wall::RobotTask::Part::B}, 0, 80))
            trace += QString("%1 %2\n").arg(move.left).arg(move.sum + (step++ >= 61 ? 5 : 0));
        QGuiApplication::clipboard()->setText(trace);
        QTest::keyClick(app.widget("trace"), Qt::Key_V, Qt::ControlModifier);
        app.click("findStep");
        app.settle();
        QCOMPARE(app.widget("steps/difference")->accessibleName(),
                 "Its numbers first differ at step 61");
        QVERIFY(plainText(app, "steps/reasoning").contains("Column 2: the score."));
        QVERIFY(markedSquare(app, "steps/expectedBoard").contains("colour"));
    }

    void eachOthelloMoveGoesToTheProgramToo() {
        const Driver app;
        app.emptyOthelloBoard();
        app.click("analyseMode");
        app.withFileDialog(programs_.write("beside.py", spoiled(solution, missesTwo)),
                           [&] { app.chooseUnder("othello/more", "playBesideProgram"); });
        const auto play = [&] {
            clickSquare(app, *othello::each(scene(app).snapshot.legal));
            app.settle();
            return app.text("othello/besideVerdict");
        };
        QCOMPARE(play(), "It agrees");
        QCOMPARE(visibleText(app, "othello/besideAnswers"),
                 "Mohreh prints: 4 1\nYour program: 4 1");
        int moves = 2;
        while (moves < 40 && play() == "It agrees")
            ++moves;
        QCOMPARE(app.text("othello/besideVerdict"), "It differs");
        const QString first = app.text("othello/besideNotes").section('\n', 0, 0);
        QVERIFY2(first.startsWith(QString("It first differs at move %1,").arg(moves)),
                 qPrintable(first));
        play();
        app.click("othello/goToDifference");
        app.settle();
        QCOMPARE(app.text("othello/besideNotes").section('\n', 0, 0), first);
        QVERIFY(!app.widget("othello/goToDifference")->isVisible());
        app.click("othello/stopBeside");
        app.settle();
        QVERIFY(!app.widget("othello/beside")->isVisible());
    }

    void aChessModuleComesAliveOnTheBoard() {
        const QByteArray whole =
            spoiled("chess/solution.py", {"        del self.position[piece.position]\n", ""});
        const Driver app;
        useFewCases(app);
        chooseProblem(app, problems::ProblemKind::Chess);
        enter(app, "program",
              programs_.write("solution.py", whole.left(whole.indexOf("def main"))));
        app.settle();
        app.click("playBeside");
        app.settle();
        QCOMPARE(app.text("chess/besideVerdict"), "It differs");
        QVERIFY(app.text("chess/besideNotes").contains("still on its old square"));
        QVERIFY(app.widget("chess/besideBoard")->isVisible());
        app.click("startOver");
        for (const char* line : {"add P black -9 -9", "is_mate white"}) {
            app.type("operation", line);
            QTest::keyClick(app.widget("operation"), Qt::Key_Return);
            app.settle();
            QCOMPARE(app.text("chess/besideVerdict"), "It agrees");
        }
        QCOMPARE(visibleText(app, "chess/besideAnswers"),
                 "Mohreh prints: True\nYour program: True");
    }
};

MOHREH_SUITE(DebuggerTest)
#include "debugger_test.moc"
