// A score sheet, from its numbers to My games.
#include "gui/othello_moves.h"
#include "support/suite.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace mohreh;
using namespace mohreh::test;

namespace {

// A tournament game. Its moves 23 and 47, F7 and A6, can also be played the other way round.
const QString game = "f5d6c3d3c4f4f6f3e3b4c5e6a4c6g3g4h4b5g6g5h6h5f7e7e8d7d8a3a2b3"
                     "a5f8g8f2e2c7c8e1c2d2c1d1f1b2b1a1a6g1g2h1h2h3h7g7h8b6a7b7b8a8";

QWidget* openSheet(const Driver& app) {
    app.choose("gameMenu/gamesMenu", "scoreSheetCommand");
    QWidget* dialog = app.widget("ScoreSheetDialog");
    dialog->activateWindow();
    if (!QTest::qWaitForWindowActive(dialog))
        qFatal("the dialog did not open");
    return dialog;
}

// Wherever the focus is.
void typeIn(QWidget* dialog, const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, dialog->windowHandle(),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), {});
}

QString inPersian(int number) {
    return QLocale(QLocale::Persian).toString(number);
}

// Rank by rank, as a person copies it. From move 31 on, the numbers are one too low.
void typeSlippedNumbers(QWidget* dialog) {
    for (const othello::Square square : othello::each(othello::Position().empties())) {
        const QString name = QString::fromStdString(othello::nameOf(square));
        int number = static_cast<int>(game.indexOf(name.toLower())) / 2 + 1;
        if (number >= 31)
            --number;
        typeIn(dialog, inPersian(number) + ' ');
    }
}

QString firstRepair(const Driver& app) {
    app.settle();
    return app.get<QListWidget>("ScoreSheetDialog/repairs")->model()->index(0, 0).data().toString();
}

QString typedMoves(const Driver& app) {
    return app.get<QPlainTextEdit>("ScoreSheetDialog/typed")->toPlainText().remove(' ');
}

QString markOf(const Driver& app, const QString& square) {
    return app.widget("ScoreSheetDialog/" + square)->accessibleDescription();
}

QPushButton* okButton(const Driver& app) {
    return app.get<QPushButton>("ScoreSheetDialog/enter");
}

} // namespace

class ScoreSheetTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetWithASlipIsMendedAndKept() {
        const Driver app;
        QWidget* dialog = openSheet(app);
        QVERIFY(!okButton(app)->isEnabled());
        typeSlippedNumbers(dialog);
        QCOMPARE(firstRepair(app),
                 "Move 31 is A5: a number was used twice, so the later numbers go up by one.\n"
                 "Black 15, White 49.");
        QVERIFY(app.text("ScoreSheetDialog/verdict").startsWith("Move 30 is in more than one"));
        QCOMPARE(markOf(app, "A5"), "Repaired, this is move 31");
        QCOMPARE(markOf(app, "B3"), "");
        QCOMPARE(typedMoves(app), game);
        QVERIFY(dialog->width() <= 640 && dialog->height() <= 520); // with room for its title

        QTest::mouseClick(okButton(app), Qt::LeftButton);
        app.settle();
        QVERIFY(!dialog->isVisible());
        QTest::keyClick(app.widget("DetailsDialog"), Qt::Key_Return);
        app.waitForFiles(); // and not for its review
        QCOMPARE(app.copied(), game);
        app.click("gamesMode");
        EVENTUALLY(app.text("games/summary"), "My games: 1");
    }

    void correctingAMoveKeepsThoseAfterIt() {
        const Driver app;
        app.paste(game);
        app.clickMove("othello", 5);
        QWidget* dialog = openSheet(app);
        app.click("ScoreSheetDialog/fromBoard");
        QCOMPARE(firstRepair(app), "As it stands.\nBlack 15, White 49.");
        app.type("ScoreSheetDialog/A6", "23");
        QVERIFY(firstRepair(app).startsWith("Move 47 is F7: it was numbered 23."));
        QTest::mouseClick(okButton(app), Qt::LeftButton);
        app.settle();
        QVERIFY(!dialog->isVisible());
        QTest::keyClick(app.widget("DetailsDialog"), Qt::Key_Escape);
        QCOMPARE(app.copied(), QString(game).replace(44, 2, "a6").replace(92, 2, "f7"));
    }

    void movesWithNoRepairAreNamedAndNotLost() {
        const Driver app;
        QWidget* dialog = openSheet(app);
        app.type("ScoreSheetDialog/typed", "f5 d6 a1 h8 a8 h1 b1 g8 a7 h2 g1 b8 a2 h7 c1 f8");
        QCOMPARE(firstRepair(app), "");
        QCOMPARE(app.text("ScoreSheetDialog/verdict"),
                 "Move 3 (A1) cannot be played. No repair was found within the search’s limits.");
        QCOMPARE(markOf(app, "A1"), "This move cannot be played");
        QVERIFY(!okButton(app)->isEnabled());

        QTest::keyClick(dialog, Qt::Key_Escape);
        openSheet(app);
        QCOMPARE(app.get<QLineEdit>("ScoreSheetDialog/H8")->text(), "4");
        app.click("ScoreSheetDialog/clear");
        QCOMPARE(typedMoves(app), "");
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down})
            QTest::keyClick(dialog->windowHandle(), key);
        typeIn(dialog, "x2");
        QCOMPARE(typedMoves(app), "?d6");
        QVERIFY(firstRepair(app).startsWith("Move 1 is"));
        QVERIFY(app.text("ScoreSheetDialog/verdict").contains("Several repairs fit"));
    }

    void aGameOnAClockIsNotLeftUnasked() {
        const Driver app;
        app.press(Qt::Key_N);
        QTest::keyClick(app.widget("NewGameDialog/level"), Qt::Key_Home);
        app.type("NewGameDialog/minutes", "30");
        QTest::keyClick(app.widget("NewGameDialog"), Qt::Key_Return);
        app.settle();
        clickSquare(app, *othello::squareNamed("f5"));
        EVENTUALLY(app.widget("resign")->isEnabled(), true);
        const QWidget* dialog = openSheet(app);
        app.type("ScoreSheetDialog/typed", game);
        app.settle();
        const auto accept = [&] { QTest::mouseClick(okButton(app), Qt::LeftButton); };
        QVERIFY(app.withQuestion("Cancel", accept).contains("on a clock"));
        app.settle();
        QVERIFY(dialog->isVisible() && app.moveList("othello").size() < 4);
        app.withQuestion("Leave it", accept);
        app.settle();
        QVERIFY(app.widget("DetailsDialog")->isVisible());
    }
};

MOHREH_SUITE(ScoreSheetTest)
#include "score_sheet_test.moc"
