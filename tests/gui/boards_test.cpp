#include "gui/driver.h"
#include "gui/othello/othello_board.h"
#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace mohreh;
using test::Driver;

namespace {

void playOthello(const Driver& app, const QString& moves) {
    for (const QString& move : moves.split(' ')) {
        const auto square = *othello::squareNamed(move.toStdString());
        app.clickAt("othello/board",
                    app.get<gui::OthelloBoard>("othello/board")->squareRect(square).center());
    }
}

QString counts(const Driver& app) {
    return app.text("dark/count") + ' ' + app.text("light/count");
}

} // namespace

class BoardsTest : public QObject {
    Q_OBJECT

private slots:
    void theSamplesByClicking() {
        const Driver app;
        playOthello(app, "D3 E3 F5");
        EVENTUALLY(counts(app), "6 1");
        QCOMPARE(app.copied([&] { app.choose("gameMenu/shareMenu", "copyInput"); }),
                 "3\nD3 E3 F5\n");
        app.emptyOthelloBoard();
        playOthello(app, "F5 F4 C3 C4");
        QCOMPARE(app.copied([&] { app.choose("gameMenu/shareMenu", "copyOutput"); }), "4 4");
    }

    void undoBranchesAndTheListGoesAnywhere() {
        const Driver app;
        playOthello(app, "F5 F4 C3");
        EVENTUALLY(app.moveList("othello").size(), 4);
        app.press(Qt::Key_Z);
        app.press(Qt::Key_Left, {});
        playOthello(app, "D6");
        QCOMPARE(app.copied(), "f5d6");
        app.clickMove("othello", 0);
        EVENTUALLY(counts(app), "2 2");
        app.press(Qt::Key_Right, {});
        EVENTUALLY(counts(app), "4 1");
        QCOMPARE(app.moveList("othello"),
                 (QStringList{"Start", "Black F5", "White D6\nvariations"}));
    }

    void passesAndResultsAreSaid() {
        const Driver app;
        app.paste("d3c3b3b2f5a3a1c1");
        EVENTUALLY(app.text("othello/state"), "Black passes. White to move");
        app.paste("9\nE6 F4 E3 F6 G5 D6 E7 F5 C5");
        EVENTUALLY(app.text("othello/state"), "Black wins, 64–0");
    }

    void badInputLeavesTheGame() {
        const Driver app;
        playOthello(app, "F5 A1");
        EVENTUALLY(app.notice(), "A1 is not legal: it encloses no disc.");
        app.paste("3\nA1 E3 D3");
        EVENTUALLY(app.notice(), "Pasted text, line 2: move 1 (A1) is not legal for Black");
        QCOMPARE(app.copied(), "f5");
    }

    void whatIsPastALimitIsRefused() {
        const QTemporaryDir folder;
        const Driver app;
        const auto refusalOf = [&](const QByteArray& start, qint64 megabytes) {
            const QString path = folder.filePath(QString::number(megabytes));
            test::writeFile(path, start);
            QFile::resize(path, std::max<qint64>(start.size(), megabytes << 20));
            app.window()->openFiles({path});
            return QTest::qWaitFor(
                       [&] { return app.notice().startsWith(QString::number(megabytes)); }, 60'000)
                       ? app.notice()
                       : "none";
        };
        const QByteArray blank(70'000, '\n');
        QCOMPARE(refusalOf("1 2\n3 4\n" + blank, 33),
                 "33: the file is larger than the limit of 32 MB");
        QCOMPARE(refusalOf("f5d6\n" + blank, 513),
                 "513: the file is larger than the limit of 512 MB");
        QCOMPARE(refusalOf("remove 1 1" + blank.repeated(300), 1),
                 "1: the script is longer than the limit of 20000000 lines");
    }

    void anUnsavedGameCanBeRestored() {
        const Driver app;
        playOthello(app, "F5 D6");
        app.emptyOthelloBoard();
        EVENTUALLY(app.notice(), "The game that was on the board was not saved.");
        app.click("restore");
        QCOMPARE(app.copied(), "f5d6");
    }

    void eachGameSavesAndOpensOnItsOwnBoard() {
        // Windows allows no angle bracket in a name.
        const QString name = QSysInfo::productType() == "windows" ? "&lt;b.txt" : "<b>.txt";
        const QTemporaryDir folder;
        for (const QString game :
             {"f5d6", "add P white 1 2\nremove 5 5\n", "0\n", "# infinite chess\n",
              "mohreh-wall 1\nrules ksame\nwall\n1 1 2\nmoves\n0 1\n"}) {
            const QString path = folder.filePath(QString::number(game.size()) + name);
            {
                const Driver app;
                app.paste(game);
                app.copied(); // answered only after the paste has brought up its board
                QCOMPARE(app.copied(), game);
                app.withFileDialog(path, [&] { app.press(Qt::Key_S); });
            }
            QCOMPARE(test::contentsOf(path).trimmed(), game.trimmed());
            const Driver app;
            app.withFileDialog(path, [&] { app.press(Qt::Key_O); });
            EVENTUALLY(app.window()->windowTitle().contains(name), true);
            QCOMPARE(app.copied(), game);
        }
    }
};

MOHREH_SUITE(BoardsTest)
#include "boards_test.moc"
