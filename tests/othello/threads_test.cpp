#include "othello/protocols/nboard.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;

// CI runs these under the thread sanitizer too.
class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void manyThreadsSolveAsOneDoes() {
        std::mt19937_64 random(1);
        Searcher team({4, 1 << 16});
        for (int trial = 0; trial < 8; ++trial) {
            const Position position = test::playedPosition(random, 17);
            const Analysis found = team.analyse(position, {});
            Searcher alone({1, 1 << 20});
            QCOMPARE(found.value, alone.analyse(position, {}).value);
            QCOMPARE(found.value, -alone.analyse(position.after(found.moves[0].move), {}).value);
        }
    }

    void manyThreadsSearchTheMidgame() {
        const Analysis found =
            Searcher({3, 1 << 16}).analyse({}, {.depth = 11, .lines = Limits::everyMove});
        QCOMPARE(found.draft.depth, 11);
        QCOMPARE(found.moves.size(), 4);
        QVERIFY(std::abs(found.value) < 6 * perDisc);
    }

    // In the smallest table, so that they take each other's slots.
    void manyThreadsShareABestFirstSearch() {
        Searcher team({4, 1 << 16});
        const Position wipeout = test::beforeAWipeout();
        QCOMPARE(nameOf(team.choose(wipeout, 0.2)), "C5");
        std::mt19937_64 random(3);
        for (int trial = 0; trial < 5; ++trial) {
            const Position position = test::playedPosition(random, 45);
            QVERIFY((position.moves() & only(team.choose(position, 0.05))) != 0);
        }
    }

    void aStopEndsTheChoiceOfAMove() {
        Searcher team({3, 1 << 16});
        std::stop_source stop;
        const std::jthread later([&] { stop.request_stop(); });
        QVERIFY((Position().moves() & only(team.choose({}, 3600, stop.get_token()))) != 0);
    }

    void aStoppedSearchHasAMoveAndClaimsNoProof() {
        std::mt19937_64 random(2);
        Searcher searcher({3, 1 << 16});
        for (const int depth : {0, 10}) {
            const Position position = test::playedPosition(random, 36);
            std::stop_source stop;
            std::jthread later;
            const Analysis found =
                searcher.analyse(position, {}, stop.get_token(), [&](const Analysis& now) {
                    if (now.draft.depth >= depth && !later.joinable())
                        later = std::jthread([&] { stop.request_stop(); });
                });
            QVERIFY((position.moves() & only(found.moves.at(0).move)) != 0);
            QVERIFY(!found.draft.exact());
        }
    }

    void aPingStopsASearch() {
        ProtocolPlayer player{Searcher({2, 1 << 16}), 60, {}, {}, std::mt19937_64(), ""};
        std::vector<std::string> said;
        {
            NBoard nboard(player, [&](const std::string& line) { said.push_back(line); });
            for (const char* line : {"hint 2", "go", "ping 7"})
                nboard.take(line);
        }
        QVERIFY(said.end()[-2].starts_with("=== "));
        QCOMPARE(said.back(), "pong 7");
    }
};

MOHREH_SUITE(ThreadsTest)
#include "threads_test.moc"
