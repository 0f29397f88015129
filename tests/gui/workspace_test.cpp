#include "gui/chess/chess_board.h"
#include "gui/driver.h"
#include "gui/othello/othello_board.h"
#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace mohreh;
using test::contentsOf;
using test::Driver;

namespace {

QString gameOn(const Driver& app, Qt::Key tab) {
    app.press(tab);
    return app.copied();
}

int rowOf(const Driver& app, const QString& page) {
    return app.widget(page + "/moves/slider")->property("value").toInt();
}

void typeMove(const Driver& app, Qt::Key file, Qt::Key rank) {
    app.press(file, {});
    app.press(rank, {});
}

QStringList filesUnder(const QString& folder, const QString& name = "*") {
    QStringList paths;
    for (QDirIterator files(folder, {name}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

// Some of everything. The sample of each released version was made by this.
void work(const Driver& app) {
    app.window()->resize(760, 590);
    app.choose("viewMenu/themeMenu", "darkTheme");
    app.paste("(;GM[2];B[f5](;W[d6];B[c3])(;W[f6]C[مهره \\] x];B[e6]))");
    EVENTUALLY(rowOf(app, "othello"), 3);
    app.press(Qt::Key_Left, {});
    app.press(Qt::Key_Down, {});
    app.click("analyseMode");
    app.chooseUnder("analysis/more", "rotateBoard");
    for (int level = 0; level < 10; ++level)
        QTest::keyClick(app.widget("light/player"), Qt::Key_Down);

    app.paste("add P black -9 -10\nremove 5 5");
    EVENTUALLY(rowOf(app, "chess"), 2);
    const gui::Viewport& view = app.get<gui::ChessBoard>("chess/board")->view();
    app.click("selectTool");
    app.drag("chess/board", view.centreOf({0, 0}), view.centreOf({4, 4}));
    app.type("scatterCount", "7");
    app.click("scatter");
    app.click("clearArea");
    EVENTUALLY(rowOf(app, "chess"), 4);
    app.press(Qt::Key_Z);

    app.paste("mohreh-wall 1\nrules tatham1\nwall\n1 2 2\n1 3 3\nmoves\n0 0\n0 0");
    EVENTUALLY(rowOf(app, "wall"), 2);
    app.press(Qt::Key_Z);

    const QTemporaryDir walls;
    test::writeFile(walls.filePath("good"), "11\n12");
    test::writeFile(walls.filePath("wrong"), "1\n.");
    app.withFileDialog(walls.path(), [&] { app.choose("batchMenu", "solveFolder"); });
    app.click("batch/folder/run");
    EVENTUALLY(app.text("batch/folder/summary"), "2 of 2; total 28");
    app.type("batch/folder/folder", "walls");
    app.press(Qt::Key_5);
    app.type("check/program", "echo 1 1");
    app.click("check/run");
    EVENTUALLY(app.text("check/verdict").startsWith("Wrong answer"), true);
    app.press(Qt::Key_4);
    app.type("delta", "1000");
    app.press(Qt::Key_R);
    EVENTUALLY(app.text("partA/answer") + app.text("partB/answer") + app.text("partC/detail"),
               "877914Proven best.");
}

void findWork(const Driver& app) {
    QCOMPARE(app.window()->size(), QSize(760, 590));
    QVERIFY(gui::isDark(app.window()->palette()));
    QVERIFY(app.widget("partA")->isVisible());
    QCOMPARE(app.notice(), "");
    QCOMPARE(app.text("partA/answer") + app.text("partB/answer") + app.text("partC/answer"),
             "877914480");
    QCOMPARE(app.text("batch/folder/summary"), "2 of 2; total 28");
    QVERIFY(app.get<QTreeWidget>("batch/folder/table")
                ->topLevelItem(1)
                ->text(6)
                .contains(QRegularExpression(
                    "^wrong(:|, line )1: the brick in column 0 is above an empty cell$")));
    QVERIFY(app.text("check/verdict").startsWith("Wrong answer"));
    QCOMPARE(app.text("check/program"), "echo 1 1");
    QCOMPARE(app.get<QPlainTextEdit>("check/actual")->toPlainText(), "1 1\n");

    QCOMPARE(gameOn(app, Qt::Key_1), "f5f6");
    QCOMPARE(app.moveList("othello").last(), "Black E6");
    QCOMPARE(app.get<QPlainTextEdit>("comment")->toPlainText(), "مهره ] x");
    QCOMPARE(app.get<QComboBox>("light/player")->currentText(), "Level 10");
    QCOMPARE(app.get<gui::OthelloBoard>("othello/board")->symmetry(), 5);
    app.press(Qt::Key_Up, {});
    QCOMPARE(app.copied(), "f5d6");

    EVENTUALLY(app.text("pawnCount"), "Pawns: 8");
    QVERIFY(gameOn(app, Qt::Key_2).startsWith("add P black -9 -10\nremove 5 5\nadd P"));
    QVERIFY(app.window()->isWindowModified());
    QCOMPARE(app.moveList("chess").last(), "Pawns cleared: 7\n(0, 0) to (4, 4)");

    QCOMPARE(gameOn(app, Qt::Key_3),
             "mohreh-wall 1\nrules tatham1\nwall\n1 2 2\n1 3 3\nmoves\n0 0\n");
    QCOMPARE(app.moveList("wall").size(), 3);
    app.press(Qt::Key_4);
    app.click("partC/showOnBoard");
    EVENTUALLY(app.moveList("wall").size() > 3, true);
    app.press(Qt::Key_End, {});
    EVENTUALLY(app.text("wall/score"), "6,480");
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    QString home() const { return home_->path(); }
    QString state(const QString& part) const {
        return home_->filePath("workspace-1/" + part + "/state");
    }

private slots:
    void init() { home_.emplace(); }

    void everythingComesBack() {
        QString scattered;
        {
            const Driver app(home());
            work(app);
            scattered = gameOn(app, Qt::Key_2);
            app.press(Qt::Key_4);
        }
        if (const QString sample = qEnvironmentVariable("MOHREH_KEEP_SAMPLE"); !sample.isEmpty()) {
            for (const QString& path : filesUnder(home()))
                test::writeFile(sample + path.mid(home().size()), contentsOf(path));
            test::writeFile(sample + ".chess", scattered.toUtf8());
        }
        const Driver app(home());
        findWork(app);
        QCOMPARE(gameOn(app, Qt::Key_2), scattered);
    }

    void versionOneStaysReadable() {
        const QString sample = MOHREH_TESTS "/samples/workspace-version-1";
        for (const QString& path : filesUnder(sample))
            test::writeFile(home() + path.mid(sample.size()), contentsOf(path));
        const Driver app(home());
        findWork(app);
        // A scatter is stored as its seed, so its pawns must never fall differently.
        QCOMPARE(gameOn(app, Qt::Key_2), contentsOf(sample + ".chess"));
    }

    void settingsOfVersionOneAreTakenOverOnlyOnce() {
        const QString sample = MOHREH_TESTS "/samples/workspace-version-1";
        for (const QString& path : filesUnder(sample))
            test::writeFile(home() + path.mid(sample.size()), contentsOf(path));
        {
            const Driver app(home());
            app.choose("viewMenu/themeMenu", "lightTheme");
            app.press(Qt::Key_2);
            EVENTUALLY(QSettings(home_->filePath("workspace-1/layout.ini"), QSettings::IniFormat)
                           .value("tabs"),
                       "chess");
        }
        const Driver app(home());
        QVERIFY(!gui::isDark(app.window()->palette()) && app.widget("chess")->isVisible());
        QCOMPARE(app.text("check/program"), "echo 1 1");
    }

    void aRunningJobComesBackCancelledAndARobotWhereItWas() {
        {
            const Driver app(home());
            app.choose("batchMenu", "runB");
            app.type("partC/side", "15");
            app.type("partC/colours", "11");
            app.click("partC/run");
            EVENTUALLY(app.text("partC/exactTitle") + app.text("partB/answer"), "So far8914");
            app.click("partB/showOnBoard");
            EVENTUALLY(app.text("robotStep"), "1");
            app.press(Qt::Key_Right, {});
        }
        const Driver app(home());
        QVERIFY(app.text("partC/jobState").startsWith("Cancelled") &&
                app.text("partC/exact").toInt() > 0);
        QCOMPARE(app.text("robotCall"), "rand(2502, 2499)");
    }

    void aLongScriptIsRewrittenOnlyWhereItChanges() {
        const QString pieces = home_->filePath("workspace-1/chess");
        {
            const Driver app(home());
            app.paste(test::longScript(70'000));
            EVENTUALLY(filesUnder(pieces).size(), 3);
            const QStringList before = filesUnder(pieces);
            app.get<QAbstractSlider>("chess/moves/slider")->setValue(40'000);
            EVENTUALLY(app.text("pawnCount"), "Pawns: 40,000");
            app.type("operation", "is_mate black");
            QTest::keyClick(app.widget("operation"), Qt::Key_Return);
            EVENTUALLY(filesUnder(pieces).size(), 2);
            QVERIFY(std::ranges::all_of(
                filesUnder(pieces), [&](const QString& path) { return before.contains(path); }));
        }
        // A file from the command line waits for the stored game, which it then replaces.
        test::writeFile(home_->filePath("short.txt"), "add P black 1 1\n");
        const Driver app(home(), {home_->filePath("short.txt")});
        EVENTUALLY(app.notice(), "The game that was on the board was not saved.");
        QCOMPARE(app.copied(), "add P black 1 1\n");
        EVENTUALLY(app.get<QMenu>("replacedMenu")->actions().size(), 2);
        app.choose("fileMenu/replacedMenu", "");
        EVENTUALLY(rowOf(app, "chess"), 40'001);
        QCOMPARE(app.copied(), test::longScript(40'000) + "is_mate black\n");
    }

    void whatCannotBeReadIsSetAside_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray("workspace 1 ") << QByteArray("workspace 2 ")
                               << "version \"2\"";
        QTest::newRow("changed") << QByteArray("B[f5]") << QByteArray("B[d3]") << "damaged";
        QTest::newRow("cut") << QByteArray("}\n") << QByteArray() << "damaged";
        QTest::newRow("foreign") << QByteArray("mohreh") << QByteArray(9, 0) << "damaged";
    }

    void whatCannotBeReadIsSetAside() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        {
            const Driver app(home());
            app.paste("add P white 1 1");
            app.paste("f5");
        }
        const QByteArray damaged = contentsOf(state("othello")).replace(from, to);
        test::writeFile(state("othello"), damaged);
        Driver app(home());
        QVERIFY2(app.notice().contains(cause) && app.notice().contains("set aside"),
                 qPrintable(app.notice()));
        QCOMPARE(gameOn(app, Qt::Key_2), "add P white 1 1\n");
        app.press(Qt::Key_1);
        typeMove(app, Qt::Key_D, Qt::Key_3);
        EVENTUALLY(rowOf(app, "othello"), 1);
        QVERIFY(app.notice().contains("set aside"));
        app.click("dismiss");
        EVENTUALLY(app.notice(), "");
        app.quit();
        QCOMPARE(contentsOf(filesUnder(home_->filePath("set-aside")).value(0)), damaged);
        QCOMPARE(Driver(home()).copied(), "d3");
    }

    void aMissingPieceIsSetAsideToo() {
        {
            const Driver app(home());
            app.paste(test::longScript(40'000));
            EVENTUALLY(rowOf(app, "chess"), 40'000);
        }
        QVERIFY(QFile::remove(
            filesUnder(home_->filePath("workspace-1/chess"), QString(40, '?')).value(0)));
        const Driver app(home());
        EVENTUALLY(filesUnder(home_->filePath("set-aside")).size(), 1);
        QCOMPARE(gameOn(app, Qt::Key_2), "# infinite chess\n");
    }

    void twoCopiesKeepTheirOwn() {
        {
            const Driver first(home());
            const Driver second(home());
            QVERIFY(second.notice().startsWith("Mohreh is running already"));
            typeMove(second, Qt::Key_D, Qt::Key_3);
            typeMove(first, Qt::Key_F, Qt::Key_5);
        }
        const Driver first(home());
        QVERIFY(first.notice().startsWith("Another window was closed with unsaved games"));
        QCOMPARE(first.copied(), "f5");
        QCOMPARE(Driver(home()).copied(), "d3");
    }

    void oneCopyDoesNotSaveOverAnother() {
        const QString path = home_->filePath("game.txt");
        test::writeFile(path, "f5\n");
        const Driver first(home(), {path});
        const Driver second(home(), {path});
        typeMove(first, Qt::Key_D, Qt::Key_6);
        first.press(Qt::Key_S);
        EVENTUALLY(contentsOf(path), "f5d6\n");
        typeMove(second, Qt::Key_F, Qt::Key_6);
        second.press(Qt::Key_S);
        EVENTUALLY(second.notice().startsWith("game.txt has been changed elsewhere"), true);
        QCOMPARE(contentsOf(path), "f5d6\n");
        typeMove(second, Qt::Key_E, Qt::Key_6);
        EVENTUALLY(rowOf(second, "othello"), 3);
        QVERIFY(second.notice().startsWith("game.txt has been changed elsewhere"));
        second.withFileDialog(home_->filePath("other.txt"),
                              [&] { second.choose("fileMenu", "saveAs"); });
        EVENTUALLY(second.notice(), "Saved as other.txt.");
    }

    void aFullDiskLeavesTheOldFilesWhole() {
#ifndef Q_OS_UNIX
        QSKIP("the size of files cannot be limited here");
#else
        const QString saved = home_->filePath("game.txt");
        const Driver app(home());
        typeMove(app, Qt::Key_F, Qt::Key_5);
        app.withFileDialog(saved, [&] { app.press(Qt::Key_S); });
        EVENTUALLY(QFile::exists(state("othello")) &&
                       contentsOf(state("othello")).contains("game.txt"),
                   true);
        const QByteArray stored = contentsOf(state("othello"));
        QString refusal;
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{3, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const auto room = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            typeMove(app, Qt::Key_D, Qt::Key_6);
            if (QTest::qWaitFor(
                    [&] { return app.notice().startsWith("Your work is not being kept"); }, 40'000))
                app.press(Qt::Key_S);
            if (QTest::qWaitFor([&] { return app.notice().startsWith("game.txt"); }, 40'000))
                refusal = app.notice();
        }
        QCOMPARE(refusal, "game.txt: cannot be saved: " + qt_error_string(EFBIG));
        QCOMPARE(contentsOf(saved), "f5\n");
        QCOMPARE(contentsOf(state("othello")), stored);
        EVENTUALLY(contentsOf(state("othello")).contains("W[d6]"), true);
        app.click("dismiss");
        EVENTUALLY(app.notice(), "");
#endif
    }

    // A file stands in the folder's way, since root may write to a read-only one.
    void closingAsksWhenWorkCannotBeKept() {
        test::writeFile(home_->filePath("file"), "");
        const Driver app(home_->filePath("file/home"));
        typeMove(app, Qt::Key_F, Qt::Key_5);
        for (const bool quits : {false, true}) {
            QVERIFY(app.window()->close());
            bool ends = !quits;
            const QString question = app.withQuestion(quits ? "Quit and lose them" : "Cancel",
                                                      [&] { ends = app.mayEnd(); });
            QVERIFY2(question.startsWith("There are unsaved games"), qPrintable(question));
            QCOMPARE(ends, quits);
            QVERIFY(app.window()->isVisible() &&
                    app.notice().startsWith("Your work is not being kept"));
        }
    }

    void closingAsksWhenTheDiskHasRefusedAFile() {
        test::writeFile(home_->filePath("My repertoire"), "a file in the folder's way");
        const Driver app(home());
        typeMove(app, Qt::Key_F, Qt::Key_5);
        app.click("openingsMode");
        app.click("addLine");
        app.settle();
        bool ends = true;
        QVERIFY(app.withQuestion("Cancel", [&] { ends = app.mayEnd(); }).contains("black.sgf"));
        QVERIFY(!ends && QFile::remove(home_->filePath("My repertoire")));
        QVERIFY(app.mayEnd());
        QVERIFY(contentsOf(home_->filePath("My repertoire/black.sgf")).contains("B[f5]"));
    }

    void theOfferToRestoreDoesNotHideAFailedWrite() {
        test::writeFile(home_->filePath("replaced"), "a file in the folder's way");
        const Driver app(home());
        typeMove(app, Qt::Key_F, Qt::Key_5);
        EVENTUALLY(QFile::exists(state("othello")) &&
                       contentsOf(state("othello")).contains("B[f5]"),
                   true);
        app.emptyOthelloBoard();
        EVENTUALLY(app.notice().contains("Your work is not being kept"), true);
        QVERIFY(app.widget("notices/restore")->isVisible());
        QVERIFY(contentsOf(state("othello")).contains("B[f5]"));
    }

    void theLastReplacedGamesOutliveTheProgram() {
        {
            const Driver app(home());
            app.press(Qt::Key_2);
            app.type("operation", "remove 1 1");
            QTest::keyClick(app.widget("operation"), Qt::Key_Return);
            app.press(Qt::Key_N);
            app.settle();
            app.press(Qt::Key_1);
            for (int game = 0; game < 22; ++game) {
                typeMove(app, game < 21 ? Qt::Key_F : Qt::Key_D, game < 21 ? Qt::Key_5 : Qt::Key_3);
                app.emptyOthelloBoard();
            }
        }
        const Driver app(home());
        app.choose("fileMenu/replacedMenu", "allReplaced");
        QCOMPARE(app.get<QListView>("ReplacedDialog/games")->model()->rowCount(), 23);
        app.type("ReplacedDialog/filter", "CHESS");
        QTest::keyClick(app.widget("ReplacedDialog/filter"), Qt::Key_Return);
        EVENTUALLY(rowOf(app, "chess"), 1);
        app.choose("fileMenu/replacedMenu", "");
        EVENTUALLY(app.moveList("othello").last(), "Black D3");
        QCOMPARE(app.window()->windowTitle(), "Mohreh[*]");
    }

    void whatAnEditCutsOffIsKept() {
        const Driver app(home());
        const QString game = "mohreh-wall 1\nrules olympiad\nwall\n1 2\nmoves\n0 0\n0 0\n";
        app.paste(game);
        EVENTUALLY(rowOf(app, "wall"), 2);
        app.press(Qt::Key_Home, {});
        app.click("studyMode");
        app.click("wall/edit");
        app.get<gui::BoardView>("wall/board")->choose({0, 1}, Qt::LeftButton);
        EVENTUALLY(app.moveList("wall").size(), 1);
        app.press(Qt::Key_Z);
        app.press(Qt::Key_End, {});
        QCOMPARE(app.copied(), game);

        app.paste(test::longScript(3));
        EVENTUALLY(rowOf(app, "chess"), 3);
        app.press(Qt::Key_Home, {});
        app.type("operation", "is_mate black");
        QTest::keyClick(app.widget("operation"), Qt::Key_Return);
        EVENTUALLY(filesUnder(home_->filePath("replaced")).size(), 2);
        QCOMPARE(contentsOf(filesUnder(home(), "*.wall").value(0)), game);
        QCOMPARE(contentsOf(filesUnder(home(), "*.chess").value(0)), test::longScript(3));
    }

    void theCheckersOldPageBecomesItsTab() {
        QSettings old(home_->filePath("workspace-1/layout.ini"), QSettings::IniFormat);
        old.setValue("tabs", "batch");
        old.setValue("batch/pages", "check");
        old.sync();
        QVERIFY(Driver(home()).widget("check/outcome")->isVisible());
    }

    void anInterruptedCheckSaysSo() {
        {
            const Driver app(home());
            app.press(Qt::Key_5);
            app.type("check/program", "sleep 100");
            app.type("check/seconds", "100");
            app.click("check/run");
        }
        const Driver app(home());
        QVERIFY(app.widget("interrupted")->isVisible());
    }

    void saveKeepsEveryMove_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::newRow("chess") << QByteArray("add P white 1 1\nadd P white 2 2\n");
        QTest::newRow("wall") << QByteArray(
            "mohreh-wall 1\nrules olympiad\nwall\n1 2\nmoves\n0 0\n0 0\n");
        QTest::newRow("othello") << QByteArray("f5d6\n");
    }

    void saveKeepsEveryMove() {
        QFETCH(QByteArray, game);
        const QString path = home_->filePath("game.txt");
        test::writeFile(path, game);
        const Driver app(home(), {path});
        EVENTUALLY(rowOf(app, QTest::currentDataTag()), 2);
        app.press(Qt::Key_Home, {});
        app.press(Qt::Key_S);
        EVENTUALLY(app.notice(), "Saved as game.txt.");
        QCOMPARE(contentsOf(path), game);
        app.withFileDialog(home_->filePath("copy.txt"), [&] { app.choose("fileMenu", "saveAs"); });
        EVENTUALLY(app.notice(), "Saved as copy.txt.");
        QCOMPARE(contentsOf(home_->filePath("copy.txt")), game);
    }
};

MOHREH_SUITE(WorkspaceTest)
#include "workspace_test.moc"
