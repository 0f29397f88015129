#include "gui/board_page.h"
#include "gui/driver.h"
#include "gui/primary_button.h"
#include "support/files.h"
#include "support/suite.h"

#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

using namespace mohreh;
using test::Driver;

namespace {

const QSize laptop(1366, 700); // less the title bar and a task bar

void clickTab(const Driver& app, const QString& page) {
    const auto* tabs = app.get<QTabWidget>("tabs");
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                      tabs->tabBar()->tabRect(tabs->indexOf(app.widget(page))).center());
    app.layOut();
}

int sideOfBoard(const Driver& app, const QString& page) {
    app.layOut();
    const QWidget* board = app.widget(page + "/board");
    return std::min(board->width(), board->height());
}

void paintEachWidgetSqueezed(const Driver& app) {
    app.settle();
    for (QWidget* widget : app.window()->findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->children().isEmpty())
            continue;
        const QSize laidOut = widget->size();
        for (const QSize size : {QSize(1, 1), QSize(4, 60), QSize(60, 4)}) {
            widget->resize(size);
            QVERIFY2(!widget->grab().isNull(), qPrintable(widget->objectName()));
        }
        widget->resize(laidOut);
    }
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void formsLeaveDistancesToTheStyle() {
        const QRegularExpression distance("([mM]argin|[sS]pacing).>[^<]*<number>[^0]");
        const QFileInfoList forms = QDir(MOHREH_SOURCE "/forms").entryInfoList({"*.ui"});
        QVERIFY(forms.size() > 30);
        for (const QFileInfo& form : forms)
            QVERIFY2(!QString(test::contentsOf(form.filePath())).contains(distance),
                     qPrintable(form.fileName()));
    }

    void aFirstStartFitsTheScreen() {
        const QTemporaryDir home;
        const Driver app(home.path());
        QVERIFY(
            app.window()->screen()->availableGeometry().contains(app.window()->frameGeometry()));
        // 1366×768 at 150%, less the same bars.
        QVERIFY(QRect(0, 0, 910, 440).contains(QRect({}, app.window()->minimumSize())));
    }

    void theComputerIsOneClickAway() {
        const Driver app;
        app.click("playComputer");
        app.press(Qt::Key_F, {});
        app.press(Qt::Key_5, {});
        EVENTUALLY(app.moveList("othello").size(), 3);
    }

    void aPresetIsTwoClicksFromTheWall() {
        const Driver app;
        clickTab(app, "wall");
        app.click("wallsMode");
        app.click("classicPreset");
        EVENTUALLY(app.text("wall/state"), "Bricks left: 225");
    }

    void theThreeAnswersAreTwoClicksAway() {
        const Driver app;
        clickTab(app, "batch");
        app.click("batch/runAll");
        EVENTUALLY(app.text("partA/answer") + app.text("partB/answer") + app.text("partC/answer"),
                   "408089146480");
    }

    void everyPageShowsOneNextStepAndLabelsItsTools() {
        const Driver app;
        QStringList steps;
        for (const char* page : {"othello", "chess", "wall", "batch", "check"}) {
            clickTab(app, page);
            for (const auto* button : app.widget(page)->findChildren<QAbstractButton*>()) {
                if (const auto* next = dynamic_cast<const gui::PrimaryButton*>(button);
                    next != nullptr && next->isPrimary() &&
                    button->visibleRegion() == QRegion(button->rect()))
                    steps << button->text();
                const auto* tool = qobject_cast<const QToolButton*>(button);
                QVERIFY2(!tool || !tool->isVisible() || tool->icon().isNull() ||
                             tool->toolButtonStyle() != Qt::ToolButtonIconOnly,
                         qPrintable(button->objectName()));
            }
        }
        QCOMPARE(steps, (QStringList{"Play the computer", "Try an example", "Deal a wall",
                                     "Find the three answers", "Check a solution"}));
        clickTab(app, "chess");
        app.click("tryExample");
        EVENTUALLY(app.moveList("chess").size(), 16);
    }

    void theBoardKeepsItsPlaceThroughTheFourModes_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QSize size : {laptop, QSize(1920, 1010), QSize(1024, 680), QSize(910, 440)}) {
            for (const char* language : {"english", "persian"})
                QTest::addRow("%d, %s", size.width(), language) << size << language;
        }
    }
    void theBoardKeepsItsPlaceThroughTheFourModes() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        const Driver app;
        app.choose("viewMenu/languageMenu", language);
        app.window()->resize(size);
        const auto place = [&] {
            app.settle();
            const QWidget* board = app.widget("othello/board");
            return QRect(board->mapTo(app.window(), QPoint()), board->size());
        };
        const QRect first = place();
        app.choose("fileMenu/examplesMenu", "games.txt");
        QCOMPARE(place(), first);
        app.paste("f5d6c6f4f3g4h3b6c4c3e6h4h5b4");
        app.press(Qt::Key_G);
        QCOMPARE(place(), first);
        for (const auto& [mode, panel] : {std::pair("playMode", "playing"),
                                          {"analyseMode", "analysis"},
                                          {"gamesMode", "games"},
                                          {"openingsMode", "openingsPanel"},
                                          {"progressMode", "progress"},
                                          {"practiseMode", "practice"}}) {
            app.click(mode);
            QCOMPARE(place(), first);
            for (const QString other :
                 {"playing", "analysis", "games", "openingsPanel", "progress", "practice"})
                QCOMPARE(app.widget(other)->isVisible(), other == panel);
        }
        app.click("startEndgames");
        QCOMPARE(place(), first);
        QVERIFY(app.widget("exercise")->isVisible());
    }

    void boardsKeepTheirSizeWithEveryPanelOpen() {
        const Driver app;
        app.window()->resize(laptop);
        app.choose("fileMenu/examplesMenu", "games.txt");
        EVENTUALLY(app.widget("games/table")->isVisible(), true);
        app.paste("f5d6c6f4f3g4h3b6c4c3e6h4h5b4"); // a whole game's review takes long to settle
        app.press(Qt::Key_G);
        EVENTUALLY(app.widget("graph")->isVisible(), true);
        app.click("analyseMode");
        app.click("othello/edit");
        EVENTUALLY(app.widget("toMove")->isVisible(), true);
        QVERIFY(sideOfBoard(app, "othello") >= 500);
        clickTab(app, "chess");
        QVERIFY(sideOfBoard(app, "chess") >= 500);
        app.choose("batchMenu", "runA");
        app.settle();
        app.click("partA/showOnBoard");
        EVENTUALLY(app.widget("robotCard")->isVisible(), true);
        QVERIFY(sideOfBoard(app, "wall") >= 500);
    }

    // A panel that appears can be painted once before the layouts round it have made room.
    void aSqueezedWidgetPaintsWithNoWarning() {
        const Driver app;
        QTest::failOnWarning(QRegularExpression(".*"));
        app.choose("fileMenu/examplesMenu", "games.txt");
        EVENTUALLY(app.widget("games/table")->isVisible(), true);
        app.paste("f5d6c6f4f3g4h3b6c4c3e6h4h5b4"); // a whole game's review takes long to settle
        app.press(Qt::Key_G);
        paintEachWidgetSqueezed(app);
        app.choose("batchMenu", "runA");
        app.settle();
        app.click("partA/showOnBoard");
        app.settle();
        for (const char* page : {"chess", "wall", "batch", "check"}) {
            clickTab(app, page);
            paintEachWidgetSqueezed(app);
        }
    }

    void panelsAreResizedHiddenAndKept() {
        const QTemporaryDir home;
        int width = 0;
        {
            const Driver app(home.path());
            app.window()->resize(laptop);
            app.layOut();
            width = app.widget("othello/movesPanel")->width() + 60;
            QWidget* divider = app.get<QSplitter>("othello/sidePanels")->handle(1);
            const QPoint start = divider->mapTo(app.window(), divider->rect().center());
            QTest::mousePress(app.window()->windowHandle(), Qt::LeftButton, {}, start);
            QTest::mouseMove(app.window()->windowHandle(), start - QPoint(60, 0));
            QTest::mouseRelease(app.window()->windowHandle(), Qt::LeftButton, {},
                                start - QPoint(60, 0));
            QCOMPARE(app.widget("othello/movesPanel")->width(), width);
            app.press(Qt::Key_F8, {});
        }
        const Driver app(home.path());
        app.window()->resize(laptop);
        app.layOut();
        QVERIFY(!app.widget("othello/toolsPanel")->isVisible());
        QCOMPARE(app.widget("othello/movesPanel")->width(), width);
        app.press(Qt::Key_F9, {});
        app.layOut();
        QCOMPARE(app.widget("othello/table")->width(), app.widget("othello/panels")->width());
        app.press(Qt::Key_2);
        app.press(Qt::Key_W, {}); // a hidden panel's keys still work
        QVERIFY(app.widget("whiteTool")->property("checked").toBool());
    }

    void theReleasedWidthOfTheChessScriptIsKept() {
        const QTemporaryDir home;
        QSplitter released;
        released.addWidget(new QWidget);
        released.addWidget(new QWidget);
        released.setSizes({500, 345});
        QSettings(home.filePath("workspace-1/layout.ini"), QSettings::IniFormat)
            .setValue("chess/splitter", released.saveState());
        const Driver app(home.path());
        app.window()->resize(laptop);
        clickTab(app, "chess");
        QCOMPARE(app.widget("chess/movesPanel")->width(), 345);
    }

    void theGameMenuFollowsTheTabAndNoMenuIsDead() {
        const Driver app;
        for (const auto& [page, command] : {std::pair("othello", "randomOpening"),
                                            {"chess", "runToEventCommand"},
                                            {"wall", "solveCommand"},
                                            {"batch", "resetCommand"},
                                            {"check", "chooseFileCommand"}}) {
            clickTab(app, page);
            const QList<QAction*> commands = app.widget("gameMenu")->actions();
            QCOMPARE(std::ranges::count(commands, command, &QAction::objectName), 1);
            QCOMPARE(std::ranges::count(commands, "solveCommand", &QAction::objectName),
                     QString(page) == "wall" ? 1 : 0);
            for (const QAction* menu : app.window()->menuBar()->actions()) {
                QVERIFY(menu->isEnabled());
                QVERIFY(std::ranges::any_of(menu->menu()->actions(), [](const QAction* action) {
                    return action->isEnabled() && !action->isSeparator();
                }));
            }
        }
    }

    void recentFilesComeBackNewestFirst() {
        const QTemporaryDir home;
        const QTemporaryDir files;
        test::writeFile(files.filePath("a&b.txt"), "f5d6");
        test::writeFile(files.filePath("bad.txt"), "a1f5");
        {
            const Driver app(home.path());
            app.paste("c4");
            app.withFileDialog(files.filePath("saved.txt"), [&] { app.press(Qt::Key_S); });
            for (const char* name : {"a&b.txt", "bad.txt", "a&b.txt"})
                app.withFileDialog(files.filePath(name), [&] { app.press(Qt::Key_O); });
            app.emptyOthelloBoard();
            app.settle();
        }
        const Driver app(home.path());
        QStringList names;
        for (const QAction* action : app.widget("recentMenu")->actions())
            names << QFileInfo(action->text()).fileName();
        QCOMPARE(names, (QStringList{"a&&b.txt", "saved.txt"}));
        app.choose("fileMenu/recentMenu", "");
        app.settle();
        QCOMPARE(app.copied(), "f5d6");
    }

    void theMoveListHasHeadingsAndKeepsTheMoveInView() {
        const Driver app;
        app.choose("batchMenu", "runB");
        app.settle();
        app.click("partB/showOnBoard");
        app.settle();
        const auto* list = app.get<QTableView>("wall/moves/list");
        QStringList headings;
        for (int column = 0; column < 5; ++column)
            headings << list->model()->headerData(column, Qt::Horizontal).toString();
        QCOMPARE(headings, (QStringList{"No.", "Row", "Column", "Bricks", "Points"}));
        QVERIFY(list->horizontalHeader()->isVisible());
        app.press(Qt::Key_End, {});
        EVENTUALLY(list->currentIndex().row(), 1934);
        app.press(Qt::Key_Left, {});
        app.press(Qt::Key_H, {}); // whose plot takes room from the list
        app.settle();
        QVERIFY(list->viewport()->rect().contains(list->visualRect(list->currentIndex())));
    }
};

MOHREH_SUITE(LayoutTest)
#include "layout_test.moc"
