#include "engines/chess/chess_engine.h"
#include "engines/hub_driver.h"
#include "engines/othello_driver.h"
#include "engines/wall/wall_engine.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDirIterator>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace mohreh;
using namespace mohreh::engines;
using othello::Side;
using test::contentsOf;
using test::HubDriver;
using test::OthelloDriver;
using test::writeFile;

namespace {

constexpr othello::Square f5 = 37;

} // namespace

// What the three games' engines add to their documents.
class GamesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->filePath("home"); }

private slots:
    void init() { folder_.emplace(); }

    void aListedGameIsReadAsItWasLastSaved() {
        const QString first = folder_->filePath("games/1.sgf");
        writeFile(first, "(;GM[2];B[f5];W[d6])");
        writeFile(folder_->filePath("games/2.sgf"), "(;GM[2];B[d3])");
        OthelloDriver app(home());
        app.open(folder_->filePath("games"));
        const io::GameFilesPtr listed = app.list().files;
        app.engine.setComment(app.board().gameNumber, app.board().node, "mine");
        app.engine.document->save();
        app.settle();
        for (const int row : {1, 0}) {
            app.engine.openListedGame(listed, row);
            app.settle();
        }
        QCOMPARE(app.board().comment, "mine");
        app.engine.play(18);
        app.engine.document->save();
        app.settle();
        QVERIFY2(contentsOf(first).contains("C[mine]") && contentsOf(first).contains("B[c3]"),
                 contentsOf(first));
    }

    void onlyPlayStartsTheComputer() {
        OthelloDriver app(home());
        app.engine.setPlayer(Side::Light, 1);
        app.paste("f5\nd3\nc4\ne6\n");
        app.paste("f5d6c3\nd3c3c4\n");
        for (const int row : {0, 1}) {
            app.engine.openListedGame(app.list().files, row);
            app.settle();
            app.engine.goTo(1);
            app.engine.goTo(3);
            app.hub.updateAll();
            QVERIFY(!app.view().match.thinking);
            QCOMPARE(app.engine.document->state()->moveCount(), 3);
        }
        QVERIFY(app.hub.flush().isNothing());
        app.settle();
        QCOMPARE(app.window().replaced->size(), 2); // the pasted ones
        app.engine.playComputer();
        app.engine.play(f5);
        app.settle();
        QCOMPARE(app.engine.document->state()->moveCount(), 2);
    }

    void replacedGamesAreToldApart() {
        OthelloDriver app(home());
        for (const char* game : {"(;GM[2]PB[Ada]PW[Bo/b];B[f5];W[d6])", "f5f6e6f4"}) {
            app.paste(game);
            app.engine.setComment(app.board().gameNumber, app.board().node, "mine");
        }
        app.engine.newGame();
        EVENTUALLY(app.window().replaced->size(), 2);
        QCOMPARE(app.window().replaced->at(0).summary, "f5f6e6f4");
        QCOMPARE(app.window().replaced->at(0).moveCount, 4);
        QCOMPARE(app.window().replaced->at(1).summary, "Ada – Bo b");
    }

    void eachEditOfAPositionCanBeUndone() {
        OthelloDriver app(home());
        app.engine.setEditing(true);
        std::vector boards{app.board().board};
        for (const othello::Squares squares : {0x1, 0xF0}) {
            app.engine.putDiscs(squares, Side::Dark);
            boards.push_back(app.board().board);
        }
        app.engine.putDiscs(~othello::Squares{0}, std::nullopt);
        const othello::Setup cleared = app.board().board;
        QVERIFY(cleared == othello::Setup(0, 0));
        for (const othello::Setup& board : std::views::reverse(boards)) {
            app.engine.undo();
            QVERIFY(app.board().board == board);
        }
        for (int step = 0; step < 3; ++step)
            app.engine.redo();
        QVERIFY(app.board().board == cleared);
    }

    void aLineThatTheBestOneReplacesCanBeRestored() {
        HubDriver app(home());
        const QByteArray mine =
            "mohreh-wall 1\nrules olympiad\nwall\n1 2 1\nmoves\n0 0\n0 0\n0 0\n";
        writeFile(folder_->filePath("mine.wall"), mine);
        app.open(folder_->filePath("mine.wall"));
        app.hub.wall->goTo(0);
        app.hub.wall->solve();
        app.settle();
        app.hub.wall->followBestLine();
        QCOMPARE(app.document("wall").state()->moveCount(), 2);
        QCOMPARE(app.notice().kind, Notice::Kind::Replaced);
        app.document("wall").save();
        app.hub.flush();
        app.settle();
        QCOMPARE(contentsOf(app.window().replaced->value(0).path), mine);
        app.document("wall").restore();
        QCOMPARE(app.text("wall"), mine);
        QVERIFY(app.document("wall").isUnsaved());
    }

    void aReplacedGameOfAreaEditsIsSmallAndOpens() {
        using Kind = chess::AreaEdit::Kind;
        HubDriver app(home());
        auto& engine = *app.hub.chess;
        for (const Kind kind : {Kind::FillWhite, Kind::Clear, Kind::FillBlack}) {
            engine.performEdit({kind, {{100, 100}, {299, 300}}});
            app.settle();
        }
        const QByteArray script = app.text("chess");
        QCOMPARE(script.count('\n'), 3 * 200 * 201);
        engine.newGame();
        EVENTUALLY(app.window().replaced->size(), 1);
        qint64 bytes = 0;
        for (QDirIterator files(home() + "/replaced", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += files.nextFileInfo().size();
        QVERIFY2(bytes < 1000, QByteArray::number(bytes));
        app.hub.opener->openCopy(app.window().replaced->at(0).path, "chess");
        app.settle();
        QVERIFY(app.text("chess") == script);
    }

    void aMoveDoesNotWaitForTheList() {
        OthelloDriver app(home());
        app.paste("(;GM[2]PB[Bo])(;GM[2]PB[Cy])(;GM[2]PB[Abo])");
        app.engine.setQuery({.player = "bo", .years = {}, .sortBy = GameQuery::Dark});
        app.engine.play(f5);
        QCOMPARE(app.board().lastMove, f5);
        QCOMPARE(*app.list().shown, std::vector({0, 1, 2}));
        app.settle();
        QCOMPARE(*app.list().shown, std::vector({2, 0}));
        app.engine.setQuery({});
        app.engine.findChild<OthelloLibrary*>()
            ->sorting->drop(); // as Cancel, but it cannot come too late
        app.settle();
        QVERIFY(!app.list().index);
        QCOMPARE(*app.list().shown, std::vector({0, 1, 2}));
    }

    void aSearchThatIsShortOfMemorySaysSo() {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_ADDRESS__)
        QSKIP("the memory cannot be limited here");
#else
        OthelloDriver app(home());
        app.paste("f5d6c3");
        // Level 1 has left the book by now, so it must search.
        const std::vector<std::function<void()>> searches{
            [&] { app.engine.hint(); }, [&] { app.engine.showValues(true); },
            [&] { app.engine.review(); }, [&] { app.engine.setPlayer(Side::Light, 1); },
            [&] { app.engine.startFromRandomOpening(); }};
        rlimit usual{};
        getrlimit(RLIMIT_AS, &usual);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_AS, &usual); });
        for (const auto& search : searches) {
            const rlim_t used =
                contentsOf("/proc/self/statm").split(' ')[0].toULong() * getpagesize();
            const rlimit tight{used + (20 << 20), usual.rlim_max};
            setrlimit(RLIMIT_AS, &tight);
            app.forgetNotice();
            search();
            app.settle();
            QCOMPARE(app.notice().text, "There is not enough memory.");
            QVERIFY(!app.view().match.thinking);
        }
        setrlimit(RLIMIT_AS, &usual);
        app.engine.showValues(false);
        app.engine.moveNow();
        app.settle();
        QCOMPARE(app.engine.document->state()->moveCount(), 4);
#endif
    }
};

MOHREH_SUITE(GamesTest)
#include "games_test.moc"
