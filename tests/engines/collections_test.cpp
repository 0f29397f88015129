// What a player brings and keeps: imported games, the reference, analysis and progress.
// MOHREH_KILLS asks for a long run.
#include "engines/othello_driver.h"
#include "io/game_files.h"
#include "othello/formats/transcript.h"
#include "support/late_games.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;
using othello::Side;

namespace {

QString gameBetween(const char* dark, const char* light, const char* date,
                    const char* moves = shortGame) {
    return QStringLiteral("[Black \"%1\"]\n[White \"%2\"]\n[Date \"%3\"]\n\n%4\n\n")
        .arg(dark, light, date, moves);
}

int referenceGames(OthelloDriver& app) {
    app.engine.listReference();
    app.settle();
    return app.list().files->games.size();
}

int ownGames(OthelloDriver& app) {
    app.engine.listMyGames();
    app.settle();
    return app.list().files->games.size();
}

void putOnBoard(OthelloDriver& app, const othello::Moves& moves) {
    app.engine.document->replace({OthelloState(othello::treeOf({{}, moves})).shared()});
}

othello::Moves movesToEmpties(std::uint64_t seed, int empties) {
    std::mt19937_64 random(seed);
    othello::Moves moves = randomGame(random);
    moves.resize(std::min<std::size_t>(moves.size(), 60 - empties));
    return moves;
}

// After each thing that it has been told is done, it prints how much there must be of it.
int workUntilKilled(const QStringList& arguments) {
    OthelloDriver app(arguments[0]);
    const auto reportAfter = [&](const char* notice, const char* what,
                                 const std::function<int()>& count) {
        if (waitFor([&] { return app.notice().text.startsWith(notice); }))
            std::cout << what << ' ' << count() << '\n' << std::flush;
        app.forgetNotice();
    };
    for (std::uint64_t seed = 1000 * arguments[1].toULongLong();; ++seed) {
        const int before = ownGames(app);
        app.forgetNotice();
        app.engine.importGames({.text = lateGames(5, "Ada", seed), .names = {"Ada"}});
        reportAfter("Games imported: 5", "imported", [&] { return before + 5; });
        writeFile(arguments[0] + "/club.sgf", lateGames(20, "Bo", seed));
        app.engine.addToReference({arguments[0] + "/club.sgf"});
        reportAfter("Games read", "reference",
                    [&] { return app.view().list.referenceParts.at(0).games; });
        const int lines = app.view().practice.repertoireLines[0];
        putOnBoard(app, movesToEmpties(seed, 12));
        app.forgetNotice();
        app.engine.addToRepertoire(Side::Dark);
        reportAfter("The line is in", "lines", [&] { return lines + 1; });
        app.engine.deepenFromHere();
        reportAfter("Positions added", "analysed",
                    [&] { return app.notice().text.section(' ', -1).chopped(1).toInt(); });
    }
}

} // namespace

class CollectionsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->filePath("home"); }
    QString fileWith(const QString& name, const QString& text) const {
        writeFile(folder_->filePath(name), text.toUtf8());
        return folder_->filePath(name);
    }

private slots:
    void init() { folder_.emplace(); }

    void anImportFindsTheSideAndTellsWhatItLeavesOut() {
        OthelloDriver app(home());
        ImportOrder order{{fileWith("a.pgn", gameBetween("كريمي Zoé", "Bo", "2026.03.01") +
                                                 gameBetween("Bo", "zoe کریمی", "2026.03.02") +
                                                 gameBetween("Zoé کریمی", "Bo", "2026", "f5f6e6") +
                                                 gameBetween("Zoé", "Cy", "2026", "f5f4")),
                           fileWith("bad.txt", "f5f5"), folder_->filePath("gone.pgn")},
                          "d3c3c4\nf5d6c3\nf5f4"}; // the first is the third above, turned
        app.engine.previewImport(order);
        app.settle();
        QCOMPARE(app.view().importing.preview->plan.others, 4);
        QCOMPARE(app.view().importing.preview->plan.likelyNames.size(), 2);
        QCOMPARE(app.view().importing.preview->remarks.size(), 2);

        order.names = QStringList{"Zoé کریمی"};
        app.engine.importGames(order);
        app.settle();
        QVERIFY2(app.notice().text.startsWith("Games imported: 5. There already: 1. Left out, as "
                                              "other players’: 1. Not read: bad.txt"),
                 qPrintable(app.notice().text));
        QStringList sides;
        for (const QFileInfo& file :
             QDir(home() + "/My games").entryInfoList(QDir::Files, QDir::Name)) {
            const othello::Tree tree = io::readWholeGame(file.filePath());
            sides << QString::fromStdString(tree.valuesOf(othello::Tree::root, "XM").front());
        }
        QCOMPARE(sides, QStringList({"B", "B", "W", "", ""}));
    }

    void anImportIsUndoneAfterARestartAndNothingIsLost() {
        writeFile(home() + "/My games/older.sgf", "(;GM[2];B[f5])");
        {
            OthelloDriver app(home());
            app.engine.importGames({.text = lateGames(6, "Ada"), .names = {"Ada"}});
            app.settle();
            QVERIFY(app.view().practice.deck.cards > 0);
            app.engine.openListedGame(app.list().files, 0);
            app.settle();
            app.comment("a thought");
            app.settle();
            app.hub.flush();
        }
        OthelloDriver app(home());
        app.engine.readCollections();
        app.settle();
        QCOMPARE(app.view().importing.ownNames, QStringList{"Ada"});
        QCOMPARE(app.view().importing.undoable, 6);
        app.engine.undoImport();
        app.settle();
        QCOMPARE(ownGames(app), 1);
        QCOMPARE(app.view().practice.deck.cards + app.view().importing.undoable, 0);
        const QDir undone(QDir(home() + "/Undone imports")
                              .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
                              .at(0)
                              .filePath());
        QCOMPARE(undone.entryList(QDir::Files).size(), 6);
        QVERIFY(
            contentsOf(undone.filePath(undone.entryList(QDir::Files).at(0))).contains("a thought"));
    }

    void aCorrectionKeepsTheGameInItsFile() {
        writeFile(home() + "/My games/a.sgf",
                  "(;GM[2]PB[Ada]XM[B];B[f5]C[first];W[d6];B[c3];W[d3];B[c4])");
        OthelloDriver app(home());
        app.open(home() + "/My games/a.sgf");
        app.engine.enterGame(othello::movesIn({0, "f5d6c4d3c3"}), app.view().gameNumber);
        QCOMPARE(ownGames(app), 1);
        const othello::Record game = app.list().files->games[0].record;
        QCOMPARE(game.tags.dark + othello::writeTranscript(game.moves), "Adaf5d6c4d3c3");
        const othello::Tree tree = io::readWholeGame(home() + "/My games/a.sgf");
        QVERIFY(tree[1].comment == "first" && tree.nodes().size() == 9);
    }

    void theReferenceStaysAndHoldsEachGameOnce() {
        const QString twice = gameBetween("Ada", "Bo", "2026.03.01").repeated(2);
        {
            OthelloDriver app(home());
            app.play("f5");
            app.engine.addToReference({fileWith("twice.pgn", twice)});
            app.settle();
            QCOMPARE(app.notice().text,
                     "Games read: 2. The reference now has 1, each counted once.");
            app.engine.addToReference(
                {fileWith("more.pgn", twice + gameBetween("Ada", "Bo", "2026.03.02") +
                                          gameBetween("Bo", "Ada", "2026.03.01"))});
            QCOMPARE(referenceGames(app), 3);
            QCOMPARE(app.game().record().moves, othello::Moves{37});
            app.engine.removeFromReference("twice.pgn");
            QCOMPARE(referenceGames(app), 3);
            app.engine.addToReference({fileWith("more.pgn", gameBetween("Cy", "Bo", "2026"))});
            QCOMPARE(referenceGames(app), 4);
        }
        QVERIFY(QFile::remove(folder_->filePath("more.pgn")));
        writeFile(home() + "/My games/mine.sgf", "(;GM[2];B[f5];W[f6])");
        OthelloDriver app(home());
        app.engine.newGame();
        app.play("f5");
        app.engine.readCollections();
        QCOMPARE(ownGames(app), 1);
        QVERIFY(app.view().list.explored == ExploredGames(4, true, 1));
        const auto& rows = *app.view().list.explorer;
        QCOMPARE(othello::writeTranscript(std::array{rows[0].move, rows[1].move}), "d6f6");
        QCOMPARE((std::array{rows[0].games, rows[0].own.games, rows[1].games, rows[1].own.games}),
                 (std::array{4, 0, 0, 1}));
    }

    void aYearCountsOnceAsWthorAndAsPgn() {
        MOHREH_NEED_DATA();
        OthelloDriver app(home());
        app.engine.addToReference(
            {dataPath("othello/wthor/WTHOR.JOU"), dataPath("othello/wthor/WTH_2021.wtb")});
        const int games = referenceGames(app);
        QVERIFY(games > 300 && app.window().warnings.isEmpty());
        app.engine.addToReference({dataPath("othello/pgn/WTH_2021.pgn")});
        QCOMPARE(referenceGames(app), games);
        QCOMPARE(app.view().list.referenceParts.size(), 2);
    }

    void aDamagedPartIsNamedAndTheOthersCount() {
        const QByteArray sound = contentsOf(MOHREH_TESTS "/samples/club-version-1.games");
        writeFile(home() + "/Reference games/a.games", QByteArray(sound).replace("Ada", "Eve"));
        writeFile(home() + "/Reference games/b.games", sound);
        OthelloDriver app(home());
        QCOMPARE(referenceGames(app), 2);
        const othello::Collection::Entry game = app.list().files->games[0];
        QCOMPARE(game.record.tags.dark + game.record.tags.result +
                     othello::writeTranscript(game.record.moves),
                 std::string("AdaB+64") + shortGame);
        QCOMPARE(game.monthAndDay, 301);
        QVERIFY(app.window().warnings.value(0).startsWith("a.games: this collection is damaged"));
    }

    void valuesAreThereAfterARestartAndAboveTheirPosition() {
        const othello::Moves moves = movesToEmpties(1, 14);
        othello::Analysis solved;
        {
            OthelloDriver app(home());
            putOnBoard(app, moves);
            app.engine.showValues(true);
            app.settle();
            solved = app.view().advice->analysis;
            QVERIFY(solved.draft.exact());
        }
        const othello::Position position = othello::Game(moves).position();
        const auto kept = OwnBook(home() + "/analysis.sqlite", home()).valuesOf(position);
        QVERIFY(kept.draft && kept.draft->exact() && kept.moves.size() == solved.moves.size());
        for (const othello::MoveValue& move : solved.moves)
            QCOMPARE(std::ranges::find(kept.moves, move.move, &othello::MoveValue::move)->value,
                     move.value);
    }

    // The made-up values cannot be the search's.
    void keptValuesAreShownAtOnceAndNotSearchedAgain() {
        const othello::Moves moves = movesToEmpties(1, 40);
        const othello::Position position = othello::Game(moves).position();
        std::vector<othello::MoveValue> madeUp;
        for (const othello::Square move : othello::each(position.moves()))
            madeUp.push_back({move, 62 * othello::perDisc, {othello::Draft::toTheEnd}});
        QVERIFY(OwnBook(home() + "/analysis.sqlite", home()).keep({surveyOf(position, madeUp)}));
        OthelloDriver app(home());
        putOnBoard(app, moves);
        app.engine.showValues(true);
        EVENTUALLY(app.view().advice->analysis.draft.exact(), true);
        QCOMPARE(app.view().advice->analysis.value, 62 * othello::perDisc);
        QVERIFY(!app.view().advice->searching);
        app.engine.undo();
        const auto isBackedUp = [&] {
            return (app.view().advice->kept & othello::only(moves.back())) != 0;
        };
        EVENTUALLY(isBackedUp(), true);
        QCOMPARE(app.view().advice->analysis.moves.back().value, -62 * othello::perDisc);
    }

    void theFirstVersionOfTheAnalysisOpens() {
        writeFile(home() + "/analysis.sqlite",
                  contentsOf(MOHREH_TESTS "/samples/analysis-version-1.sqlite"));
        const othello::Position position = beforeAWipeout();
        const auto kept = OwnBook(home() + "/analysis.sqlite", home()).valuesOf(position);
        QCOMPARE(std::ssize(kept.moves), std::popcount(position.moves()));
        QCOMPARE(othello::nameOf(kept.moves.front().move), "C5");
        QCOMPARE(kept.moves.front().value, 64 * othello::perDisc);
    }

    void aMissedEndgameLowersTheRatingAndJoinsTheDeck() {
        OthelloDriver app(home());
        app.engine.showProgress(true);
        app.engine.startEndgames({});
        app.settle();
        const othello::Position position = app.board().board.position();
        QCOMPARE(position.emptyCount(), othello::EndgameRating().nextEmpties());
        const othello::Square best = othello::Searcher({.threads = 1, .memoryBytes = 1 << 20})
                                         .analyse(position, {})
                                         .moves.front()
                                         .move;
        app.engine.play(*othello::each(position.moves() ^ othello::only(best)));
        app.settle();
        QCOMPARE(app.view().practice.deck.due, 1);
        QCOMPARE(app.view().practice.deck.rating.points, 959); // of 64, with a chance of 64%
        QCOMPARE(app.view().progress->ratings.size(), 1U);
        app.engine.nextTask();
        app.settle();
        QCOMPARE(app.board().board.position().emptyCount(), position.emptyCount() - 1);
        app.engine.practisePhase(2);
        app.settle();
        QVERIFY(app.board().board.position() == position);
        app.engine.play(best);
        app.settle();
        QCOMPARE(app.view().progress->cardsRemembered, 1);
    }

    void progressHasEachLevelInEitherLanguage() {
        const QString moves = ";B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5])";
        writeFile(home() + "/My games/1.sgf",
                  ("(;GM[2]CA[UTF-8]XM[B]PW[Mohreh]WR[level 3]" + moves).toUtf8());
        writeFile(home() + "/My games/2.sgf",
                  ("(;GM[2]CA[UTF-8]XM[W]PB[مهره]BR[سطح 3]" + moves).toUtf8());
        writeFile(home() + "/My games/3.sgf",
                  ("(;GM[2]CA[UTF-8]XM[B]PW[Bo]WR[3]" + moves).toUtf8());
        OthelloDriver app(home());
        app.engine.showProgress(true);
        app.settle();
        const othello::GamesProgress games = app.view().progress->games;
        QCOMPARE(games.levels.size(), 1U);
        QVERIFY(games.levels.at(3).last ==
                (std::vector{othello::Outcome::Win, othello::Outcome::Loss}));
        QCOMPARE(games.reviewed.size(), 3U);
        QVERIFY(games.reviewed[1].losses[0] > 50 * othello::perDisc &&
                !games.reviewed[1].losses[1]);
    }

    void progressGoesByTheDatesOfGames() {
        const QByteArray moves = ";B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5])";
        for (const auto& [name, date] : {std::pair("2021-03-01", "2021.03.01"),
                                         {"2022-05-05 120000", ""},
                                         {"2027-01-05 120000", "2020"},
                                         {"2027-01-05 130000", "11/03/2023"}})
            writeFile(home() + "/My games/" + name + ".sgf",
                      "(;GM[2]XM[B]DT[" + QByteArray(date) + ']' + moves);
        OthelloDriver app(home());
        app.engine.showProgress(true);
        app.settle();
        QStringList days;
        for (const othello::GameFigures& game : app.view().progress->games.reviewed)
            days << dayIn(game.date).toString(Qt::ISODate);
        QCOMPARE(days, QStringList({"2020-01-01", "2021-03-01", "2022-05-05", "2023-01-01"}));
    }

    void whatWasSaidToBeDoneOutlivesAKill() {
        std::mt19937_64 random(1);
        for (int kill = 1; kill <= qEnvironmentVariable("MOHREH_KILLS", "4").toInt(); ++kill) {
            QProcess worker;
            worker.start(QCoreApplication::applicationFilePath(),
                         {"--collect", home(), QString::number(kill)});
            QByteArray said;
            for (auto lines = 1 + random() % 8; lines > 0; --lines) {
                QVERIFY(worker.canReadLine() || worker.waitForReadyRead(patience()));
                said += worker.readLine();
            }
            QVERIFY(!worker.waitForFinished(static_cast<int>(random() % 20)));
            worker.kill();
            QVERIFY(worker.waitForFinished());
            said += worker.readAll();

            OthelloDriver app(home());
            const QHash<QByteArray, qint64> found{
                {"imported", ownGames(app)},
                {"reference", referenceGames(app)},
                {"lines", app.view().practice.repertoireLines[0]},
                {"analysed", OwnBook(home() + "/analysis.sqlite", home()).size()}};
            for (const QByteArray& line : said.trimmed().split('\n'))
                QVERIFY2(found[line.split(' ')[0]] >= line.split(' ')[1].trimmed().toInt(), line);
            QCOMPARE(app.window().warnings, QStringList());
        }
    }
};

MOHREH_CHILD_PROCESS("--collect", workUntilKilled)
MOHREH_SUITE(CollectionsTest)
#include "collections_test.moc"
