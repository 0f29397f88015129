// From a game to its lessons: playing, My games, practice, a player's games, and sharing.
#include "engines/othello/list/game_index.h"
#include "gui/othello_moves.h"
#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSvgRenderer>
#include <QTableView>
#include <QTextBrowser>

using namespace mohreh;
using namespace mohreh::test;
using othello::Square;

namespace {

const QString shortGame = "e6f4e3f6g5d6e7f5c5";

void choose(const Driver& app, const QString& box, int index) {
    QTest::keyClick(app.widget(box), Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(app.widget(box), Qt::Key_Down);
}

void accept(const Driver& app, const QString& dialog) {
    QTest::keyClick(app.widget(dialog), Qt::Key_Return);
    app.settle();
}

QString cell(const Driver& app, int row, int column) {
    return app.get<QTableView>("games/table")->model()->index(row, column).data().toString();
}

void clickRow(const Driver& app, int row) {
    const auto* table = app.get<QTableView>("games/table");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      {20, table->rowViewportPosition(row) + 5});
    app.settle();
}

bool exerciseAsks(const Driver& app) {
    return scene(app).snapshot.exercise && scene(app).snapshot.exercise->asks;
}

void playTheAnswer(const Driver& app) {
    app.click("showAnswer");
    EVENTUALLY(scene(app).best.has_value(), true);
    clickSquare(app, *scene(app).best);
    EVENTUALLY(scene(app).best.has_value(), false);
}

// As if all practice so far had been two days ago, so that it is due at any hour.
void letDaysPass(const QString& history) {
    const QDate today = QDate::currentDate();
    writeFile(history,
              contentsOf(history).replace(today.toString(Qt::ISODate).toUtf8(),
                                          today.addDays(-2).toString(Qt::ISODate).toUtf8()));
}

// Qt shades the edges of letters a little differently, by what its glyph cache holds.
bool lookAlike(const QImage& one, const QImage& other) {
    constexpr int faintShade = 32;
    if (one.size() != other.size())
        return false;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            if (std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > faintShade)
                return false;
        }
    }
    return true;
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private slots:
    void aGameOnAClockIsKeptReviewedAndPractised() {
        const QTemporaryDir home;
        QString transcript;
        {
            const Driver app(home.path());
            app.press(Qt::Key_N);
            app.type("NewGameDialog/name", "Zoé <b>");
            choose(app, "NewGameDialog/level", 1);
            QVERIFY(app.text("NewGameDialog/description").contains("child"));
            app.type("NewGameDialog/minutes", "30");
            accept(app, "NewGameDialog");
            QCOMPARE(app.text("light/clock"), "30:00");
            while (scene(app).snapshot.legal != 0) {
                clickSquare(app, *othello::each(scene(app).snapshot.legal));
                app.settle();
            }
            QVERIFY(app.text("light/clock").startsWith("2"));
            transcript = app.copied();
            app.press(Qt::Key_N, {});
            EVENTUALLY(app.get<QComboBox>("dark/player")->currentText(), "Level 1");
            app.settle();
            QCOMPARE(app.moveList("othello").size(), 2);
            QVERIFY(app.widget("replacedMenu")->actions().isEmpty());
        }
        othello::Setup worst;
        {
            const Driver app(home.path());
            app.click("gamesMode");
            EVENTUALLY(app.text("games/summary"), "My games: 1");
            QCOMPARE(cell(app, 0, 1) + '/' + cell(app, 0, 2), "Zoé <b>/Mohreh, level 1");
            app.withQuestion("Leave it", [&] { clickRow(app, 0); }); // the rematch
            QCOMPARE(app.copied(), transcript);
            app.click("analyseGame");
            QVERIFY(app.widget("graph")->isVisible());
            const QStringList costs = app.moveCosts("othello");
            app.click("practiseMode");
            app.click("startSitting");
            EVENTUALLY(app.text("exercise/title").left(5), "1 of ");
            const QString task = app.text("exercise/task");
            const int number = 61 - scene(app).snapshot.board.position().emptyCount();
            QVERIFY2(task.startsWith("Black lost " +
                                     costs[number].section(u'−', 1).remove(QChar(0x2069)) +
                                     " discs"),
                     qPrintable(task));
            worst = scene(app).snapshot.board;
            app.click("exerciseHint");
            EVENTUALLY(std::popcount(scene(app).snapshot.exercise->hinted), 16);
            playTheAnswer(app);
            app.click("exercise/next");
            EVENTUALLY(app.text("exercise/title").startsWith("1 of"), false);
        }
        for (const bool later : {false, true}) {
            if (later)
                letDaysPass(home.filePath("practice-1.txt"));
            const Driver app(home.path());
            app.settle();
            QVERIFY(app.text("deckState").contains("0 of 1 right"));
            app.press(Qt::Key_P);
            app.settle();
            QCOMPARE(exerciseAsks(app) && scene(app).snapshot.board == worst, later);
        }
    }

    void aGameEndsWithACardThatLeadsToItsReviewOrARematch() {
        const Driver app;
        app.click("playComputer");
        const auto playToTheEnd = [&] {
            for (app.settle(); scene(app).snapshot.legal != 0; app.settle()) {
                QVERIFY(!app.widget("playComputer")->isVisible() &&
                        !app.widget("rematch")->isVisible());
                clickSquare(app, *othello::each(scene(app).snapshot.legal));
            }
        };
        playToTheEnd();
        QVERIFY(app.text("playing/result").startsWith("White wins, "));
        QVERIFY(!app.widget("series")->isVisible());
        app.click("reviewGame");
        app.settle();
        QVERIFY(app.widget("graph")->isVisible());
        QVERIFY(app.text("turningMove")
                    .contains(app.text("turning").remove(QRegularExpression("<[^>]*>"))));
        app.click("playMode");
        app.click("rematch");
        app.settle();
        QCOMPARE(app.text("series"), "In this series you have won 0, drawn 0 and lost 1.");
        QVERIFY(app.widget("light")->y() > app.widget("dark")->y());
    }

    void severalSelectedGamesAreSummedUpAlone() {
        const Driver app;
        app.paste(
            QString("[Black \"Ada\"]\n[White \"Bo\"]\n[Result \"40-24\"]\nf5d6\n\n").repeated(5));
        app.type("games/player", "ada");
        app.settle();
        clickRow(app, 1);
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(app.widget("games/table"), Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(app.text("games/summary"), "Selected: 3 of 5");
        app.click("sumUp");
        app.settle();
        QVERIFY(app.get<QTextBrowser>("PlayerDialog/report")
                    ->toPlainText()
                    .contains("As Black\n3\n3\n"));
    }

    void aSlipInADrillShowsItsCostAndJoinsTheDeck() {
        const Driver app;
        app.paste("d3c5f6f5e6"); // the Tiger, turned
        app.click("openingsMode");
        app.click("addLine");
        app.click("practiseMode");
        EVENTUALLY(app.get<QComboBox>("repertoire")->currentText(), "As Black, lines: 1");
        app.clickAt("surprises", {8, app.widget("surprises")->height() / 2.0});
        app.click("startDrill");
        EVENTUALLY(exerciseAsks(app), true);
        typeMoves(app, "f5");
        EVENTUALLY(app.text("opening"), "Perpendicular opening");
        EVENTUALLY(exerciseAsks(app), true);
        typeMoves(app, "c7");
        const QRegularExpression cost(R"(^C7 costs ([1-9]\d*\.\d) discs, and joins the deck)");
        EVENTUALLY(app.text("exercise/outcome").contains(cost), true);
        QCOMPARE(app.text("exercise/title"), "Line 1, slips: 1");
        typeMoves(app, "c3");
        EVENTUALLY(scene(app).snapshot.lastMove, othello::squareNamed("d3"));
        EVENTUALLY(exerciseAsks(app), true);
        typeMoves(app, "c4");
        EVENTUALLY(app.text("exercise/outcome"), "That is the whole line.");

        EVENTUALLY(app.text("deckState"), "Due today: 1 of 1.");
        app.click("endExercise");
        app.settle();
        app.click("startSitting");
        EVENTUALLY(app.text("exercise/task").left(21), "Black slipped with C7");
        typeMoves(app, "c3");
        EVENTUALLY(app.text("exercise/outcome"), "Right: C3.");
        app.press(Qt::Key_N, {});
        EVENTUALLY(app.text("exercise/task").contains("The next card is due on"), true);
        QVERIFY(app.text("exercise/task").startsWith("Right at once: 1 of 1"));
    }

    void anEndgameIsLostRetriedAndWon() {
        const Driver app;
        app.click("practiseMode");
        app.type("empties", "6");
        app.click("startEndgames");
        EVENTUALLY(exerciseAsks(app), true);
        const othello::Setup start = scene(app).snapshot.board;
        QCOMPARE(start.position().emptyCount(), 6);
        app.click("showAnswer");
        EVENTUALLY(scene(app).best.has_value(), true);
        clickSquare(app,
                    *othello::each(scene(app).snapshot.legal ^ othello::only(*scene(app).best)));
        EVENTUALLY(scene(app).snapshot.exercise->tone, engines::ExerciseView::Tone::Wrong);
        app.press(Qt::Key_R, {});
        EVENTUALLY(scene(app).snapshot.board == start, true);
        const auto isWon = [&] { return app.text("exercise/outcome").startsWith("You won"); };
        while (waitFor([&] { return isWon() || exerciseAsks(app); }) && !isWon())
            playTheAnswer(app);
        QVERIFY(isWon());
    }

    void aGameWithoutAidsStartsFromALineAndIsResigned() {
        const Driver app;
        writeFile(folder_.filePath("lines.txt"), "f5d6c3d3c4f4\nf5d6c3d3c4b3\n");
        app.withFileDialog(folder_.filePath("lines.txt"), [&] { app.press(Qt::Key_O); });
        app.settle();
        QCOMPARE(cell(app, 1, engines::GameQuery::Opening), "Aubrey");
        QVERIFY(app.get<QTableView>("games/table")->isColumnHidden(engines::GameQuery::Dark));
        app.click("games/close");
        app.click("playMode");
        app.click("newMatch");
        choose(app, "NewGameDialog/start", 3);
        QVERIFY(app.get<QComboBox>("NewGameDialog/start")->currentText().contains("lines.txt"));
        QTest::keyClick(app.widget("NewGameDialog/aids"), Qt::Key_Space);
        accept(app, "NewGameDialog");
        QVERIFY(app.copied().startsWith("f5d6c3d3c4") && app.moveList("othello").size() == 7);
        QVERIFY(!app.widget("playing/hint")->isEnabled() &&
                !app.widget("analysis/review")->isEnabled());
        const Square move = *othello::each(scene(app).snapshot.legal);
        const auto* board = app.get<gui::OthelloBoard>("othello/board");
        QVERIFY(board->describe({move % 8, move / 8}).endsWith("empty"));
        clickSquare(app, move);
        app.settle();
        app.withQuestion("Resign", [&] { app.click("resign"); });
        app.settle();
        QCOMPARE(app.text("othello/state"), "White wins: Black resigned");
        QVERIFY(app.widget("playing/hint")->isEnabled());
        QCOMPARE(app.moveCosts("othello").filter("dealt").size(), 6);
    }

    void oneClickDoesNotEndAGameOnAClock() {
        const Driver app;
        app.choose("fileMenu/examplesMenu", "games.txt");
        app.settle();
        app.press(Qt::Key_N);
        choose(app, "NewGameDialog/level", 0);
        app.type("NewGameDialog/minutes", "30");
        accept(app, "NewGameDialog");
        clickSquare(app, *othello::squareNamed("f5"));
        EVENTUALLY(app.widget("resign")->isEnabled(), true);
        QVERIFY(app.withQuestion("Cancel", [&] { app.click("resign"); })
                    .startsWith("Resign this game?"));
        QVERIFY(app.withQuestion("Cancel", [&] { app.choose("gameMenu", "playComputerCommand"); })
                    .contains("on a clock"));
        QVERIFY(
            app.withQuestion("Cancel", [&] { app.emptyOthelloBoard(); }).contains("on a clock"));
        app.click("gamesMode");
        app.layOut();
        QVERIFY(app.withQuestion("Cancel", [&] { clickRow(app, 1); }).contains("on a clock"));
        app.settle();
        QCOMPARE(app.text("othello/state"), "White to move");
        app.withQuestion("Leave it", [&] { app.choose("gameMenu", "playComputerCommand"); });
        EVENTUALLY(app.moveList("othello").size(), 1);
    }

    void anOpenedGameIsAddedAndItsDetailsAreEdited() {
        const QTemporaryDir home;
        const Driver app(home.path());
        app.paste("(;GM[2]PB[Ada]PW[Bo]EV[two\nlines];B[f5];W[d6])");
        app.choose("gameMenu", "addToMyGames");
        accept(app, "DetailsDialog");
        app.click("analyseMode");
        app.chooseUnder("analysis/more", "editDetails");
        app.type("DetailsDialog/light", "Cy [x]");
        choose(app, "DetailsDialog/result", 2);
        app.type("DetailsDialog/margin", "8");
        accept(app, "DetailsDialog");
        const QFileInfoList files = QDir(home.filePath("My games")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        const QByteArray sgf = contentsOf(files[0].filePath());
        for (const char* part : {"PW[Cy [x\\]]", "RE[W+8]", "EV[two\nlines]", "XR["})
            QVERIFY2(sgf.contains(part), part);
        QCOMPARE(app.text("othello/state"), "White wins, 36–28");
        QVERIFY(!app.window()->isWindowModified());
    }

    void aPlayerIsFoundFollowedAndSummedUp() {
        MOHREH_NEED_DATA();
        const Driver app({}, {dataPath("othello/wthor/WTH_2019.wtb")});
        app.settle();
        const QString all = app.text("games/summary");
        app.type("games/player", "Yusuke Takanashi");
        choose(app, "games/colour", 1);
        app.settle();
        QCOMPARE(cell(app, 0, 1), "Takanashi Yusuke");
        const auto rows = [&] { return app.get<QTableView>("games/table")->model()->rowCount(); };
        const int asBlack = rows();

        clickRow(app, 0);
        app.click("followBoard");
        app.settle();
        QCOMPARE(rows(), 1);
        app.click("reviewAll");
        app.settle();
        const QString report = app.get<QTextBrowser>("PlayerDialog/report")->toPlainText();
        QVERIFY(report.startsWith("Takanashi Yusuke") && report.contains("reviewed games (1)"));
        app.widget("PlayerDialog")->close();
        app.widget("othello/board")->setFocus();
        app.press(Qt::Key_Home, {});
        app.settle();
        QCOMPARE(rows(), asBlack);
        clickRow(app, 1);
        QCOMPARE(rows(), asBlack); // the board has stayed at its position
        clickRow(app, 0);
        app.click("analyseGame");
        QVERIFY(app.widget("graph")->isVisible());

        app.window()->openFiles({dataPath("othello/wthor/WTH_2021.wtb")});
        app.settle();
        QCOMPARE(app.text("games/player"), "");
        QCOMPARE(app.text("games/summary"), "Games: 320");
        QVERIFY(all != "Games: 320");
    }

    void diagramsAndAnnotatedGamesAreExported() {
        const Driver app;
        app.paste("[Black \"<img src=x>\"]\n" + shortGame);
        app.choose("gameMenu/shareMenu", "makeDiagram");
        app.click("copyDiagram");
        const QImage copied =
            QImage::fromData(QGuiApplication::clipboard()->mimeData()->data("image/png"));
        QCOMPARE(copied.pixelColor(2 * (36 + 4 * 48 + 10), 2 * (92 + 5 * 48 + 24)),
                 Qt::black); // E6
        for (const QString name : {"diagram.png", "diagram.svg"}) {
            app.layOut();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            app.choose("gameMenu/shareMenu", "makeDiagram");
            app.withFileDialog(folder_.filePath(name), [&] { app.click("saveDiagram"); });
            EVENTUALLY(app.notice(), "Saved as " + name + '.');
        }
        QVERIFY(lookAlike(QImage(folder_.filePath("diagram.png")), copied));
        QVERIFY(QSvgRenderer(folder_.filePath("diagram.svg")).isValid());
        for (const QString name : {"game.html", "game.pgn", "game.sgf"}) {
            app.withFileDialog(folder_.filePath(name),
                               [&] { app.choose("gameMenu/shareMenu", "exportAnnotated"); });
            EVENTUALLY(app.notice(), "Saved as " + name + '.');
            QVERIFY(contentsOf(folder_.filePath(name)).contains("into a loss"));
        }
        QVERIFY(!contentsOf(folder_.filePath("game.html")).contains("<img"));
    }
};

MOHREH_SUITE(TrainerTest)
#include "trainer_test.moc"
