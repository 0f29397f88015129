#include "support/checks.h"
#include "support/exhaustive.h"
#include "support/public_data.h"
#include "support/suite.h"
#include "wall/game_text.h"
#include "wall/neighbours.h"
#include "wall/wall_text.h"

using namespace mohreh;
using namespace mohreh::wall;

namespace {

constexpr const char* tathamSave = R"(SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :9:Same Game
PARAMS  :7:5x5c3s2
CPARAMS :7:3x2c3s1
DESC    :11:1,2,2,1,3,3
NSTATES :1:3
STATEPOS:1:3
MOVE    :4:M0,3
MOVE    :4:M0,1
)";

} // namespace

class WallTextTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstLineThatMayBeTheSizeGetsANote() {
        for (const char* text :
             {"2 2\n1 2\n3 4", "3 3 3\n1 2 3\n1 2 3\n1 2 3", "4 3 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1"}) {
            QString notes;
            readGame(text, [&](const core::InputError& note) { notes += note.what(); });
            QVERIFY2(notes.contains("the size"), text);
        }
    }

    void labelsThatCouldBeBricksGetANote() {
        const std::string rows = "1 2 1 2\n2 2 1 1\n1 1 1 2\n2 1 2 2\n";
        const auto notesOn = [](const std::string& text) {
            QString notes;
            readGame(text, [&](const core::InputError& note) { notes += note.what(); });
            return notes;
        };
        QCOMPARE(notesOn("2 1 2 1\n" + rows), "");
        for (const char* top : {"A B C D\n", "0 1 2 3\n", "W a l l\n"})
            QVERIFY2(notesOn(top + rows).contains("if it is a heading"), top);
        QVERIFY(notesOn("1 2 1 2\n2 2 1 1\n3 1 1 2\n4 1 2 2\n5 1 1 1").contains("first column"));
        QCOMPARE(notesOn("Wall 3,,,\n1,2,1,2\n2,2,1,1"), "\"Wall 3,,,\" was taken for a title");
    }

    void aGuessedEncodingMakesNoBrick() {
        const auto ignore = [](const core::InputError&) {};
        const std::string text = "\xE9\xE8\n\xE8\xE9\n";
        QVERIFY(test::refusalOf([&] { readGame(text, ignore); }).contains("is not a colour"));
        QCOMPARE(readGame(text, ignore, {"cp1252"}).start.width(), 2);
        QCOMPARE(writeWall(readGame("Caf\xE9 du coin\n12\n21").start), "1 2\n2 1\n");
    }

    void aTableOrAListAmongWallsIsKnown() {
        const auto verdictOn = [](const char* text, const std::vector<const char*>& others) {
            Neighbours neighbours;
            neighbours.add(readGame(text));
            for (const char* other : others)
                neighbours.add(readGame(other));
            QString notes;
            const QString refusal = test::refusalOf([&] {
                neighbours.check(readGame(text), [&](const auto& note) { notes += note.what(); });
            });
            return notes.isEmpty() ? refusal : notes;
        };
        const char* usual = "121\n212\n112";
        const char* moves = "0 1\n2 1\n0 0\n1 1\n0 0";
        QCOMPARE(verdictOn(usual, {usual, moves, moves, moves}), "accepted");
        QCOMPARE(verdictOn("12\n21", {usual, usual}),
                 "it is 2 by 2, but most walls here are 3 by 3");
        QVERIFY(verdictOn(moves, {usual}).contains("a list of moves"));
        QCOMPARE(verdictOn(moves, {moves}), "accepted");
        QVERIFY(verdictOn("1\t90\t7\n2\t91\t8\n3\t92\t9\n4\t93\t10", {}).contains("a table"));
    }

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
        QTest::newRow("titles and a size")
            << "Board 7\nseed: 12\n3 x 2\n121\n212" << "1 2 1\n2 1 2\n";
        QTest::newRow("a size on three lines")
            << "2\n4\n2\n1 2 1 1\n2 1 2 2" << "1 2 1 1\n2 1 2 2\n";
        QTest::newRow("a size as wide as a row")
            << "4 x 2,\n1,2,1,2\n2,2,1,1" << "1 2 1 2\n2 2 1 1\n";
        QTest::newRow("size and colours")
            << "4 3 2\n1 1 2\n2 1 2\n1 2 2\n1 1 2" << "1 1 2\n2 1 2\n1 2 2\n1 1 2\n";
        QTest::newRow("a square that starts like a size")
            << "2 3 2\n0 1 0\n1 1 0" << "2 3 2\n0 1 0\n1 1 0\n";
        QTest::newRow("JSON string")
            << R"({"about": "a\nb", "testIn": "0 -1\r\n2 1 "})" << "0 .\n2 1\n";
        QTest::newRow("a first line that can be a row") << "2 2\n1 2\n3 4" << "2 2\n1 2\n3 4\n";
        QTest::newRow("Tatham") << "2x2c3s1r:1,0,\n2,3" << "1 .\n2 3\n";
        for (const char* text : {"[[1,1,2],[3,1,2],[3,3,2]]",
                                 "[[1, 1, 2], [3, 1, 2],\n [3, 3, 2]]",
                                 "[\n[\n1,\n1,\n2\n],[3,1,2],[3,3,2]]",
                                 "wall = [['1','1','2'],['3','1','2'],['3','3','2'],]",
                                 "int w[3][3] = {{1,1,2},{3,1,2},{3,3,2}};",
                                 "((1,1,2),(3,1,2),(3,3,2))",
                                 "[[1 1 2] [3 1 2] [3 3 2]]",
                                 "np.array([[1,1,2],[3,1,2],[3,3,2]])",
                                 "[1,1,2],[3,1,2],[3,3,2]",
                                 "[1 1 2; 3 1 2; 3 3 2]",
                                 "1,1,2;3,1,2;3,3,2",
                                 "112/312/332",
                                 "3 [[1,1,2],[3,1,2],[3,3,2]] # mine",
                                 "\"[[1,1,2],[3,1,2],[3,3,2]]\"",
                                 "1,1,2 3,1,2 3,3,2",
                                 "1 1 2, 3 1 2, 3 3 2",
                                 "Wall\n112/312/332",
                                 "3 3\n1,1,2;3,1,2;3,3,2",
                                 R"(112\n312\n332)",
                                 "n = 3, grid = [[1,1,2],[3,1,2],[3,3,2]]",
                                 "array([[1,1,2],\n[3,1,2],\n[3,3,2]], dtype=int32)",
                                 "|1|1|2|\n|---|---|---|\n|3|1|2|\n|3|3|2|",
                                 "1 1 2 | 3 1 2 | 3 3 2",
                                 "3\n[[1,1,2],[3,1,2],[3,3,2]]",
                                 R"(["112", "312", "332"])",
                                 "['112','312','332']",
                                 R"({"board": [[1,1,2],[3,1,2],[3,3,2]]})",
                                 "1,0;1,0;2,0\n3,0;1,0;2,0\n3,0;3,0;2,0",
                                 "1E+00,1.00,2.0\n3E+00,1.00E+00,2\n3,3,2",
                                 "\t1\t1\t2\n\t3\t1\t2\n\t3\t3\t2",
                                 "1\t\t1\t2\n3\t1\t\t\t2\n3\t3\t2"})
            QTest::newRow(text) << text << "1 1 2\n3 1 2\n3 3 2\n";
        for (const char* text :
             {"3\t\t3\n1\t1\t2\n1\t1\t2\n3\t1\t3", "3,,3\n1,1,2\n1,1,2\n3,1,3",
              "3 -1 3\n1 1 2\n1 1 2\n3 1 3", "[[3,null,3],[1,1,2],[1,1,2],[3,1,3]]"})
            QTest::newRow(text) << text << "3 . 3\n1 1 2\n1 1 2\n3 1 3\n";
        QTest::newRow("tabs at the ends")
            << "\t2\t\r\n1\t2\t\r\n1\t2\t3" << ". 2 .\n1 2 .\n1 2 3\n";
        QTest::newRow("CodinGame") << "-1 -1 -1\n0 -1 -1\n0 4 -1" << "0 .\n0 4\n";
        QTest::newRow("fenced") << "```json\n[[1,2],[3,4]]\n```" << "1 2\n3 4\n";
        QTest::newRow("one row") << "[1, 1, 2]" << "1 1 2\n";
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
        QTest::newRow("spaces for an empty cell")
            << "3   3\n1 1 2\n1 1 2\n3 1 3"
            << "f:1: this row is 2 wide, but the one on line 4 is 3";
        QTest::newRow("a space for an empty cell")
            << "R G\nRRG\nGRG" << "f:1: \" \" is not a colour; use a number from 0 or a letter";
        QTest::newRow("a short first list")
            << "[[3,3],[1,1,2],[1,1,2],[3,1,3]]"
            << "f:1: this row is 2 wide, but the one on line 1 is 3";
        QTest::newRow("an open list")
            << "[[1,2],[3,4]" << "f:1: the text ends in the middle of the wall";
        QTest::newRow("two lists") << "[[1,2],[3,4]]\n[[1,2],[3,4]]"
                                   << "f:2: there is more than one wall here; give one to a file";
        QTest::newRow("a list of walls")
            << "[[[1,2]],[[3,4]]]" << "f:1: there is more than one wall here; give one to a file";
        QTest::newRow("two walls") << "12\n34\n\n12\n34"
                                   << "f:4: a second wall may start after this blank line; remove "
                                      "the line, or give one wall to a file";
        QTest::newRow("rows or bricks")
            << "112 312 332"
            << "f:1: \"112\" could be one brick or a row; put each row alone on a line";
        QTest::newRow("labels") << ",0,1\n0,5,5\n1,5,6"
                                << "f:1: the first row and column look like labels; remove them, "
                                   "or write a dot in the corner";
        QTest::newRow("a and 10") << "a 1\n10 1"
                                  << "f:2: \"a\" and \"10\" would be one colour; use numbers alone";
        QTest::newRow("a word beside an empty cell")
            << "NaN\t\t3\n1\t1\t2\n3\t1\t3"
            << "f:1: \"NaN\" is not a colour; use a number from 0 or a letter";
        QTest::newRow("rows with commas")
            << "112,\n312,\n332"
            << "f:1: \"112\" could be one brick or a row; put each row alone on a line";
        QTest::newRow("colons")
            << "1:2\n3:4" << "f:1: \":\" could be a colour or a separator; use spaces or commas";
        QTest::newRow("missing values")
            << "nan nan 2\n3 1 2\n3 3 2"
            << "f:1: \"nan\" is not a colour; use a number from 0 or a letter";
        QTest::newRow("a fraction")
            << "1 2\n1.5 2" << "f:2: \"1.5\" is not a colour; use a number from 0 or a letter";
        QTest::newRow("rules as typed") << "mohreh-wall 1\nrules KSane"
                                        << "f:2: \"KSane\" is not a rule set; use one of " +
                                               QString::fromStdString(rulesNames());
        QTest::newRow("another puzzle") << QString(tathamSave).replace("9:Same Game", "3:Net")
                                        << "f:3: this is not Same Game but \"Net\"";
        QTest::newRow("a cut save") << QString(tathamSave).section("MOVE", 0, 1)
                                    << "f:8: the saved game has lost some of its moves";
        QTest::newRow("a wrong move") << QString(tathamSave).replace("M0,3", "M0,1")
                                      << "f:9: \"M0,1\" is not a legal move here";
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

    void tathamsSavedGameHasItsMoves() {
        QCOMPARE(readGame(tathamSave),
                 (SavedGame{readWall("122\n133"), Rules::Tatham1, {{0, 0}, {1, 0}}}));
    }

    void saysWhatItLeavesOut_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notes");
        QTest::newRow("title") << "Level one\n12\n34" << "f:1: \"Level one\" was taken for a title";
        QTest::newRow("size") << "2\n12\n34" << "";
        QTest::newRow("size or row")
            << "2\t\n1\t2\n3\t4"
            << "f:1: this line is read as a row; if it is the size, remove its empty cells";
        QTest::newRow("after a list")
            << "[[1,2],[3,4]] # mine" << "f:1: \"# mine\" was passed over as text";
        QTest::newRow("member") << R"({"n": 2, "rows": [[1, 2], [3, 4]]})"
                                << "f:1: \"n\" was passed over as text";
        QTest::newRow("flat")
            << "1 1 2 3 1 2 3 3 2"
            << "f:1: this is one row of 9 bricks; a wall of 3 by 3 has a line for each row";
        QTest::newRow("undone") << QString(tathamSave).replace("STATEPOS:1:3", "STATEPOS:1:2")
                                << "f:8: the moves that had been undone are left out";
    }
    void saysWhatItLeavesOut() {
        QFETCH(QString, text);
        QString said;
        readGame(text.toStdString(), [&](const core::InputError& note) {
            said += QString::fromStdString(note.describe("f"));
        });
        QTEST(said, "notes");
    }

    void aSavedWallIsNeverInDoubt() {
        const Wall wall({{112}, {312}, {332}});
        QCOMPARE(readGame(writeGame(wall, Rules::Olympiad, {})).start, wall);
    }

    void versionOneStaysReadable() {
        const std::string text = "mohreh-wall 1\nrules samegame\nwall\n1 .\n1 2\nmoves\n1 0\n";
        const SavedGame game{Wall({{1, 1}, {2}}), Rules::SameGame, {{1, 0}}, true};
        QCOMPARE(readGame(text), game);
        QCOMPARE(writeGame(game.start, *game.rules, game.moves), text);
    }

    void whatIsWrittenReadsBack() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            SavedGame game{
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
            const SavedGame game = readGame(id.toStdString());
            QCOMPARE(game.start.brickCount(), id.count(',') + 1);
            QCOMPARE(game.start.at({0, game.start.width() - 1}), id.split(',').last().toUInt());
            QCOMPARE(game.rules, id.contains("s1") ? Rules::Tatham1 : Rules::Tatham2);
        }
    }
};

MOHREH_SUITE(WallTextTest)
#include "text_test.moc"
