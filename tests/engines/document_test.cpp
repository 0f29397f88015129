#include "engines/hub_driver.h"
#include "engines/toy_game.h"
#include "io/files.h"
#include "support/files.h"
#include "support/suite.h"

#include <future>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace mohreh;
using engines::Notice;
using test::contentsOf;
using test::HubDriver;
using test::writeFile;

// All through the toy game, which has only its rules, its reader and its row of the table.
class DocumentTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->filePath("home"); }
    QString file() const { return folder_->filePath("game.toy"); }

private slots:
    void init() {
        folder_.emplace();
        writeFile(file(), "sticks 1 2\n");
    }

    void aFourthGameOpensUndoesAndSaves() {
        HubDriver app(home());
        app.open(file());
        engines::Document& document = app.document("toy");
        QCOMPARE(document.path(), file());
        QVERIFY(!document.isUnsaved());
        app.game("toy").undo();
        app.game("toy").undo();
        app.game("toy").redo();
        app.takeSticks(3);
        QVERIFY(document.isUnsaved());
        document.save();
        app.settle();
        QCOMPARE(app.notice().text, "Saved as game.toy.");
        QCOMPARE(contentsOf(file()), "sticks 1 3\n");
        QVERIFY(!document.isUnsaved());
    }

    void aSaveOutlastsAnotherReader() {
        QFile reader(file());
        QVERIFY(reader.open(QIODevice::ReadOnly));
        int attempts = 0;
        io::writeFile(file(), "sticks 3\n", [&] {
            if (++attempts == 3)
                reader.close();
        });
        QCOMPARE(contentsOf(file()), "sticks 3\n");
    }

    void aFourthGameIsStoredByItselfAndComesBack() {
        {
            HubDriver app(home());
            app.open(file());
            app.takeSticks(3);
            app.game("toy").undo();
            EVENTUALLY(app.document("toy").autosave->isUpToDate(), true);
        }
        HubDriver app(home());
        QCOMPARE(app.text("toy"), "sticks 1 2 3\n");
        QCOMPARE(app.document("toy").state()->cursor(), 2);
        QCOMPARE(app.document("toy").path(), file());
        QVERIFY(app.document("toy").isUnsaved());
    }

    void aFourthGameIsRestoredAndListedAsReplaced() {
        HubDriver app(home());
        app.takeSticks(2);
        app.game("toy").newGame();
        QCOMPARE(app.text("toy"), "sticks\n");
        QCOMPARE(app.notice().kind, Notice::Kind::Replaced);
        app.document("toy").restore();
        QCOMPARE(app.text("toy"), "sticks 2\n");
        QVERIFY(app.document("toy").isUnsaved());
        EVENTUALLY(app.window().replaced->size(), 1);
        QCOMPARE(contentsOf(app.window().replaced->at(0).path), "sticks 2\n");
    }

    void aReplacedGameOutlastsManyMoreAndAClockThatGoesBack() {
        for (int game = 0; game < 20; ++game) // as an earlier release named them, in 2096
            writeFile(home() + QString("/replaced/40000000000%1-1-1-x.toy").arg(10 + game),
                      "sticks 1\n");
        HubDriver app(home());
        for (int game = 0; game < 30; ++game) {
            app.takeSticks(game == 0 ? 3 : 2);
            app.game("toy").newGame();
        }
        EVENTUALLY(app.window().replaced->size(), 50);
        QCOMPARE(contentsOf(app.window().replaced->at(29).path), "sticks 3\n");
    }

    void onlyTheOldestGoForRoom() {
        using engines::ReplacedGames;
        constexpr int fitting = 25;
        for (int game = 0; game < fitting + 2; ++game) {
            const QString path =
                home() + QString("/replaced/00000000000%1-1-1-x.toy").arg(10 + game);
            writeFile(path, "");
            QVERIFY(QFile::resize(path, ReplacedGames::mostBytes / fitting));
        }
        writeFile(home() + "/replaced/0000000000001-1-1-x.chess", "is_mate white\n");
        HubDriver app(home());
        QCOMPARE(app.window().replaced->size(), fitting + 1);
        QVERIFY(app.window().replaced->at(fitting - 1).path.contains("12-1-1"));
        QCOMPARE(QDir(home() + "/replaced").entryList(QDir::Files).size(), fitting + 1);
    }

    void whatWasPastedIsKept() {
        {
            HubDriver app(home());
            app.paste("f5d6\nd3c3\n");
            app.paste("sticks 2 2");
            QVERIFY(app.hub.flush().isNothing());
        }
        HubDriver app(home());
        app.game("toy").newGame();
        EVENTUALLY(app.window().replaced->size(), 2);
        QCOMPARE(contentsOf(app.window().replaced->at(0).path), "sticks 2 2\n");
        QCOMPARE(contentsOf(app.window().replaced->at(1).path), "f5d6\nd3c3\n");
    }

    void aSaveThatFailsAtTheEndIsReportedOnce() {
        HubDriver app(home());
        app.document("toy").saveAs(file() + "/below");
        QVERIFY(app.hub.flush().failedSave);
        QCOMPARE(app.window().notSaved.size(), 1);
        QVERIFY(app.hub.flush().isNothing());
    }

    void badInputLeavesTheBoardAsItWas() {
        HubDriver app(home());
        app.takeSticks(2);
        writeFile(file(), "sticks 1 7\n");
        app.open(file());
        QCOMPARE(app.notice().text, "game.toy:1: \"7\" is no move");
        QCOMPARE(app.text("toy"), "sticks 2\n");
    }

    void aMoveDuringASaveIsStillUnsaved() {
        HubDriver app(home());
        app.open(file());
        app.takeSticks(1);
        app.document("toy").save();
        app.takeSticks(2);
        app.document("toy").save();
        app.takeSticks(3);
        app.settle();
        QCOMPARE(contentsOf(file()), "sticks 1 2 1 2\n");
        QVERIFY(app.document("toy").isUnsaved());
    }

    void aSaveGoesWithItsOwnGame() {
        HubDriver app(home());
        app.takeSticks(3);
        app.document("toy").saveAs(file());
        app.game("toy").newGame();
        app.settle();
        QCOMPARE(contentsOf(file()), "sticks 3\n");
        QCOMPARE(app.document("toy").path(), "");
    }

    void aFileThatIsReplacedWhileItLoadsIsNotSavedOver() {
        HubDriver app(home());
        engines::Document& document = app.document("toy");
        document.load([&](const engines::BoardState& shown, const core::Progress& progress) {
            engines::Loaded loaded =
                document.type.readInput(io::Input::ofPath(file(), progress), shown, progress);
            writeFile(file(), "sticks 3 3 3\n");
            return loaded;
        });
        app.settle();
        app.takeSticks(1);
        document.save();
        app.settle();
        QCOMPARE(app.window().notSaved.value(0),
                 "game.toy has been changed elsewhere, and is left as it is. Use Save as.");
        QCOMPARE(contentsOf(file()), "sticks 3 3 3\n");
    }

    void aMistypedPasteLetsALongLoadGoOn() {
        HubDriver app(home());
        std::promise<void> go;
        app.document("toy").load([gate = go.get_future().share()](const engines::BoardState&,
                                                                  const core::Progress& progress) {
            gate.wait();
            progress(1);
            return engines::Loaded{test::ToyState().after(3)};
        });
        app.hub.opener->paste("sticks x", "toy");
        const bool refused =
            test::waitFor([&] { return app.notice().text.contains("is no move"); });
        go.set_value();
        app.settle();
        QVERIFY(refused);
        QCOMPARE(app.text("toy"), "sticks 3\n");
    }

    void whatComesDuringTheStartWaitsForTheStoredGame() {
        {
            HubDriver app(home());
            app.takeSticks(2);
            QVERIFY(app.hub.flush().isNothing());
        }
        HubDriver app(home(), HubDriver::Start::Resuming);
        app.takeSticks(1);
        QCOMPARE(app.notice().kind, Notice::Kind::Refusal);
        app.game("toy").newGame();
        app.settle();
        QCOMPARE(app.text("toy"), "sticks\n");
        app.document("toy").restore();
        QCOMPARE(app.text("toy"), "sticks 2\n");
    }

    void aStoredGameWhoseOpeningIsCancelledIsKept() {
        {
            HubDriver app(home());
            app.takeSticks(2);
            QVERIFY(app.hub.flush().isNothing());
        }
        HubDriver app(home(), HubDriver::Start::Resuming);
        app.document("toy").autosave->reading->drop(); // as Cancel, but it cannot come too late
        app.settle();
        QCOMPARE(app.text("toy"), "sticks\n");
        QCOMPARE(app.window().warnings,
                 {"The stored game was not opened. It is under File → Replaced games."});
        app.hub.opener->openCopy(app.window().replaced->value(0).path, "toy");
        app.settle();
        QCOMPARE(app.text("toy"), "sticks 2\n");
    }

    void aPipeHoldsUpNeitherMovesNorTheEnd() {
#ifndef Q_OS_UNIX
        QSKIP("there are no named pipes in folders here");
#else
        const QString pipe = folder_->filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(pipe), 0600), 0);
        {
            HubDriver app(home());
            app.hub.opener->openFiles({pipe}, "toy");
            app.takeSticks(1);
            EVENTUALLY(app.hub.opener->recognising->status().seconds > 0.1, true);
            QVERIFY(app.hub.flush().isNothing());
        }
        HubDriver app(home());
        QCOMPARE(app.window().warnings, {}); // the workspace was free
        QCOMPARE(app.text("toy"), "sticks 1\n");
        app.hub.opener->openFiles({pipe}, "toy");
        writeFile(pipe, "sticks 3 3\n");
        app.settle();
        QCOMPARE(app.text("toy"), "sticks 3 3\n");
        QCOMPARE(app.document("toy").path(), "");
#endif
    }
};

MOHREH_SUITE(DocumentTest)
#include "document_test.moc"
