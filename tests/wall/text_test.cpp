#include "support/checks.h"
#include "support/exhaustive.h"
#include "support/public_data.h"
#include "wall/game_text.h"
#include "wall/wall_text.h"

using namespace mohreh;
using namespace mohreh::wall;

class WallTextTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wall");
        QTest::newRow("characters") << "1.\n23\n" << "1 .\n2 3\n";
        QTest::newRow("numbers") << "10  2\r\n3\t40" << "10 2\n3 40\n";
        QTest::newRow("spreadsheet") << "\"1\";;\n2;3;\n" << "1 .\n2 3\n";
        QTest::newRow("letters") << "aB\nba" << "10 11\n11 10\n";
        QTest::newRow("Persian") << "۱،۲\n۳،۴" << "1 2\n3 4\n";
        QTest::newRow("size") << "2\n1 2\n3 4" << "1 2\n3 4\n";
        QTest::newRow("size of a rectangle") << "4x2\n1234\n5678" << "1 2 3 4\n5 6 7 8\n";
        QTest::newRow("title") << "My first wall\n12\n34" << "1 2\n3 4\n";
        QTest::newRow("a first line that can be a row") << "2 2\n1 2\n3 4" << "2 2\n1 2\n3 4\n";
        QTest::newRow("Tatham") << "2x2c3s1r:1,0,\n2,3" << "1 .\n2 3\n";
    }
    void reads() {
        QFETCH(QString, text);
        QTEST(QString::fromStdString(writeWall(readGame(text.toStdString()).start)), "wall");
    }

    void refuses_data() {
        const QString saved = "mohreh-wall 1\nrules ksame\nwall\n1 1 2\nmoves\n";
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("floating") << "12\n.3"
                                  << "f:1: the brick in column 0 is above an empty cell";
        QTest::newRow("ragged") << "123\n12\n123"
                                << "f:2: this row is 2 wide, but the one on line 3 is 3";
        QTest::newRow("word") << "1 2\n3 red"
                              << "f:2: \"red\" is not a colour; use a number from 0 or a letter";
        QTest::newRow("a word in the first row")
            << "about 1,2,0\n2,2,1\n0,1,1" << "f:1: this row is 4 wide, but the one on line 3 is 3";
        QTest::newRow("empty") << "" << "f:1: there is no wall here";
        QTest::newRow("wide") << QString(201, '1') << "f:1: a wall is at most 200 by 200";
        QTest::newRow("short ID") << "2x2c3s2:1,2,3"
                                  << "f:1: the ID lists 3 cells, but 2 by 2 needs 4";
        QTest::newRow("seed")
            << "5x5c3s2#123"
            << "f:1: this is a random seed; copy the game ID, which lists the colours";
        QTest::newRow("newer")
            << "mohreh-wall 2"
            << "f:1: this is version \"2\" of the format, and this Mohreh reads version 1";
        QTest::newRow("cut") << saved.chopped(6)
                             << "f:5: a line that starts with \"moves\" is missing";
        QTest::newRow("illegal") << saved + "0 0\n0 1"
                                 << "f:7: move 2 is not legal: row 0, column 1 holds no brick";
    }
    void refuses() {
        QFETCH(QString, text);
        QTEST(test::refusalOf([&] { readGame(text.toStdString()); }), "message");
    }

    void versionOneStaysReadable() {
        const std::string text = "mohreh-wall 1\nrules samegame\nwall\n1 .\n1 2\nmoves\n1 0\n";
        const Game game{Wall({{1, 1}, {2}}), Rules::SameGame, {{1, 0}}, true};
        QCOMPARE(readGame(text), game);
        QCOMPARE(writeGame(game.start, *game.rules, game.moves), text);
    }

    void whatIsWrittenReadsBack() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            Game game{
                test::raggedWall(random, 1 + trial % 6, 1 + trial % 5, trial % 23, 2 + trial % 29),
                allRules[random() % allRules.size()],
                {},
                true};
            QCOMPARE(readWall(writeWall(game.start)), game.start);
            Wall wall = game.start;
            if (play(wall, *game.rules, {0, 0}))
                game.moves.push_back({0, 0});
            QCOMPARE(readGame(writeGame(game.start, *game.rules, game.moves)), game);
        }
    }

    void readsThePublicTathamIds() {
        MOHREH_NEED_DATA();
        const auto ids =
            test::contentsOf(test::dataPath("wall/tatham-ids.txt")).trimmed().split('\n');
        QVERIFY(ids.size() > 1);
        for (const QByteArray& id : ids) {
            const Game game = readGame(id.toStdString());
            QCOMPARE(game.start.brickCount(), id.count(',') + 1);
            QCOMPARE(game.start.at({0, game.start.width() - 1}), id.split(',').last().toUInt());
            QCOMPARE(game.rules, id.contains("s1") ? Rules::Tatham1 : Rules::Tatham2);
        }
    }
};

QTEST_APPLESS_MAIN(WallTextTest)
#include "text_test.moc"
