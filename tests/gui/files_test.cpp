// Files on their way into and out of the window.
#include "gui/driver.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

using namespace mohreh;
using test::contentsOf;
using test::Driver;

namespace {

const QString wallGame = "mohreh-wall 1\nrules olympiad\nwall\n1 1\n1 2\nmoves\n";

QString gameOn(const Driver& app, Qt::Key tab) {
    app.press(tab);
    return app.copied();
}

QString shownBoard(const Driver& app) {
    return app.get<QTabWidget>("tabs")->currentWidget()->objectName();
}

void drop(const Driver& app, const QList<QUrl>& urls) {
    QMimeData data;
    data.setUrls(urls);
    // Newer releases of Qt deprecate the only form that older ones have.
    constexpr bool takesPointF =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<takesPointF, QPointF, QPoint> place(50, 50);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(app.window(), &enter);
    QDropEvent event(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(app.window(), &event);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString write(const QString& name, const QByteArray& bytes) const {
        test::writeFile(folder_->filePath(name), bytes);
        return folder_->filePath(name);
    }

private slots:
    void init() { folder_.emplace(); }

    void anEncodingIsChosenAndRemembered() {
        const QTemporaryDir home;
        const QByteArray bytes = "(;GM[2]PB[\xDA\xE1\xED];B[f5])";
        const QString path = write("old.sgf", bytes);
        {
            const Driver app(home.path(), {path});
            EVENTUALLY(app.widget("notices/encoding")->isVisible(), true);
            QVERIFY2(app.notice().startsWith("old.sgf, line 1: this is not Unicode"),
                     qPrintable(app.notice()));
            app.chooseUnder("notices/encoding", "windows-1256");
            EVENTUALLY(
                app.notice(),
                "old.sgf, line 1: \"علي\" was read in the encoding that you chose, windows-1256");
            app.withFileDialog(folder_->filePath("new.sgf"), [&] { app.press(Qt::Key_S); });
            EVENTUALLY(app.notice(), "Saved as new.sgf.");
            QVERIFY(!app.widget("notices/encoding")->isVisible());
            QVERIFY(contentsOf(folder_->filePath("new.sgf")).contains("PB[علي]"));
            QCOMPARE(contentsOf(path), bytes);
        }
        const Driver again(home.path(), {path});
        EVENTUALLY(again.notice().endsWith("that you chose, windows-1256"), true);
        drop(again, {QUrl::fromLocalFile(write("other.sgf", bytes))});
        EVENTUALLY(again.notice().endsWith("only guessed: windows-1256 gives \"علي\""), true);
    }

    void aGameThatItsEncodingDecidesWaitsForTheChoice() {
        const Driver app({}, {write("j.sgf", "(;GM[2];B[f5]C[\x94\x5C];W[d6])")});
        EVENTUALLY(app.widget("notices/encoding")->isVisible(), true);
        QVERIFY2(app.notice().contains("the moves depend on the encoding"),
                 qPrintable(app.notice()));
        app.chooseUnder("notices/encoding", "shift_jis");
        EVENTUALLY(app.notice().contains("\"能\" was read"), true);
        QCOMPARE(app.copied().trimmed(), "f5d6");
    }

    void aGameWithAnIllegalMoveOpensUpToIt() {
        const Driver app;
        app.paste("f5d6c3a1d3");
        EVENTUALLY(app.notice().endsWith(
                       "move 4 (A1) is not legal for White. The game is shown up to move 3."),
                   true);
        QCOMPARE(app.copied().trimmed(), "f5d6c3");
    }

    void listsShowTheirNamesAndPositions() {
        const Driver app({}, {MOHREH_TESTS "/samples/input/opening-list.txt"});
        const QAbstractItemModel* list = app.get<QTableView>("games/table")->model();
        EVENTUALLY(list->index(1, 3).data().toString(), "Tiger");
        const QByteArray position =
            QByteArray(27, '-') + "OX------XXX" + QByteArray(26, '-') + " O; D6:+0;\n";
        drop(app, {QUrl::fromLocalFile(write("two.obf", position + position))});
        EVENTUALLY(app.text("games/summary"), "Positions: 2");
        QCOMPARE(list->index(1, 3).data().toString(), "White to move, empty squares: 59");
    }

    void aScoreSheetIsNoWall() {
        const Driver app;
        app.press(Qt::Key_3);
        drop(app, {QUrl::fromLocalFile(MOHREH_TESTS "/samples/input/score-sheet.txt")});
        EVENTUALLY(shownBoard(app), "othello");
        app.settle();
        QVERIFY(app.copied().startsWith("f5d6c4d3c5"));
    }

    void severalFilesOpenOrAreNamed_data() {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"arguments", "URL arguments", "dropped", "pasted", "pasted as text"})
            QTest::newRow(way) << way;
    }
    void severalFilesOpenOrAreNamed() {
        QFETCH(QString, way);
        const QStringList paths{write("bad.txt", "a1f5"), write("بازی #1.txt", "f5d6"),
                                write("second.txt", "d3"), write("wall.txt", "11\n12"),
                                folder_->filePath("missing")};
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        const QStringList encoded = QUrl::toStringList(urls, QUrl::FullyEncoded);
        const Driver app({}, way == "arguments"       ? paths
                             : way == "URL arguments" ? encoded
                                                      : QStringList());
        if (way == "dropped") {
            drop(app, urls);
        } else if (way == "pasted as text") {
            app.paste("x-special/nautilus-clipboard\ncopy\n" + encoded.join('\n'));
        } else if (way == "pasted") {
            auto data = std::make_unique<QMimeData>();
            data->setUrls(urls);
            QGuiApplication::clipboard()->setMimeData(data.release());
            app.press(Qt::Key_V);
        }
        app.settle();
        const QStringList said = app.notice().split('\n');
        QCOMPARE(said.value(0), "bad.txt, line 1: move 1 (A1) is not legal for Black");
        QVERIFY2(said.value(1).startsWith("missing: cannot be read"), qPrintable(app.notice()));
        QCOMPARE(said.value(2), "A board shows one file at a time. Not opened: second.txt");
        QCOMPARE(gameOn(app, Qt::Key_1), "f5d6");
        QCOMPARE(gameOn(app, Qt::Key_3), wallGame);
    }

    void textFindsItsBoard_data() {
        QTest::addColumn<QString>("board");
        for (const char* text :
             {"Look at this game:\n(;B[f5])", "Black: Ann\nWhite: Bob\nMoves: f5d6", "1. f5 {x} d6",
              "d3c3b3b2f5a3a1c1PSe3", R"({"position": {"moves": [{"m": "f5"}]}})"})
            QTest::newRow(text) << "othello";
        for (const char* text : {"[[1,1,2],[3,1,2],[3,3,2]]", "3\t\t3\n1\t1\t2", "1 -1\n1 2",
                                 "3E+00,1E+00\n1E+00,1E+00", "112/312/332"})
            QTest::newRow(text) << "wall";
    }
    void textFindsItsBoard() {
        const Driver app;
        app.press(Qt::Key_2);
        app.paste(QTest::currentDataTag());
        app.settle();
        QTEST(shownBoard(app), "board");
    }

    void whatIsLeftOutIsSaidAndNotSavedOver() {
        const Driver app({}, {write("game.sgf", "Dear coach,\n(;B[f5])")});
        EVENTUALLY(app.notice(), "game.sgf, line 1: \"Dear coach,\" was passed over as text");
        QCOMPARE(app.window()->windowTitle(), "Mohreh[*]");
        app.window()->openFiles({write("game.pgn", "1. f5 d6 {fine}")});
        EVENTUALLY(app.get<QPlainTextEdit>("comment")->toPlainText(), "fine");
        QCOMPARE(app.window()->windowTitle(), "Mohreh[*]");

        app.press(Qt::Key_C, {});
        app.press(Qt::Key_3, {});
        app.paste("Hello there\nd3");
        EVENTUALLY(app.notice(),
                   "The game that was on the board was not saved. Pasted text, line 1: "
                   "\"Hello there\" was passed over as text");
        QVERIFY(app.widget("restore")->isVisible());
        app.paste("My wall\n11\n12");
        EVENTUALLY(app.notice(), "Pasted text, line 1: \"My wall\" was taken for a title");
    }

    void everyEntryOfAFolderIsReadOrNamed() {
        for (const QString name : {"a", ".b", "more/c"}) {
            write("walls/" + name, "11\n12");
            write("games/" + name, "f5");
        }
        const test::FileWithRawName wall(folder_->filePath("walls"), "caf\xE9", "11\n12");
        const test::FileWithRawName game(folder_->filePath("games"), "caf\xE9", "f5");
        if (!wall.exists())
            QSKIP("this file system takes only UTF-8 names");
        const Driver app({}, {folder_->filePath("games")});
        EVENTUALLY(app.text("games/summary"), "Games: 3");
        QCOMPARE(app.notice(), "more: this is a folder, not a file");

        app.withFileDialog(folder_->filePath("walls"),
                           [&] { app.choose("batchMenu", "solveFolder"); });
        app.click("batch/folder/run");
        EVENTUALLY(app.text("batch/folder/summary"), "4 of 4; total 84");
        const auto* table = app.get<QTreeWidget>("batch/folder/table");
        QCOMPARE(table->topLevelItem(2)->text(0), "caf%E9");
        QCOMPARE(table->topLevelItem(3)->text(6), "more: this is a folder, not a file");
        app.withFileDialog(folder_->filePath("table"),
                           [&] { app.click("batch/folder/exportCsv"); });
        EVENTUALLY(app.notice(), "Saved as table.csv.");
        QVERIFY(contentsOf(folder_->filePath("table.csv"))
                    .startsWith("\xEF\xBB\xBF"
                                "file,"));
    }

    // The dialog is told of no default suffix, so it knows as little of game.sgf as GTK's does.
    void aNameWithoutASuffixAsksBeforeReplacing() {
        const QString old = write("game.sgf", "old");
        const Driver app;
        app.paste("f5");
        const auto saveAs = [&] {
            app.withFileDialog(folder_->filePath("game"),
                               [&] { app.choose("fileMenu", "saveAs"); });
        };
        QCOMPARE(app.withQuestion("Cancel", saveAs), "game.sgf exists already. Replace it?");
        app.settle();
        QCOMPARE(contentsOf(old), "old");
        QCOMPARE(app.withQuestion("Replace", saveAs), "game.sgf exists already. Replace it?");
        EVENTUALLY(contentsOf(old).contains("B[f5]"), true);
    }

    void releasedFilesOpenWhole_data() {
        QTest::addColumn<QString>("game");
        const QString moves = "d3c3b3b2f5a3a1c1e3";
        for (const char* name : {"game.sgf", "game.ggf", "game.txt", "game.in"})
            QTest::newRow(name) << moves;
        for (const char* name : {"game.obf", "script.chess", "game.wall"})
            QTest::newRow(name) << QString(
                contentsOf(MOHREH_TESTS "/samples/files-version-1/" + QString(name)));
    }
    void releasedFilesOpenWhole() {
        const QString name = QTest::currentDataTag();
        const Driver app({}, {MOHREH_TESTS "/samples/files-version-1/" + name});
        app.settle();
        QCOMPARE(app.notice(), "");
        QTEST(app.copied(), "game");
        if (name != "game.sgf" && name != "game.ggf")
            return;
        const QString copy = folder_->filePath("copy.sgf");
        app.withFileDialog(copy, [&] { app.choose("fileMenu", "saveAs"); });
        EVENTUALLY(app.notice(), "Saved as copy.sgf.");
        const QString saved = QString(contentsOf(copy)).remove('\n');
        QVERIFY2(saved.contains("PB[علی \\] x]PW[José]EV[Cup]"), qPrintable(saved));
        QVERIFY2(name == "game.ggf" ||
                     (saved.contains("RE[W+Resign]") && saved.contains(";W[c3]C[مهره]") &&
                      saved.endsWith("(;W[e3]TE[1];AB[h8]PL[B]C[set up]))")),
                 qPrintable(saved));
    }
};

MOHREH_SUITE(FilesTest)
#include "files_test.moc"
