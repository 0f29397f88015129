// A player's own games, openings and progress.
#include "gui/othello/explorer_view.h"
#include "gui/othello_moves.h"
#include "io/game_files.h"
#include "othello/formats/details.h"
#include "support/files.h"
#include "support/late_games.h"
#include "support/suite.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace mohreh;
using namespace mohreh::test;

namespace {

void clickRow(const Driver& app, const QString& list, int row) {
    app.layOut();
    const auto* view = app.get<QAbstractItemView>(list);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, 0)).center());
    app.settle();
}

void showList(const Driver& app, int tab) {
    app.layOut();
    auto* bar = app.widget("openingsPanel/lists")->findChild<QTabBar*>();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

QString plain(QString text) {
    return text.remove(QRegularExpression("[\u2066\u2069]|<[^>]*>"));
}

QStringList gaps(const Driver& app) {
    app.settle();
    QStringList rows;
    for (QTreeWidgetItemIterator row(app.get<QTreeWidget>("gaps")); *row != nullptr; ++row)
        rows << plain((*row)->text(0) + ": " + (*row)->text(1));
    return rows;
}

QStringList lines(const Driver& app) {
    app.settle();
    QStringList rows;
    for (const QListWidgetItem* item :
         app.get<QListWidget>("lines")->findItems("", Qt::MatchContains))
        rows << plain(item->text().section('\n', -1));
    return rows;
}

bool exerciseAsks(const Driver& app) {
    return scene(app).snapshot.exercise && scene(app).snapshot.exercise->asks;
}

void importFile(const Driver& app, const QString& path) {
    app.click("importGames");
    app.withFileDialog(path, [&] { app.click("ImportDialog/chooseFiles"); });
    app.settle();
}

} // namespace

class OwnGamesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    void addClubToReference(const Driver& app) const {
        QByteArray club;
        int day = 10;
        for (const auto& [white, moves] : {std::pair("Bo", "f5f6e6f4"),
                                           {"Cy", "d3c3c4e3"},
                                           {"Di", "f5f6c4"},
                                           {"Bo", "f5f4e3"},
                                           {"Cy", "f5d6c3"}})
            club +=
                QStringLiteral("[Black \"Ada\"]\n[White \"%1\"]\n[Date \"2026.01.%2\"]\n\n%3\n\n")
                    .arg(white)
                    .arg(++day)
                    .arg(moves)
                    .toUtf8();
        writeFile(folder_.filePath("club.pgn"), club);
        app.click("gamesMode");
        app.click("reference");
        app.settle();
        app.withFileDialog(folder_.filePath("club.pgn"), [&] { app.click("addFiles"); });
        app.settle();
    }

private slots:
    void fiftyGamesImportedTwiceAreFiftyWithOnlyMyMistakes() {
        const QString user = "Zoé <b>&";
        const QTemporaryDir home;
        writeFile(folder_.filePath("online.sgf"), lateGames(50, user.toStdString()));
        const Driver app(home.path());
        app.click("gamesMode");
        importFile(app, folder_.filePath("online.sgf"));
        QVERIFY(!app.widget("ImportDialog/start")->isEnabled());
        QCOMPARE(app.text("ImportDialog/firstName"), "I am Zoé <b>&&");
        app.click("ImportDialog/firstName");
        EVENTUALLY(app.text("ImportDialog/summary"), "Games to import: 50.");
        app.click("ImportDialog/start");
        app.settle();
        QCOMPARE(app.text("games/summary"), "My games: 50");

        importFile(app, folder_.filePath("online.sgf"));
        QCOMPARE(app.text("ImportDialog/summary"), "Games to import: 0.\nThere already: 50.");
        app.type("ImportDialog/pasted", "f5d6");
        EVENTUALLY(app.widget("ImportDialog/start")->isEnabled(), true);
        app.click("ImportDialog/start");
        app.settle();
        QCOMPARE(app.notice(), "Games imported: 1. There already: 50.");
        app.click("undoImport");
        app.settle();
        QCOMPARE(app.text("games/summary"), "My games: 50");

        app.paste("f5f6");
        app.choose("gameMenu", "addToMyGames");
        app.type("DetailsDialog/light", "zoe <b>&");
        QCOMPARE(app.get<QComboBox>("DetailsDialog/ownSides")->currentIndex(), 2);
        QTest::keyClick(app.widget("DetailsDialog"), Qt::Key_Escape);

        std::array<int, 2> mistakes{}; // the user's, and the opponents'
        const io::GameFilesPtr files = io::readList(home.filePath("My games"), [](double) {});
        for (int index = 0; index < files->games.size(); ++index) {
            const othello::Tree tree = io::listedTree(*files, index);
            const bool hadBlack = detailsOf(tree).tags.dark == user.toStdString();
            for (const othello::ReviewedMove& move : reviewIn(tree, tree.mainEnd()))
                mistakes.at((move.side == othello::Side::Dark) == hadBlack ? 0 : 1) +=
                    move.loss >= othello::mistake ? 1 : 0;
        }
        QVERIFY(mistakes[0] > 12 && mistakes[1] > 12);
        QCOMPARE(app.text("deckState"), QStringLiteral("Due today: %1 of %1.").arg(mistakes[0]));
        app.click("progressMode");
        app.settle();
        QVERIFY(app.text("phase2/figure").endsWith("discs lost") &&
                app.text("phase0/figure") == "–");
        app.click("phase2/practise");
        for (int card = 1; card <= 12; ++card) {
            EVENTUALLY(app.text("exercise/title"), QStringLiteral("%1 of 12").arg(card));
            const engines::OthelloSnapshot shown = scene(app).snapshot;
            QCOMPARE(shown.exercise->source.startsWith(user),
                     shown.board.toMove == othello::Side::Dark);
            app.press(Qt::Key_N, {});
        }
    }

    void myGamesKeepTheirOrderInAnotherLanguage() {
        writeFile(folder_.filePath("three.sgf"), lateGames(3, "Ada"));
        const Driver app;
        const auto numbers = [&] {
            app.settle();
            const QAbstractItemModel* model = app.get<QAbstractItemView>("games/table")->model();
            QString listed;
            for (int row = 0; row < model->rowCount(); ++row)
                listed += model->index(row, 0).data().toString();
            return listed;
        };
        app.click("gamesMode");
        importFile(app, folder_.filePath("three.sgf"));
        app.click("ImportDialog/firstName");
        EVENTUALLY(app.text("ImportDialog/summary"), "Games to import: 3.");
        app.click("ImportDialog/start");
        EVENTUALLY(numbers(), "321");
        app.type("games/player", "opponent");
        for (const char* language : {"persian", "english"}) {
            app.choose("viewMenu/languageMenu", language);
            QCOMPARE(numbers(), "321");
        }
    }

    void aGapIsFoundCoveredAndDrilled() {
        const Driver app;
        addClubToReference(app);
        QCOMPARE(app.text("games/summary"), "Reference games: 5");
        QCOMPARE(app.moveList("othello").size(), 1);
        app.type("games/player", "di"); // which the gaps must not follow
        app.press(Qt::Key_5, Qt::AltModifier);
        app.widget("othello/board")->setFocus();
        typeMoves(app, "f5d6c3");
        app.click("addLine");
        showList(app, 1);
        QCOMPARE(gaps(app), QStringList({"F5 F6: 3", "F5 F4: 1"}));
        app.type("opponent", "bo");
        QCOMPARE(gaps(app), QStringList({"F5 F4: 1", "F5 F6: 1"}));
        app.type("opponent", " ");
        app.settle();

        clickRow(app, "gaps", 0);
        QCOMPARE(app.text("boardState"),
                 "This is not in your repertoire. Play on to your answer, and add the line.");
        typeMoves(app, "e6");
        app.click("addLine");
        QCOMPARE(gaps(app), QStringList({"F5 F6 E6 F4: 2", "F5 F4: 1"}));
        app.click("drillLine");
        EVENTUALLY(exerciseAsks(app), true);
        typeMoves(app, "f5");
        EVENTUALLY(scene(app).snapshot.lastMove, othello::squareNamed("f6"));
        EVENTUALLY(exerciseAsks(app), true);
        typeMoves(app, "e6");
        EVENTUALLY(app.text("exercise/outcome"), "That is the whole line.");
    }

    void aSecondAnswerIsPointedOutAndALineIsChangedWhereItIsShown() {
        const Driver app;
        app.click("openingsMode");
        typeMoves(app, "f5d6c3");
        app.click("addLine");
        app.press(Qt::Key_Z);
        typeMoves(app, "c5");
        app.click("addLine");
        app.settle();
        QCOMPARE(plain(app.text("secondAnswers")),
                 "You have more than one answer to F5 D6: C3, C5.");
        app.click("onlyAnswer");
        QCOMPARE(lines(app), QStringList{"F5 D6 C5"});
        QVERIFY(!app.widget("secondAnswers")->isVisible());
        app.click("undoChange");
        QCOMPARE(lines(app).size(), 2);
        clickRow(app, "lines", static_cast<int>(lines(app).indexOf("F5 D6 C5")));
        app.click("removeLine");
        QCOMPARE(lines(app), QStringList{"F5 D6 C3"});

        clickRow(app, "lines", 0);
        app.click("removeMove");
        QCOMPARE(lines(app), QStringList{"F5 D6"});
        app.press(Qt::Key_Z);
        app.press(Qt::Key_Z);
        app.settle();
        const auto* explorer = app.get<QTreeWidget>("explorer");
        for (int row = 0; row < explorer->topLevelItemCount(); ++row) {
            const QTreeWidgetItem* item = explorer->topLevelItem(row);
            QCOMPARE(item->toolTip(0), item->text(0) == "D6" ? "In your repertoire as Black" : "");
        }
        QCOMPARE(explorer->topLevelItemCount(), 3);
        app.click("undoChange");
        app.click("undoChange");
        QCOMPARE(lines(app).size(), 2);
    }

    void aGameSaysWhoLeftTheRepertoire() {
        const QTemporaryDir home;
        writeFile(home.filePath("My repertoire/white.sgf"),
                  "(;GM[2];B[f5];W[d6];B[c3];W[d3]C[the plan])");
        writeFile(home.filePath("My games/1.sgf"), "(;GM[2]XM[W];B[d3];W[c5];B[f6];W[d2])");
        const Driver app(home.path());
        app.click("gamesMode");
        app.settle();
        clickRow(app, "games/table", 0);
        QVERIFY(app.widget("repertoireExit")->isVisible());
        QCOMPARE(plain(app.text("repertoireExit")),
                 "You left your repertoire with move 4, D2. It has F5.");

        const QByteArray reviewed = contentsOf(home.filePath("My games/1.sgf"));
        app.click("openingsMode");
        app.settle();
        app.press(Qt::Key_Z);
        typeMoves(app, "f5");
        app.click("newLine");
        app.settle();
        QVERIFY(scene(app).snapshot.board == othello::Setup());
        QCOMPARE(contentsOf(home.filePath("My games/1.sgf")), reviewed);
        QTest::keyClick(app.widget("ownColour"), Qt::Key_Down);
        clickRow(app, "lines", 0);
        QCOMPARE(app.get<QPlainTextEdit>("comment")->toPlainText(), "the plan");
    }

    void aGameStaysOnTheBoardUntilANewMoveIsTried() {
        const QTemporaryDir home;
        const QString game = home.filePath("My games/1.sgf");
        writeFile(game, "(;GM[2]XM[W]PW[Ada];B[d3];W[c5];B[f6];W[d2])");
        const Driver app(home.path());
        app.window()->resize(1366, 768); // with room for the comment
        app.click("gamesMode");
        app.settle();
        clickRow(app, "games/table", 0);
        for (const char* mode : {"openingsMode", "analyseMode"}) {
            app.click(mode);
            app.settle();
            app.type("comment", mode);
            EVENTUALLY(contentsOf(game).contains(mode), true);
        }
        app.click("openingsMode");
        app.widget("othello/board")->setFocus();
        app.press(Qt::Key_Z);
        typeMoves(app, "d2");
        app.settle();
        QCOMPARE(app.get<QPlainTextEdit>("comment")->toPlainText(), "analyseMode");
        app.press(Qt::Key_Z);
        typeMoves(app, "f5");
        app.settle();
        QCOMPARE(scene(app).snapshot.lastMove, othello::squareNamed("f5"));
        app.click("addLine"); // whose file is written after any other
        EVENTUALLY(lines(app).size(), 1);
        QVERIFY(!contentsOf(game).contains("W[f5]"));
    }

    void aCommentOnALineGoesIntoTheRepertoire() {
        const QTemporaryDir home;
        const QString file = home.filePath("My repertoire/black.sgf");
        writeFile(file, "(;GM[2];B[f5];W[d6];B[c3]C[the plan])");
        const Driver app(home.path());
        app.window()->resize(1366, 768); // with room for the comment
        app.click("openingsMode");
        typeMoves(app, "d3c5f6"); // a mirror image, which does not show the comment
        app.settle();
        app.type("comment", "then D3");
        EVENTUALLY(contentsOf(file).contains("C[the plan\nthen D3]"), true);
        app.settle();
        app.click("undoChange");
        EVENTUALLY(contentsOf(file).contains("C[the plan]"), true);
        app.settle();

        clickRow(app, "lines", 0);
        app.type("comment", "a better plan");
        EVENTUALLY(contentsOf(file).contains("C[a better plan]"), true);
        app.click("analyseMode");
        app.type("comment", "only on the board");
        app.click("openingsMode");
        app.click("newLine");
        app.widget("othello/board")->setFocus();
        typeMoves(app, "f5f6");
        app.click("addLine");
        EVENTUALLY(lines(app).size(), 2);
        QVERIFY(contentsOf(file).contains("C[a better plan]"));
    }

    void sumUpsOpeningLeadsToTheBoard() {
        const Driver app;
        addClubToReference(app);
        app.type("games/player", "cy");
        app.settle();
        app.click("sumUp");
        app.settle();
        auto* report = app.get<QTextBrowser>("PlayerDialog/report");
        report->setFocus();
        QTest::keyClick(report, Qt::Key_Tab);
        QTest::keyClick(report, Qt::Key_Return);
        app.settle();
        QVERIFY(app.moveList("othello").size() > 1);
        QVERIFY(report->toPlainText().contains(scene(app).snapshot.opening));
        QVERIFY(app.widget("analysis")->isVisible());
    }
};

MOHREH_SUITE(OwnGamesTest)
#include "own_games_test.moc"
