#include "gui/driver.h"
#include "gui/othello_moves.h"
#include "gui/wall/wall_board.h"
#include "support/files.h"
#include "support/suite.h"

#include <QComboBox>
#include <QTextBrowser>

using namespace mohreh;
using test::Driver;

namespace {

void goHome(const Driver& app) {
    app.press(Qt::Key_Home, Qt::AltModifier);
    app.settle();
}

} // namespace

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAFirstStartIsAtHome() {
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            QCOMPARE(app.firstTab(), "home");
            app.press(Qt::Key_3);
            app.click("studyMode");
        }
        const Driver app(home.path());
        QCOMPARE(app.firstTab(), "wall");
        QVERIFY(app.widget("solve")->isVisible());
    }

    void aSampleThatWasChangedStaysToBePlayed() {
        const Driver app;
        goHome(app);
        app.click("answersChess");
        EVENTUALLY(app.moveList("chess").size(), 16);
        app.type("chess/operation", "add P white 50 50");
        QTest::keyClick(app.widget("chess/operation"), Qt::Key_Return);
        EVENTUALLY(app.moveList("chess").size(), 17);
        goHome(app);
        app.click("playChess");
        app.settle();
        QCOMPARE(app.moveList("chess").size(), 17);
    }

    void enterPressesTheFocusedButton() {
        const Driver app;
        goHome(app);
        QTest::keyClick(app.widget("readChess"), Qt::Key_Return);
        QVERIFY(app.widget("statement")->isVisible());
    }

    void eachJobIsOneClickAway_data() {
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("problem");
        QTest::newRow("playOthello") << "playComputer" << "";
        QTest::newRow("playChess") << "chess/board" << "";
        QTest::newRow("playWall") << "wall/restart" << "";
        for (const auto& [game, problem] : {std::pair("Othello", "Othello"),
                                            {"Chess", "Infinite chess"},
                                            {"Wall", "The wall, part A"}}) {
            QTest::addRow("read%s", game) << "statement" << problem;
            QTest::addRow("check%s", game) << "check/verdict" << problem;
            QTest::addRow("mark%s", game) << "sheet/table" << problem;
        }
        QTest::newRow("ownProblem") << "generator" << "A problem of your own";
    }
    void eachJobIsOneClickAway() {
        QFETCH(QString, shown);
        QFETCH(QString, problem);
        const Driver app;
        app.click("gamesMode");
        app.get<QComboBox>("problemBox")->setCurrentIndex(problem == "Othello" ? 1 : 0);
        goHome(app);
        app.click(QTest::currentDataTag());
        app.settle();
        QVERIFY(app.widget(shown)->isVisible());
        if (!problem.isEmpty())
            QCOMPARE(app.get<QComboBox>("problemBox")->currentText(), problem);
    }

    void eachCardShowsItsAnswers() {
        const Driver app;
        goHome(app);
        app.click("answersOthello");
        app.settle();
        const QString answer = app.text("dark/count") + ' ' + app.text("light/count");
        QVERIFY(app.widget("contestAnswer")->isVisible());
        QCOMPARE(answer, "6 1");
        QVERIFY(app.text("contestAnswer").contains(answer));
        goHome(app);
        app.click("answersChess");
        EVENTUALLY(app.moveList("chess").size(), 16);
        for (const QString game : {"Chess", "Othello"}) {
            goHome(app);
            app.click("play" + game);
            EVENTUALLY(app.moveList(game.toLower()).size(), 1);
        }
        goHome(app);
        app.click("answersWall");
        EVENTUALLY(app.text("partA/answer") + app.text("partB/answer") + app.text("partC/answer"),
                   "408089146480");
        QVERIFY(app.widget("partA")->isVisible());
    }

    void whatIsWaitingIsShownAfterARestart() {
        const QTemporaryDir home;
        const QTemporaryDir files;
        test::writeFile(files.filePath("a&b.wall"), "121\n121");
        {
            const Driver app(home.path());
            goHome(app);
            QVERIFY(app.widget("nothingWaits")->isVisible() && app.widget("noFiles")->isVisible());
            app.click("playOthello");
            test::typeMoves(app, "e6f4e3f6g5d6e7f5c5");
            app.settle();
            app.emptyOthelloBoard();
            test::typeMoves(app, "f5d6");
            app.window()->openFiles({files.filePath("a&b.wall")});
            app.settle();
            app.get<gui::WallBoard>("wall/board")->choose({0, 1}, Qt::LeftButton);
            goHome(app);
        }
        const Driver app(home.path());
        QCOMPARE(app.firstTab(), "home");
        goHome(app);
        QVERIFY(!app.widget("nothingWaits")->isVisible());
        QCOMPARE(app.text("continueOthello"), "Go on with Othello, after move 2");
        QCOMPARE(app.text("continueWall"), "Go on with the wall, at a score of 8");
        app.click("practiseOthello");
        EVENTUALLY(app.text("exercise/title").left(5), "1 of ");
        goHome(app);
        QCOMPARE(app.text("recentFile"), "a&&b.wall");
        app.click("recentFile");
        EVENTUALLY(app.text("wall/score"), "0");
        QVERIFY(app.widget("wall/board")->isVisible());
    }
};

MOHREH_SUITE(HomeTest)
#include "home_test.moc"
