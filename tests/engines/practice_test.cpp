// The repertoire, the history, and the deck that follows from them.
#include "engines/othello_driver.h"
#include "io/game_files.h"
#include "othello/formats/sgf_syntax.h"
#include "othello/practice/schedule.h"
#include "othello/study/canonical.h"
#include "support/files.h"
#include "support/reviewed_games.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;
using othello::Side;

namespace {

// Each position's highest weight and its schedule, with no database.
struct PlainDeck {
    using Order = std::tuple<bool, othello::Day, othello::Value>;

    std::map<std::uint64_t, othello::Value> weights;
    std::map<std::uint64_t, othello::Schedule> schedules;

    Order orderOf(std::uint64_t key) {
        return {!schedules[key].last, schedules[key].due, -weights.at(key)};
    }

    std::vector<Order> dueOn(othello::Day day) {
        std::vector<Order> due;
        for (const auto& [key, weight] : weights) {
            if (schedules[key].due <= day || schedules[key].last > day + 2)
                due.push_back(orderOf(key));
        }
        std::ranges::sort(due);
        return due;
    }
};

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->path(); }
    QString history() const { return home() + "/practice-1.txt"; }
    QString repertoire() const { return home() + "/My repertoire/black.sgf"; }
    void writeGameWithOneMistake() const {
        writeFile(home() + "/My games/a.sgf", "(;GM[2]XM[W];B[f5];W[f4])");
    }

    static void missACard(OthelloDriver& app) {
        app.engine.startSitting();
        app.settle();
        app.engine.showAnswer();
        app.settle();
        app.engine.endExercise();
    }

    static int dueAt(OthelloDriver& app, const QString& time) {
        app.setClock(QDateTime::fromString(time, Qt::ISODate));
        app.engine.readOwnFiles();
        app.settle();
        return app.view().practice.deck.due;
    }

private slots:
    void init() { folder_.emplace(); }

    void twoWindowsAddLinesAtOnce() {
        // The long comment makes each write slow, so that the two overlap.
        writeFile(repertoire(), "(;GM[2]C[" + QByteArray("remark\n").repeated(100'000) + "])");
        OthelloDriver one(home());
        OthelloDriver other(home());
        one.play("f5d6");
        other.play("f5f6");
        for (const auto& moves : {std::pair("c3", "e6"), {"d3", "f4"}, {"c4", "e3"}}) {
            one.play(moves.first);
            one.comment(QString("one ") + moves.first);
            other.play(moves.second);
            other.comment(QString("other ") + moves.second);
            for (const OthelloDriver* app : {&one, &other, &one}) // the third follows its own write
                app->engine.addToRepertoire(Side::Dark);
            one.settle();
            other.settle();
            QCOMPARE(one.window().notSaved + other.window().notSaved, QStringList());
            QVERIFY(contentsOf(repertoire()).contains(QByteArray("C[one ") + moves.first));
            QVERIFY(contentsOf(repertoire()).contains(QByteArray("C[other ") + moves.second));
        }
    }

    void aRepertoireNeverGrowsPastWhatIsRead() {
        const QByteArray full =
            "(;GM[2]ZZ" + QByteArray("[]\n").repeated(othello::SgfParser::mostValues - 14) + ')';
        writeFile(repertoire(), full);
        OthelloDriver app(home());
        QCOMPARE(app.window().warnings.join(' '), "");
        app.play("f5d6c3d3c4");
        app.engine.addToRepertoire(Side::Dark);
        app.settle();
        QVERIFY(app.window().notSaved.value(0).contains("left as it is"));
        QVERIFY(contentsOf(repertoire()) == full);
    }

    void answersThatTheDiskRefusedAreTriedAgain() {
        writeGameWithOneMistake();
        OthelloDriver app(home());
        QVERIFY(QDir().mkdir(history()));
        missACard(app);
        missACard(app);
        QCOMPARE(app.window().notSaved.size(), 1);
        QCOMPARE(app.hub.flush().files, QStringList{history()});
        QVERIFY(QDir().rmdir(history()));
        EVENTUALLY(app.window().notSaved, QStringList());
        app.settle();
        QCOMPARE(contentsOf(history()).count(" wrong\n"), 2);
    }

    void aHistoryInUtf16StaysWhole() {
        writeGameWithOneMistake();
        OthelloDriver app(home());
        missACard(app);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        writeFile(history(), utf16(QString::fromUtf8(contentsOf(history()))));
        app.setClock(QDateTime::currentDateTime().addDays(2));
        missACard(app);
        QCOMPARE(
            QString(QStringDecoder(QStringDecoder::Utf16)(contentsOf(history()))).count(" wrong\n"),
            2);
    }

    void undoInAnExerciseLeavesTheHiddenGame() {
        OthelloDriver app(home());
        app.engine.setEditing(true);
        app.engine.putDiscs(1, Side::Dark);
        const QByteArray edited = app.text("othello");
        app.engine.startEndgames(6);
        app.settle();
        app.engine.undo();
        app.engine.endExercise();
        QCOMPARE(app.text("othello"), edited);
    }

    void aCancelledReadingStartsNoSittingLater() {
        writeGameWithOneMistake();
        OthelloDriver app(home());
        app.engine.startSitting();
        app.engine.findChild<MyGames*>()->reading->cancel();
        app.settle();
        app.engine.readOwnFiles();
        app.settle();
        QVERIFY(!app.board().exercise);
        app.engine.startSitting();
        app.settle();
        QVERIFY(app.board().exercise);
    }

    void aCardAnsweredAtNightWaitsForTheMorning() {
        writeGameWithOneMistake();
        OthelloDriver app(home());
        QCOMPARE(dueAt(app, "2027-03-01T23:50"), 1);
        missACard(app);
        QCOMPARE(dueAt(app, "2027-03-02T00:00"), 0);
        QCOMPARE(dueAt(app, "2027-03-02T07:00"), 1);
    }

    void anAnswerUnderAWrongClockHidesNoCard() {
        writeGameWithOneMistake();
        OthelloDriver app(home());
        QCOMPARE(dueAt(app, "2031-06-01T12:00"), 1);
        missACard(app);
        QCOMPARE(dueAt(app, "2027-03-01T12:00"), 1);
        missACard(app);
        QCOMPARE(dueAt(app, "2027-03-01T13:00"), 0);
        QCOMPARE(dueAt(app, "2027-03-02T13:00"), 1);
    }

    void theDeckAgreesWithAPlainOne() {
        std::mt19937_64 random(1);
        PlainDeck plain;
        std::vector<othello::Card> cards;
        for (int game = 0; game < 200; ++game) {
            othello::Moves moves = randomGame(random);
            moves.resize(6); // so that many share a position
            const othello::Tree tree = gameWithMadeUpReview(random, moves);
            writeFile(home() + QString("/My games/%1.sgf").arg(game),
                      QByteArray::fromStdString(writeSgf(tree)));
            for (const othello::Card& card : cardsIn(tree, tree.mainEnd(), {true, false})) {
                auto& worst = plain.weights[keyOf(card.position)];
                worst = std::max(worst, card.weight());
                cards.push_back(card);
            }
        }
        QVERIFY(plain.weights.size() > 10 && plain.weights.size() < cards.size());
        const auto cache =
            std::make_shared<io::Cache>(home() + "/index", home() + "/set-aside", indexSchema);
        FolderIndex(home() + "/My games", cache).scan([](double) {});
        const Deck deck(history(), cache);
        QByteArray lines;
        for (othello::Day day = 100; day < 200; ++day) {
            const othello::Game& position = cards[random() % cards.size()].position;
            const othello::CardAnswer answer{day % 17 == 0 ? day + 900 : day, day, position.setup(),
                                             static_cast<othello::Grade>(random() % 3)};
            plain.schedules[keyOf(position)].follow(answer);
            const QString before = io::FileVersion::of(history()).stamp;
            writeFile(history(), lines += othello::historyLine(answer).c_str());
            std::vector<AppendedEvent> ours; // or else it is another window's answer
            if (random() % 4 != 0)
                ours.push_back({answer, before, io::FileVersion::of(history()).stamp});
            deck.followHistory(ours, ours.empty(), [](double) {});

            std::vector<PlainDeck::Order> due;
            for (const othello::Card& card : deck.dueOn(day, 1000)) {
                QCOMPARE(card.weight(), plain.weights.at(keyOf(card.position)));
                due.push_back(plain.orderOf(keyOf(card.position)));
            }
            QVERIFY(due == plain.dueOn(day));
            QCOMPARE(deck.countsOn(day).due, std::ssize(due));
            QCOMPARE(deck.countsOn(day).cards, std::ssize(plain.weights));
        }
    }
};

MOHREH_SUITE(PracticeTest)
#include "practice_test.moc"
