#include "engines/othello_driver.h"
#include "engines/seeds.h"
#include "engines/workspace/state_folder.h"
#include "support/files.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;
using othello::Side;

// A game from its start to My games, and the files that are kept for the user.
class OthelloPlayTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->path(); }
    QStringList myGames() const {
        QStringList paths;
        for (const QFileInfo& file : QDir(home() + "/My games").entryInfoList(QDir::Files))
            paths << file.filePath();
        return paths;
    }

private slots:
    void init() { folder_.emplace(); }

    void aFlagFalls() {
        OthelloDriver app(home());
        app.engine.startMatch({.level = person, .seconds = 1, .increment = 100});
        app.play("f5");
        QVERIFY(app.view().match.clock->left()[0] > 100'000);
        EVENTUALLY(app.board().result, "B+T");
        app.settle();
        QCOMPARE(app.view().match.clock->left()[1], 0);
        QVERIFY(contentsOf(myGames().value(0)).contains("TM[1]OT[100 fischer]"));
    }

    void aSeriesKeepsItsScoreAndPlaysEachStartTwice() {
        std::vector<othello::Moves> starts;
        const auto playAndResign = [&](OthelloDriver& app) {
            app.settle();
            starts.push_back(app.game().record().moves);
            app.engine.play(*othello::each(app.board().legal));
            app.engine.resign(); // for White, who is to move
            app.settle();
        };
        {
            OthelloDriver app(home());
            app.engine.startMatch({.level = person,
                                   .start = MatchSettings::Start::Balanced,
                                   .aids = false,
                                   .playsBothColours = true});
            playAndResign(app);
            QCOMPARE(app.view().match.series, (Series{1, 0, 0}));
            QVERIFY(app.hub.flush().isNothing());
        }
        OthelloDriver app(home());
        freshSeed(); // a restart begins the same seeds again
        for (const Series& series : {Series{1, 0, 1}, Series{2, 0, 1}, Series{2, 0, 2}}) {
            app.engine.rematch();
            playAndResign(app);
            QCOMPARE(app.view().match.series, series);
        }
        QVERIFY(starts[0] == starts[1] && starts[1] != starts[2] && starts[2] == starts[3]);
        app.engine.playComputer();
        app.settle();
        QCOMPARE(app.view().match.series, Series());
    }

    void openingsVaryButRepeatWithTheSeeds() {
        const auto twoOpenings = [] {
            const QTemporaryDir home;
            OthelloDriver app(home.path());
            QByteArrayList openings;
            for (int count = 0; count < 2; ++count) {
                app.engine.startFromRandomOpening();
                app.settle();
                openings << app.text("othello");
            }
            return openings;
        };
        const QByteArrayList openings = twoOpenings();
        QVERIFY(openings[0] != openings[1]);
        QCOMPARE(twoOpenings(), openings);
    }

    void aClockWaitsAfterARestartAndDuringAnExercise() {
        {
            OthelloDriver app(home());
            app.engine.startMatch({.level = person, .seconds = 600, .increment = 60});
            app.play("f5");
            app.engine.startEndgames(6);
            QVERIFY(app.board().exercise && !app.view().match.clock);
            app.engine.endExercise();
            QCOMPARE(app.view().match.clock->running(), Side::Light);
            QVERIFY(app.hub.flush().isNothing());
        }
        OthelloDriver app(home());
        QVERIFY(!app.view().match.clock->running());
        QVERIFY(app.view().match.clock->left()[0] > 600'000);
        app.play("d6");
        QCOMPARE(app.view().match.clock->running(), Side::Dark);
    }

    void aMoveIsTakenBackOnlyWithAids() {
        for (const bool aids : {true, false}) {
            OthelloDriver app(home());
            app.engine.startMatch({.level = person, .seconds = 600, .aids = aids});
            app.play("f5d6");
            app.engine.undo();
            app.play("f6");
            app.engine.resign();
            app.settle();
            QCOMPARE(app.board().lastMove, othello::squareNamed(aids ? "f6" : "d6"));
            QCOMPARE(app.board().result, "W+R");
            QCOMPARE(app.board().names[0] + app.board().names[1], "Me");
        }
        QCOMPARE(myGames().size(), 2);
    }

    void aGameIsKeptOnceAfterATakeBackAndAnEarlyAdding() {
        OthelloDriver app(home());
        app.play("e6f4e3f6g5d6e7f3");
        app.engine.setDetails(app.board().gameNumber, {}, true);
        app.settle();
        app.engine.undo();
        app.play("f5c5");
        app.settle();
        QCOMPARE(myGames().size(), 1);
        QCOMPARE(io::readWholeGame(myGames()[0]).valuesOf(0, "RE").size(), 1);
    }

    void aGameThatWasStoredWhileBeingKeptIsKeptOnce_data() {
        QTest::addColumn<bool>("unsaved");
        QTest::newRow("its file is written") << false;
        QTest::newRow("its file is behind") << true;
    }

    void aGameThatWasStoredWhileBeingKeptIsKeptOnce() {
        QFETCH(bool, unsaved);
        {
            OthelloDriver app(home());
            app.play(shortGame);
            app.settle();
            QVERIFY(app.hub.flush().isNothing());
        }
        StateFolder stored(home() + "/workspace-1/othello");
        io::Json state = stored.read().value_or(io::Json());
        QVERIFY(state["match"]["phase"] == "over");
        state["match"]["phase"] = "ended";
        state["unsaved"] = unsaved;
        if (unsaved)
            state["sgf"] = QString::fromStdString(state["sgf"].get<std::string>())
                               .replace("B[c5]", "B[c5]C[late]");
        else
            state["stamp"] = "from before the review";
        stored.write([&](StateFolder&) { return state; });

        OthelloDriver app(home());
        app.settle();
        QCOMPARE(myGames().size(), 1);
        QCOMPARE(contentsOf(myGames()[0]).contains("C[late]"), unsaved);
        QVERIFY(!app.engine.document->isUnsaved());
    }

    void movesAfterAResignationAreAVariation() {
        OthelloDriver app(home());
        app.engine.startMatch({.level = person, .aids = false});
        app.play("f5d6");
        app.engine.resign();
        app.play("c3d3");
        const OthelloState& game = othelloIn(*app.engine.document);
        QCOMPARE(game.record().moves.size(), 4);
        QCOMPARE(game.tree()->movesTo(game.tree()->mainEnd()).size(), 2);
        app.settle();
    }

    void restoreBringsTheMatchBackAndAnOpenedGameHasNone() {
        OthelloDriver app(home());
        app.engine.startMatch({MatchSettings::Colour::Light, 1, 600});
        app.settle();
        app.paste("f5d6");
        QVERIFY(!app.game().match().isAgainstComputer() && !app.view().match.clock);
        app.engine.document->restore();
        QCOMPARE(app.game().match().levelOf(Side::Dark), 1);
        QVERIFY(app.view().match.clock && app.view().allowed.resign);
    }

    void aLineIsAddedToTheRepertoireThatIsOnTheBoard() {
        OthelloDriver app(home());
        app.play("f5d6");
        app.engine.addToRepertoire(Side::Light);
        app.settle();
        app.open(home() + "/My repertoire/white.sgf");
        app.engine.undo();
        app.play("f6");
        app.engine.addToRepertoire(Side::Light);
        app.settle();
        QCOMPARE(app.view().practice.repertoireLines[1], 2);
        QVERIFY(!app.engine.document->isUnsaved());
    }

    void aNamedOrBalancedStartIsDealt() {
        OthelloDriver app(home());
        using Start = MatchSettings::Start;
        app.engine.startMatch({.level = person, .start = Start::Named, .opening = "f5d6c3d3c4"});
        QCOMPARE(app.board().opening, "Tiger");
        QVERIFY(app.text("othello").contains("B[c4]XD[]"));
        app.engine.startMatch({.level = person, .start = Start::Balanced});
        app.settle();
        QCOMPARE(detailsOf(*othelloIn(*app.engine.document).tree()).dealt, 8);
    }

    void onlyAGameThatIsPlayedHereIsKept() {
        OthelloDriver app(home());
        app.paste(shortGame);
        app.engine.undo();
        app.play("c5");
        app.paste("e6f4e3f6g5d6e7f5");
        app.play("c5");
        app.settle();
        QCOMPARE(myGames().size(), 0);
        for (int game = 1; game <= 2; ++game) {
            app.engine.newGame();
            app.engine.setComment(app.board().gameNumber, 0, QString::number(game));
            app.play(shortGame);
            app.engine.undo();
            app.play("c5");
            app.settle();
            QCOMPARE(myGames().size(), game);
        }
        QVERIFY(!app.engine.document->isUnsaved() && app.view().inMyGames);
        app.engine.setComment(app.board().gameNumber, app.board().node, "mine");
        app.engine.document->save(); // over the file as its review has left it
        app.settle();
        const QByteArray saved = contentsOf(app.engine.document->path());
        QVERIFY(saved.contains("C[mine]") && saved.contains("RE[B+64]") && saved.contains("XR["));
    }

    void aGameThatWasNotYetReviewedIsReviewedAtTheStart() {
        const QByteArray dropped = "(;GM[2];B[f5];W[f4])";
        writeFile(home() + "/My games/dropped.sgf", dropped);
        writeFile(home() + "/My games/ours.sgf", "(;GM[2]XM[W]ZZ[kept];B[f5];W[f4])");
        writeFile(home() + "/My games/ours.sgf.aOUnSS", "(;GM[2");
        OthelloDriver app(home());
        app.settle();
        QCOMPARE(app.window().warnings, QStringList());
        QCOMPARE(contentsOf(myGames()[0]), dropped);
        QVERIFY(contentsOf(myGames()[1]).contains("ZZ[kept]"));
        QCOMPARE(app.view().practice.deck.cards, 1);
    }

    void aDamagedFileIsNamedAndLeftAlone_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("cut short") << "My games/bad.sgf" << QByteArray("(;GM[2]XM[B];B[f5];W[d");
        QTest::newRow("empty") << "My games/bad.sgf" << QByteArray();
        QTest::newRow("illegal") << "My games/bad.sgf" << QByteArray("(;GM[2]XM[B];B[a1])");
        QTest::newRow("with other text")
            << "My games/bad.sgf" << QByteArray("(;GM[2]XM[B];B[f5])\nMy notes on this game\n");
        QTest::newRow("a repertoire") << "My repertoire/black.sgf" << QByteArray("(;GM[2];B[f5]");
    }

    void aDamagedFileIsNamedAndLeftAlone() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        writeFile(folder_->filePath(name), bytes);
        OthelloDriver app(home());
        app.settle();
        app.play(shortGame);
        app.engine.addToRepertoire(Side::Dark);
        app.settle();
        QVERIFY2(app.window().warnings.join(' ').contains(QFileInfo(name).fileName()),
                 qPrintable(app.window().warnings.join(' ')));
        QCOMPARE(contentsOf(folder_->filePath(name)), bytes);
        QVERIFY(app.view().practice.deck.cards > 0);
    }

    void aFileThatWasChangedElsewhereIsNamedAndLeftAlone() {
        OthelloDriver app(home());
        app.play(shortGame);
        app.settle();
        const QString path = myGames().value(0);
        const QByteArray theirs = contentsOf(path).replace("XM[", "C[theirs]XM[");
        writeFile(path, theirs);
        othello::GameDetails details = detailsOf(*othelloIn(*app.engine.document).tree());
        details.tags.dark = "Ada";
        const std::vector<std::function<void()>> changes{
            [&] { app.comment("ours"); },
            [&] { app.engine.setDetails(app.board().gameNumber, details, true); }};
        for (const auto& change : changes) {
            app.forgetNotice();
            change();
            app.settle();
            QCOMPARE(app.window().notSaved.value(0),
                     QFileInfo(path).fileName() +
                         " has been changed elsewhere, and is left as it is. Use Save as.");
            QCOMPARE(contentsOf(path), theirs);
        }
        QVERIFY(app.engine.document->isUnsaved() && app.board().names[0] == "Ada");
    }

    void aGameThatCannotBeKeptIsKeptAtTheNextStart() {
        writeFile(home() + "/My games", "in the way");
        {
            OthelloDriver app(home());
            app.play(shortGame);
            app.settle();
            QCOMPARE(app.window().notSaved.size(), 1);
            QCOMPARE(app.board().result, "B+64");
            QCOMPARE(app.hub.flush().files.size(), 1);
        }
        QVERIFY(QFile::remove(home() + "/My games"));
        OthelloDriver app(home());
        app.settle();
        QCOMPARE(myGames().size(), 1);
    }

    void anAnswerIsRecordedBeforeItIsShown() {
        OthelloDriver app(home());
        app.play(shortGame);
        app.settle();
        app.engine.startSitting();
        app.settle();
        std::vector<bool> recorded; // at each view
        const auto watch = connect(&app.engine, &OthelloEngine::viewChanged, [&] {
            recorded.push_back(QFile::exists(home() + "/practice-1.txt"));
        });
        app.engine.showAnswer();
        app.hub.publish();
        QVERIFY(recorded.empty());
        app.settle();
        disconnect(watch);
        QCOMPARE(recorded, std::vector{true});
        QCOMPARE(app.board().exercise->line.at(0), app.board().exercise->answer);
    }

    void tryAgainStartsAtTheMoveOnTheBoard() {
        OthelloDriver app(home());
        app.play(shortGame);
        app.settle();
        const OthelloReview review = *app.view().review;
        int mistakes = 0;
        for (const othello::ReviewedMove& move : review) {
            if (move.loss < othello::mistake)
                continue;
            ++mistakes;
            app.engine.goToNode(move.from);
            app.engine.tryAgain();
            QCOMPARE(app.board().exercise->wrongMove, move.move);
            app.engine.endExercise();
        }
        QVERIFY(mistakes > 1);
    }

    void historyIsAddedToAfterADamagedLine() {
        const QString history = home() + "/practice-1.txt";
        writeFile(history, "2026-01-01 answer ----");
        OthelloDriver app(home());
        app.play(shortGame);
        app.settle();
        app.engine.tryAgain();
        app.engine.showAnswer();
        app.settle();
        QVERIFY(app.window().warnings.value(0).contains("practice-1.txt:1:"));
        QVERIFY(contentsOf(history).startsWith("2026-01-01 answer ----\n"));
        QCOMPARE(app.view().practice.deck.lastSitting->answers(), 1);
    }
};

MOHREH_SUITE(OthelloPlayTest)
#include "othello_play_test.moc"
