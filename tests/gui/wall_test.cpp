#include "gui/banner.h"
#include "gui/driver.h"
#include "gui/wall/wall_board.h"
#include "support/exhaustive.h"
#include "support/suite.h"
#include "wall/game_text.h"
#include "wall/search/puzzles.h"
#include "wall/wall_text.h"

#include <QComboBox>
#include <QTreeWidget>

using namespace mohreh;
using test::Driver;
using wall::Cell;
using wall::Wall;

namespace {

const gui::WallBoard& board(const Driver& app) {
    return *app.get<gui::WallBoard>("wall/board");
}

QPointF pointOf(const Driver& app, Cell cell) {
    QCoreApplication::processEvents();
    return board(app).wallLayout().rectOf(cell).center();
}

void clickBrick(const Driver& app, Cell cell, Qt::MouseButton button = Qt::LeftButton) {
    app.clickAt("wall/board", pointOf(app, cell), button);
}

void pasteWall(const Driver& app, const Wall& wall) {
    app.paste(QString::fromStdString(wall::writeWall(wall)));
    EVENTUALLY(board(app).snapshot().wall, wall);
}

void playBrick(const Driver& app, Cell cell) {
    const int bricks = board(app).snapshot().wall.brickCount();
    clickBrick(app, cell);
    EVENTUALLY(board(app).snapshot().wall.brickCount() < bricks, true);
}

// Plays a best line from the board to the end.
void playOut(const Driver& app) {
    const wall::Rules rules = board(app).snapshot().rules;
    test::Exhaustive exact(rules);
    while (!board(app).snapshot().over && !QTest::currentTestFailed()) {
        const Wall now = board(app).snapshot().wall;
        const auto components = now.components();
        const auto best = std::ranges::find_if(components, [&](const auto& cells) {
            Wall next = now;
            const auto points = wall::play(next, rules, cells.front());
            return points && *points + exact.best(next) == exact.best(now);
        });
        playBrick(app, best->front());
    }
}

} // namespace

class WallWindowTest : public QObject {
    Q_OBJECT

private slots:
    void hoverClickAndUndoToThisWallsStart() {
        const Driver app;
        const Wall start = wall::readWall("12\n32");
        pasteWall(app, start);
        // Each try moves the pointer afresh: the tab may not have been laid out at the first.
        const auto hoverText = [&](Cell cell) {
            for (const QPointF offset : {QPointF(5, 5), QPointF()}) {
                QTest::mouseMove(
                    app.window()->windowHandle(),
                    board(app).mapTo(app.window(), pointOf(app, cell) + offset).toPoint());
            }
            return board(app).hoverText();
        };
        EVENTUALLY(hoverText({0, 1}), "2 bricks: +8");
        EVENTUALLY(hoverText({0, 0}), "1 brick: +1");
        for (const Cell cell : {Cell{1, 0}, {0, 0}, {1, 0}})
            clickBrick(app, cell);
        EVENTUALLY(app.text("wall/score"), "10");
        QCOMPARE(app.text("wall/state"), "Cleared");
        for (int times = 0; times < 10; ++times)
            app.press(Qt::Key_Z);
        QCOMPARE(wall::readGame(app.copied().toStdString()),
                 (wall::SavedGame{start, wall::Rules::Olympiad, {}, true}));
    }

    void newWallsAndRuleSets() {
        const Driver app;
        app.press(Qt::Key_3);
        app.press(Qt::Key_N);
        app.type("NewWallDialog/columns", "7");
        app.type("NewWallDialog/seed", "42");
        QTest::keyClick(app.widget("NewWallDialog"), Qt::Key_Return);
        EVENTUALLY(board(app).snapshot().wall, wall::seededWall(7, 10, 4, 42));
        app.press(Qt::Key_N);
        QTest::keyClick(app.widget("NewWallDialog/kind"), Qt::Key_Down);
        QTest::keyClick(app.widget("NewWallDialog"), Qt::Key_Return);
        EVENTUALLY(board(app).snapshot().wall, wall::distinctWall(50));

        pasteWall(app, wall::readWall("11\n11"));
        QTest::keyClick(app.widget("wall/rules"), Qt::Key_Down);
        clickBrick(app, {0, 0});
        EVENTUALLY(app.text("wall/score"), "1,004");
    }

    void aPresetClearsAndOneKeyDealsAnother() {
        const Driver app;
        app.press(Qt::Key_3);
        app.click("wallsMode");
        app.click("smallPreset");
        app.settle();
        for (int deal = 0; deal < 12; ++deal) {
            const Wall dealt = board(app).snapshot().wall;
            QCOMPARE(board(app).grid(), QSize(5, 5));
            QVERIFY(test::Exhaustive(wall::Rules::KSame).best(dealt) >= 1000);
            app.press(deal % 2 == 0 ? Qt::Key_N : Qt::Key_F2, {});
            EVENTUALLY(board(app).snapshot().wall != dealt, true);
        }
        app.click("wallsMode");
        app.click("classicPreset");
        EVENTUALLY(board(app).grid(), QSize(15, 15));
        QCOMPARE(board(app).snapshot().wall.colourCounts().size(), 5U);
    }

    void aPresetNamesItsRulesAndItsNumberDealsItAgain() {
        const Driver app;
        app.press(Qt::Key_3);
        QVERIFY(!app.widget("solve")->isVisible() && !app.widget("smallPreset")->isVisible());
        app.click("wallsMode");
        QCOMPARE(app.text("smallPreset"), "Small 5×5\n3 colours\nSameGame rules");
        app.click("smallPreset");
        app.settle();
        const Wall dealt = board(app).snapshot().wall;
        const QString number =
            QRegularExpression("^Small wall, deal (\\d+)").match(app.text("wall/deal")).captured(1);
        const auto components = dealt.components();
        playBrick(app, std::ranges::max(components, {}, &std::vector<Cell>::size).front());
        app.click("restart");
        EVENTUALLY(board(app).snapshot().wall, dealt);
        app.click("dealAgain");
        EVENTUALLY(board(app).snapshot().wall != dealt, true);
        app.press(Qt::Key_N);
        for (const auto& [field, text] : {std::pair<QString, QString>("columns", "5"),
                                          {"rows", "5"},
                                          {"colours", "3"},
                                          {"seed", number}})
            app.type("NewWallDialog/" + field, text);
        QTest::keyClick(app.widget("NewWallDialog"), Qt::Key_Return);
        EVENTUALLY(board(app).snapshot().wall, dealt);
    }

    void theEndSetsTheScoreBesideTheBest() {
        const Driver app;
        const Wall start = wall::readWall("121\n121");
        pasteWall(app, start);
        for (int move = 0; move < 3; ++move)
            playBrick(app, {0, 0});
        EVENTUALLY(app.text("ending/verdict"), "24 of a possible 72");
        EVENTUALLY(app.text("remarks"), "Move 1 lost the most points: 48.");
        const auto* title = dynamic_cast<gui::Banner*>(app.widget("endTitle"));
        QCOMPARE(title->tone(), gui::Tone::Plain);
        const auto placeOf = [&](const QWidget* widget) {
            return QRect(widget->mapTo(app.window(), QPoint()), widget->size());
        };
        QVERIFY(!placeOf(app.widget("ending")).intersects(placeOf(app.widget("wall/score"))));

        app.click("reviewEnding");
        EVENTUALLY(board(app).hint(), (Cell{0, 1}));
        QCOMPARE(board(app).snapshot().wall, start);
        QCOMPARE(app.moveCosts("wall"), (QStringList{"", "−48", "✓", "✓"}));
        QVERIFY(!app.widget("ending")->isVisible());
        playOut(app);
        EVENTUALLY(app.text("ending/verdict"), "72, the best possible");
        QCOMPARE(title->tone(), gui::Tone::Good);
        app.click("retry");
        EVENTUALLY(board(app).snapshot().wall, start);
    }

    void recordsAreKeptAndHintsAreMarked() {
        const QTemporaryDir home;
        QStringList expected;
        const auto recordsIn = [](const Driver& app) {
            QStringList rows;
            for (QTreeWidgetItemIterator row(app.get<QTreeWidget>("best")); *row != nullptr; ++row)
                rows << (*row)->text(0) + (*row)->text(2);
            rows.sort();
            return rows;
        };
        {
            const Driver app(home.path());
            app.press(Qt::Key_3);
            app.choose("gameMenu", "smallPresetCommand");
            app.settle();
            playOut(app);
            expected << app.text("wall/score");
            EVENTUALLY(app.text("remarks"), "No. 1 in your records.");
            app.click("playAgain");
            app.settle();
            QCOMPARE(app.notice(), "");
            app.press(Qt::Key_H, {});
            EVENTUALLY(board(app).hint().has_value(), true);
        }
        {
            const Driver app(home.path());
            playOut(app);
            expected << app.text("wall/score") + "with hints";
        }
        const Driver app(home.path());
        expected.sort();
        QCOMPARE(recordsIn(app), expected);
        QTest::keyClick(app.widget("wall/rules"), Qt::Key_Down);
        EVENTUALLY(recordsIn(app), QStringList());
    }

    void aSolvedPuzzleIsKeptAndLeadsToTheNext() {
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            app.press(Qt::Key_3);
            app.choose("gameMenu", "openPuzzleCommand");
            const wall::Puzzle first = wall::makePuzzle(1);
            EVENTUALLY(board(app).snapshot().wall, first.wall);
            QCOMPARE(app.text("goal").remove(','), QString("Puzzle 1: reach %1.").arg(first.best));
            playOut(app);
            EVENTUALLY(app.text("endTitle"), "Puzzle 1 is solved!");
            app.click("playAgain");
            EVENTUALLY(app.text("goal").left(9), "Puzzle 2:");
        }
        const Driver app(home.path());
        QCOMPARE(app.text("puzzleProgress"), "Puzzles: 1 of 30 solved");
        QCOMPARE(app.get<QComboBox>("puzzles")->currentText(), "Puzzle 2");
    }

    void aPuzzleStaysOneThroughRestoreEditsAndReopening() {
        const Driver app;
        const auto isPuzzle = [&] {
            app.settle();
            return app.widget("goal")->isVisible();
        };
        app.press(Qt::Key_3);
        app.click("wallsMode");
        app.click("openPuzzle");
        QVERIFY(isPuzzle());
        app.press(Qt::Key_H, {});
        EVENTUALLY(board(app).hint().has_value(), true);
        playBrick(app, *board(app).hint());
        app.click("wallsMode");
        app.click("smallPreset");
        QVERIFY(!isPuzzle());
        app.click("restore");
        QVERIFY(isPuzzle());
        app.click("studyMode");
        app.click("wall/edit");
        clickBrick(app, {0, 0}, Qt::RightButton);
        QVERIFY(!isPuzzle());
        app.press(Qt::Key_Z);
        QVERIFY(isPuzzle());
        app.click("wallsMode");
        app.click("openPuzzle");
        app.settle();
        playOut(app);
        EVENTUALLY(app.get<QComboBox>("puzzles")->currentText(), "Puzzle 1 ✓ with hints");
    }

    void gameIdsAndBoardNumbers() {
        const Driver app;
        app.paste("3x1c3s1:1,1,2");
        EVENTUALLY(board(app).snapshot().rules, wall::Rules::Tatham1);
        clickBrick(app, {0, 2});
        EVENTUALLY(app.notice().contains("stands alone"), true);
        app.paste("۱۲۳۴۵");
        EVENTUALLY(board(app).snapshot().rules, wall::Rules::KSame);
        // As Klickety 22.12 shows this board in KSame mode, with red 0, blue 1 and green 2.
        QCOMPARE(
            board(app).snapshot().wall,
            wall::readWall("121020200010212\n121211200201000\n222012200101211\n020220222100220\n"
                           "012112010010221\n112111122100201\n010101210010122\n101002202010011\n"
                           "002201020211001\n112022202121010"));
    }

    void theEditorPaintsAddsErasesAndUndoes() {
        const Driver app;
        pasteWall(app, wall::readWall("12\n32"));
        app.click("studyMode");
        app.click("wall/edit");
        clickBrick(app, {0, 0});
        clickBrick(app, {2, 1});
        EVENTUALLY(board(app).snapshot().wall, wall::readWall(".0\n12\n02"));
        clickBrick(app, {0, 0}, Qt::RightButton);
        EVENTUALLY(board(app).snapshot().wall, wall::readWall(".0\n.2\n12"));
        app.press(Qt::Key_Z);
        EVENTUALLY(board(app).snapshot().wall, wall::readWall(".0\n12\n02"));
        pasteWall(app, wall::readWall("11\n11")); // which also leaves the editor
        clickBrick(app, {0, 0});
        EVENTUALLY(app.text("wall/score"), "64");
        QVERIFY(app.widget("wall/score")->isVisible() &&
                QApplication::activeModalWidget() == nullptr);
    }

    void zoomAndPanKeepClicksTrue() {
        const Driver app;
        pasteWall(app, wall::distinctWall(50));
        app.wheel("wall/board", 8);
        const Cell cell = *board(app).wallLayout().cellAt({300, 300});
        const QPointF before = pointOf(app, cell);
        app.drag("wall/board", {300, 300}, {250, 260});
        QCOMPARE(pointOf(app, cell), before - QPointF(50, 40));
        clickBrick(app, cell);
        EVENTUALLY(app.moveList("wall").value(1),
                   QString("%1\n%2\n1\n1").arg(cell.row).arg(cell.column));
    }

    void hintValuesAndReviewTellTheTruth() {
        const Driver app;
        const Wall start = wall::readWall("1212\n2121\n1122");
        test::Exhaustive exact(wall::Rules::Olympiad);
        const auto valueOf = [&](Cell cell) {
            Wall next = start;
            const auto points = *wall::play(next, wall::Rules::Olympiad, cell);
            return points + exact.best(next);
        };
        pasteWall(app, start);
        app.click("studyMode");
        app.click("wall/values");
        EVENTUALLY(app.text("valuesState"), "Every value is proven (=).");
        QCOMPARE(board(app).values().size(), start.components().size());
        for (const auto& [cell, value] : board(app).values())
            QCOMPARE(value.points, valueOf(cell));
        app.click("wall/values");
        app.press(Qt::Key_H, {});
        EVENTUALLY(board(app).hint().has_value(), true);
        QCOMPARE(valueOf(*board(app).hint()), exact.best(start));
        app.click("follow");
        EVENTUALLY(app.text("wall/state"), "Cleared");
        QCOMPARE(app.text("wall/score").toInt(), exact.best(start));

        app.press(Qt::Key_Home, {});
        EVENTUALLY(board(app).snapshot().wall, start);
        const Cell worst = std::ranges::min(start.components(), {}, [&](const auto& cells) {
                               return valueOf(cells.front());
                           }).front();
        clickBrick(app, worst);
        app.click("wall/review");
        QVERIFY(valueOf(worst) < exact.best(start));
        EVENTUALLY(app.moveCosts("wall").value(1),
                   "−" + QString::number(exact.best(start) - valueOf(worst)));
    }

    void solveStartsFromTheLineOfAnEarlierDay() {
        const QTemporaryDir home;
        const wall::Wall start = wall::seededWall(16, 16, 4, 1);
        const auto solveFor = [&](int milliseconds) {
            const Driver app(home.path());
            pasteWall(app, wall::seededWall(3, 3, 2, 1));
            pasteWall(app, start);
            app.click("studyMode");
            app.click("solve");
            test::waitFor([&] { return app.text("lineState").startsWith("Best so far"); });
            QTest::qWait(milliseconds);
            app.click("solve");
            app.settle();
            return app.text("lineState")
                .section('\n', 0, 0)
                .remove(QRegularExpression("\\D"))
                .toInt();
        };
        const int score = solveFor(1000);
        QVERIFY(score > 0);
        QVERIFY(solveFor(0) >= score);
    }

    void aSearchStopsWithItsLineAndNeverOutlivesItsPosition() {
        const Driver app;
        pasteWall(app, wall::seededWall(14, 14, 5, 1));
        clickBrick(app, {0, 0});
        app.click("studyMode");
        app.click("solve");
        EVENTUALLY(app.text("lineState").startsWith("Best so far"), true);
        app.click("solve");
        EVENTUALLY(board(app).hint().has_value(), true);
        app.click("solve");
        app.click("wall/values");
        for (int times = 0; times < 10; ++times)
            app.press(Qt::Key_Z);
        app.click("wall/values");
        QVERIFY(app.copied().endsWith("moves\n"));
        app.settle();
        QVERIFY(!board(app).hint() && board(app).values().empty());
        QCOMPARE(app.text("solve"), "Solve");
    }
};

MOHREH_SUITE(WallWindowTest)
#include "wall_test.moc"
