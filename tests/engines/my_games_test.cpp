// My games: it saves by itself, and its index follows its files.
#include "engines/othello_driver.h"
#include "io/game_files.h"
#include "support/files.h"
#include "support/reviewed_games.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;

class MyGamesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->path(); }
    QString file(const QString& name) const { return home() + "/My games/" + name + ".sgf"; }

    static void openListed(OthelloDriver& app, int index) {
        app.engine.openListedGame(app.list().files, index);
        app.settle();
    }

    static QStringList gamesIn(const io::GameFiles& files) {
        QStringList games;
        for (int index = 0; index < files.games.size(); ++index) {
            games << files.ownFiles.value(index) +
                         QString::fromStdString(files.games[index].record.tags.dark +
                                                writeSgf(io::listedTree(files, index)));
        }
        return games;
    }

    void writeRandomGame(std::mt19937_64& random, const QString& name) const {
        othello::Tags tags;
        tags.dark = std::to_string(random());
        const auto tree = gameWithMadeUpReview(random, randomGame(random), tags);
        writeFile(file(name), QByteArray::fromStdString(writeSgf(tree)));
    }

private slots:
    void init() { folder_.emplace(); }

    void commentsAndVariationsSaveThemselves() {
        for (const char* name : {"a", "b"})
            writeFile(file(name), "(;GM[2];B[f5];W[f4])");
        OthelloDriver app(home());
        app.engine.listMyGames();
        app.settle();
        openListed(app, 0);
        app.engine.goTo(1);
        app.comment("why not");
        app.play("d6");
        openListed(app, 1);
        QCOMPARE(app.notice().text, "");
        QVERIFY(contentsOf(file("a")).contains("C[why not]"));
        QVERIFY(contentsOf(file("a")).contains("W[d6]") && contentsOf(file("a")).contains("W[f4]"));
    }

    void restoreKeepsWhatWasSavedSince() {
        writeFile(file("a"), "(;GM[2];B[f5];W[f4]C[early])");
        OthelloDriver app(home());
        app.open(file("a"));
        app.engine.goTo(2);
        app.engine.deleteFromHere();
        app.comment("late");
        app.settle();
        app.engine.document->restore();
        app.hub.flush();
        app.settle();
        QVERIFY(contentsOf(file("a")).contains("C[early]"));
        QVERIFY(contentsOf(app.window().replaced->value(0).path).contains("C[late]"));
    }

    void restoreDoesNotReachBackIntoAFileThatHasLeft() {
        writeFile(file("a"), "(;GM[2];B[f5];W[f4])");
        OthelloDriver app(home());
        app.open(file("a"));
        app.engine.goTo(2);
        app.engine.deleteFromHere();
        app.comment("late");
        app.settle();
        app.engine.newGame();
        app.engine.document->restore();
        app.settle();
        QVERIFY(contentsOf(file("a")).contains("C[late]"));
    }

    void aSaveDuringAReviewsWriteLosesNeither() {
        writeFile(file("a"), "(;GM[2];B[f5];W[f4])");
        OthelloDriver app(home());
        app.open(file("a"));
        app.engine.review();
        app.view().reviewing.job->wait();
        QVERIFY(app.hub.workspace->files->isQueued(file("a")));
        app.comment("mine");
        app.engine.document->save();
        app.settle();
        QCOMPARE(app.window().notSaved, QStringList());
        QVERIFY(contentsOf(file("a")).contains("C[mine]") && contentsOf(file("a")).contains("XR["));
    }

    void aGameThatTheDiskRefusedIsTriedAgain() {
        writeFile(home() + "/My games", "in the way");
        OthelloDriver app(home());
        app.play(shortGame);
        app.settle();
        app.engine.newGame();
        app.engine.sumUp(app.list()); // for its refusal, which must not take the place of the other
        app.settle();
        QCOMPARE(app.window().notSaved.size(), 1);
        QVERIFY(QFile::remove(home() + "/My games"));
        EVENTUALLY(app.window().notSaved, QStringList());
        QCOMPARE(io::readList(home() + "/My games", [](double) {})->games.size(), 1);
    }

    void aFileIsNotOpenedWithoutTheChangesThatWait() {
        writeFile(file("a"), "(;GM[2];B[f5];W[f4])");
        OthelloDriver app(home());
        app.open(file("a"));
        writeFile(home() + "/replaced", "in the way of the copy that comes first");
        app.engine.deleteFromHere();
        app.settle();
        app.hub.workspace->messages->dismiss(app.window().notSaved.value(0));
        app.comment("late");
        app.settle();
        QVERIFY(app.window().notSaved.join(' ').contains("a.sgf"));
        app.open(file("a"));
        QCOMPARE(app.notice().kind, Notice::Kind::Refusal);
        QVERIFY(QFile::remove(home() + "/replaced") && app.hub.flush().isNothing());
        QVERIFY(contentsOf(file("a")).contains("C[late]") && !app.engine.document->isUnsaved());
    }

    void theIndexAgreesWithAPlainReading() {
        std::mt19937_64 random(1);
        writeRandomGame(random, "first");
        for (int start = 0; start < 4; ++start) {
            OthelloDriver app(home());
            app.engine.listMyGames();
            for (int round = 0; round < 5; ++round) {
                app.settle();
                const auto plain = io::readList(home() + "/My games", [](double) {});
                QCOMPARE(gamesIn(*app.list().files), gamesIn(*plain));
                for (int change = 0; change < 5; ++change)
                    writeRandomGame(random, QString::number(random() % 12));
                QFile::remove(file(QString::number(random() % 12)));
                if (round < 4) // the last changes are for the next start to find
                    app.engine.readOwnFiles();
            }
        }
    }

    void aDamagedIndexIsSetAsideAndMadeAgain_data() {
        QTest::addColumn<int>("soundBytes");
        QTest::newRow("from its start") << 0;
        QTest::newRow("after its tables are named") << 8192;
    }

    void aDamagedIndexIsSetAsideAndMadeAgain() {
        QFETCH(int, soundBytes);
        std::mt19937_64 random(1);
        for (int game = 0; game < 10; ++game)
            writeRandomGame(random, QString::number(game));
        const DeckCounts deck = OthelloDriver(home()).view().practice.deck;
        QVERIFY(deck.cards > 0);
        const QString index = home() + "/index-2.sqlite";
        const QByteArray sound = contentsOf(index);
        writeFile(index, sound.left(soundBytes).leftJustified(sound.size(), 'x'));

        OthelloDriver app(home());
        app.engine.listMyGames();
        app.settle();
        QCOMPARE(app.list().shown->size(), 10);
        QCOMPARE(app.view().practice.deck, deck);
        QVERIFY(app.window().warnings.value(0).contains("damaged"));
        QVERIFY(!QDir(home() + "/set-aside").isEmpty());
    }

    void reviewsOfOtherGamesOutliveARestart() {
        const QString list = folder_->filePath("list.txt");
        writeFile(list, QByteArray(shortGame) + "\nf5d6c3\n");
        {
            OthelloDriver app(home());
            app.open(list);
            app.engine.reviewListed(app.list());
            app.settle();
            app.hub.flush();
        }
        OthelloDriver app(home());
        openListed(app, 1);
        QCOMPARE(app.view().review->size(), 3);
    }
};

MOHREH_SUITE(MyGamesTest)
#include "my_games_test.moc"
