// What the release that brought the trainer has stored opens whole.
#include "gui/look.h"
#include "gui/othello_moves.h"
#include "io/game_files.h"
#include "othello/study/review_text.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

class ReleasedTest : public QObject {
    Q_OBJECT

    const QString sample_ = MOHREH_TESTS "/samples/workspace-with-trainer";
    std::optional<QTemporaryDir> home_;

private slots:
    void init() {
        home_.emplace();
        for (QDirIterator files(sample_, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            writeFile(home_->path() + path.mid(sample_.size()), contentsOf(path));
        }
    }

    // The second start reads what the first has stored in today's form.
    void theWorkspaceComesBackTwice() {
        for (int start = 0; start < 2; ++start) {
            const Driver app(home_->path());
            app.settle();
            QCOMPARE(app.notice(), "");
            QVERIFY(gui::isDark(app.window()->palette()));
            app.press(Qt::Key_1);
            QCOMPARE(app.copied(), "f5f6");
            QCOMPARE(app.text("dark/clock"), "30:05");
            QCOMPARE(app.widget("light/player")->property("currentText"), "Level 2");
            app.press(Qt::Key_N);
            QCOMPARE(app.text("NewGameDialog/name"), "Zoé");
            QTest::keyClick(app.widget("NewGameDialog"), Qt::Key_Escape);
            QCOMPARE(app.widget("replacedMenu")->actions().size(), 2);

            app.press(Qt::Key_3);
            QVERIFY(app.copied().contains("wall\n1 2 0 2 2\n"));
            QCOMPARE(app.get<QTreeWidget>("best")->topLevelItem(0)->text(0), "37");

            app.press(Qt::Key_5);
            QCOMPARE(app.widget("problemBox")->property("currentText"), "Your variant, part B");
            QCOMPARE(app.widget("check/modulus")->property("value"), 18773);
            const auto* marks = app.get<QTreeWidget>("check/table");
            QCOMPARE(marks->topLevelItemCount(), 2);
            QCOMPARE(marks->topLevelItem(0)->text(1) + '/' + marks->topLevelItem(1)->text(1),
                     "100/0");
            QCOMPARE(app.get<QTreeWidget>("check/runs")->topLevelItemCount(), 1);
            QVERIFY(app.mayEnd());
        }
    }

    void myGamesTheRepertoireAndTheHistoryAreReadAndLeftAsTheyAre() {
        const Driver app(home_->path());
        app.settle();
        QVERIFY(app.text("deckState").contains("of 5"));
        QVERIFY(app.text("deckState").contains("0 of 1 right"));
        app.click("gamesMode");
        EVENTUALLY(app.text("games/summary"), "My games: 1");
        const QString game = "/My games/2027-01-02 185623.sgf";
        QCOMPARE(contentsOf(home_->path() + game), contentsOf(sample_ + game));
        const othello::Tree tree = io::readWholeGame(sample_ + game);
        QCOMPARE(othello::lossText(reviewIn(tree, tree.mainEnd()).at(7).loss, false), "86.7");
        app.withQuestion("Leave it", [&] {
            QTest::mouseClick(app.get<QTableView>("games/table")->viewport(), Qt::LeftButton, {},
                              {20, 5});
        });
        app.settle(); // which settles its review too
        QCOMPARE(app.copied(), "e6f4e3f6g5d6e7f5c5");
        QVERIFY(app.moveCosts("othello").value(8).startsWith("??"));
        app.press(Qt::Key_Left, {});
        EVENTUALLY(app.get<QPlainTextEdit>("comment")->toPlainText(), "مهره ]");
        app.window()->openFiles({home_->filePath("My repertoire/black.sgf")});
        app.settle();
        QCOMPARE(app.copied(), "f5d6c3d3c4");
        for (const char* name : {"/My repertoire/black.sgf", "/practice-1.txt"})
            QCOMPARE(contentsOf(home_->path() + name), contentsOf(sample_ + name));
    }

    void aVariantOpens() {
        const Driver app({}, {MOHREH_TESTS "/samples/class.variant"});
        app.settle();
        QCOMPARE(app.widget("check/modulus")->property("value"), 18773);
        const QString copy = home_->filePath("copy.variant");
        app.withFileDialog(copy, [&] { app.click("check/saveVariant"); });
        app.settle();
        QCOMPARE(contentsOf(copy), contentsOf(MOHREH_TESTS "/samples/class.variant"));
    }
};

MOHREH_SUITE(ReleasedTest)
#include "released_test.moc"
