#include "othello/formats/formats.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "support/othello_games.h"
#include "support/othello_reading.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace mohreh;
using namespace mohreh::othello;
using test::Reading;

namespace {

QByteArray data(const QString& name) {
    return test::contentsOf(test::dataPath("othello/" + name));
}

std::string awkwardText(std::mt19937_64& random) {
    constexpr std::array pieces{"]", "\\",   "\n", "\n\n", "[", "(;",
                                ")", ":",    " ",  "\t",   "a", "مهره‌ها ۱۲",
                                "é", "\\\n", "#"};
    std::string text = pieces[random() % pieces.size()];
    while (random() % 6 != 0)
        text += pieces[random() % pieces.size()];
    return text;
}

Setup randomSetup(std::mt19937_64& random) {
    const Position position = test::scatteredPosition(random, static_cast<int>(random() % 65));
    return {position.mover, position.waiter, static_cast<Side>(random() % 2)};
}

Tree randomTree(std::mt19937_64& random) {
    Tree tree(random() % 2 == 0 ? Setup() : randomSetup(random));
    for (Tree::Id last = 0; last < 40; ++last) {
        const Tree::Id parent =
            random() % 4 == 0 ? static_cast<Tree::Id>(random() % (last + 1)) : last;
        const Moves moves = test::randomGame(random, tree[parent].game);
        if (!moves.empty() && random() % 8 != 0)
            tree.addMove(parent, moves.front());
        else
            random() % 2 == 0 ? tree.addSetup(parent, randomSetup(random)) : tree.addNote(parent);
        if (random() % 3 == 0)
            tree.commentOf(last) = awkwardText(random);
        if (random() % 3 == 0)
            tree.propertiesOf(last).push_back(
                {last == 0 ? "PB" : "XY", {awkwardText(random), awkwardText(random)}});
    }
    return tree;
}

bool same(const Tree& first, Tree::Id a, const Tree& second, Tree::Id b) {
    const auto content = [](const Tree::Node& node) {
        return std::tie(node.game, node.move, node.setup, node.comment, node.properties);
    };
    return content(first[a]) == content(second[b]) &&
           std::ranges::equal(first[a].children, second[b].children,
                              [&](Tree::Id x, Tree::Id y) { return same(first, x, second, y); });
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("events");
        const QString board = QString(27, '-') + "OX------XO" + QString(27, '-');
        const QString rows = QString(board).replace(QRegularExpression("(.{8})"), "\\1\n");
        QTest::newRow("first sample") << "3\nD3 E3 F5\n" << "6 1";
        QTest::newRow("second sample") << "4\r\nF5 F4 C3 C4" << "4 4";
        QTest::newRow("both samples") << "3\nD3 E3 F5\n\n4\nF5 F4 C3 C4\n" << "6 1|4 4";
        QTest::newRow("judge on one line") << "3 d3 e3 f5\n4 f5 f4 c3 c4" << "6 1|4 4";
        QTest::newRow("one move") << "1\nD3" << "4 1";
        QTest::newRow("Persian digits") << "۳\nD۳، E۳، F۵" << "6 1";
        QTest::newRow("a game to a line") << "d3e3f5\nF5 F4 c3c4\n" << "6 1|4 4";
        QTest::newRow("a move to a line") << "f5\nf4\nc3\nc4\n" << "4 4";
        QTest::newRow("numbered pairs") << "1. f5 f4\n2. c3 c4\n" << "4 4";
        QTest::newRow("wrapped at a first move") << "f5 d6 c3\nd3 c4 f4" << "5 5";
        QTest::newRow("a wipe-out counts discs") << "e6f4e3f6g5d6e7f5c5" << "13 0";
        QTest::newRow("OBF") << "% two\n" + board + " X; D3:+0;\n" + board + " O;" << "2 2|2 2";
        QTest::newRow("a diagram") << rows + "X\nf5" << "2 2|4 1";
        QTest::newRow("GGF") << "1 (;GM[Othello]BO[8 " + board + " *]B[f5/1/2]W[F4];)" << "3 3";
        QTest::newRow("SGF in two spellings") << "(;GM[2];B[fe];W[f4])\n(\n;B[d3])" << "3 3|4 1";
        QTest::newRow("SGF with a rectangle") << "(;AB[aa:ca]AW[ab:bb])" << "3 2";
        QTest::newRow("PGN") << "[Event \"a\"]\n\n1. f5 {c3\nc4} f4! 2. c3 (2. d3) c4 1/2-1/2"
                             << "4 4";

        QTest::newRow("illegal") << "3\nD3 E3 A1" << "f:2: move 3 (A1) is not legal for Black";
        QTest::newRow("second game")
            << "d3\n\nf5f5\nf5" << "4 1|f:3: move 2 (F5) is not legal for White|4 1";
        QTest::newRow("bad from the start")
            << "d3c3\na1b2\nf5d6" << "3 3|f:2: move 1 (A1) is not legal for Black|3 3";
        QTest::newRow("count") << "4\nD3 E3 F5\n1\nD3"
                               << "f:1: the number of moves is given as 4, but is 3|4 1";
        QTest::newRow("square") << "d3e9" << "f:1: \"e9\" is not a square from A1 to H8";
        QTest::newRow("late") << "e6f4e3f6g5d6e7f5c5a1"
                              << "f:1: move 10 (A1) comes after the end of the game";
        QTest::newRow("empty") << "\n" << "f:1: there is no game here";
        QTest::newRow("short OBF")
            << board.mid(1) + " X;" << "f:1: a position has 64 squares, not 63";
        QTest::newRow("out of turn")
            << "(;GM[2];W[f5])" << "f:1: move 1 (F5) is not legal for White";
        QTest::newRow("sizes") << "(;B[f5])\n(;SZ[10])\n(;B[f5])"
                               << "4 1|f:2: game 2: the board's size is \"10\", not 8|4 1";
        QTest::newRow("cut short") << "(;B[f5])\n(;B[f5];W[d"
                                   << "4 1|f:2: game 2: the text ends in the middle of the game";
        QTest::newRow("damaged") << "(;B[f5] ? (;W[d6])(;W[f6]))\n(;GM[2])"
                                 << "f:1: \"?\" is not a property, such as B[f5]|2 2";
        QTest::newRow("deep") << QString("(;").repeated(150'000) + "\n"
                              << "f:1: variations are nested deeper than the limit of 10000";
        QTest::newRow("long") << '(' + QString(300'000, ';') + ")(;)"
                              << "f:1: the game has more than the limit of 200000 nodes";
        QTest::newRow("many values") << "(;C" + QString("[]").repeated(500'001) + ')'
                                     << "f:1: the game has more than the limit of 500000 values";
    }
    void reads() {
        QFETCH(QString, text);
        QTEST(Reading(text.toUtf8()).events.join('|'), "events");
    }

    void positionsReadTheSameInBothAlphabets() {
        const std::string text = write({{}, movesIn({1, "f5d6c3"})}, Format::Obf);
        const QString other =
            QString::fromStdString(text).replace('X', '*').replace('O', 'o').replace('-', '.');
        QCOMPARE(readRecords(other.toStdString()), readRecords(text));
        QCOMPARE(readRecords(text).at(0).start, Game(movesIn({1, "f5d6c3"})).setup());
    }

    void gamesReadBackAsTheyWereWritten() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 400; ++trial) {
            Record game{trial % 2 == 0 ? Setup() : randomSetup(random)};
            game.moves = test::randomGame(random, Game(game.start));
            game.moves.resize(random() % (game.moves.size() + 1));
            QCOMPARE(readRecords(write(game, Format::Obf)).at(0).start, game.lastPosition());
            for (const Format format : trial % 2 == 0
                                           ? std::vector{Format::Transcript, Format::Judge}
                                           : std::vector<Format>())
                QCOMPARE(readRecords(write(game, format)), std::vector{game});
            game.tags = {awkwardText(random),
                         awkwardText(random),
                         awkwardText(random),
                         awkwardText(random),
                         "2026",
                         std::array{"B+8", "W+R", "0"}[random() % 3]};
            for (const Format format : {Format::Sgf, Format::Ggf}) {
                if (format == Format::Ggf) // which has no event, and no way to write a bracket
                    game.tags = {"مهره‌ها ۱۲", "(;é:)", "", "a #", "2026",
                                 game.tags.result};
                const auto back = readRecords(write(game, format) + write(game, format));
                QCOMPARE(back.size(), 2);
                QVERIFY(std::tie(back[1].start, back[1].moves, back[1].tags) ==
                        std::tie(game.start, game.moves, game.tags));
            }
        }
    }

    void treesReadBackWhole() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 300; ++trial) {
            Tree tree = randomTree(random);
            if (trial == 0)
                tree.commentOf(1) = QString("مهره").repeated(200'000).toStdString();
            const QString text = QString::fromStdString(writeSgf(tree));
            const QString saved =
                trial % 2 == 0 ? text : QChar::ByteOrderMark + QString(text).replace('\n', "\r\n");
            const Reading back(
                trial % 4 == 3
                    ? QByteArray(reinterpret_cast<const char*>(saved.utf16()), 2 * saved.size())
                    : saved.toUtf8());
            QVERIFY2(back.games.size() == 1 && same(tree, 0, treeOf(back.games[0]), 0),
                     qPrintable(text));
        }
    }

    void damagedTextGivesOnlyLegalGames() {
        std::mt19937_64 random(3);
        for (int trial = 0; trial < 2000; ++trial) {
            const Record game{{}, test::randomGame(random)};
            QByteArray text = QByteArray::fromStdString(
                trial % 6 == 5 ? writeSgf(randomTree(random))
                               : write(game, static_cast<Format>(trial % 6)));
            text = trial % 7 == 0 ? "[Black \"a\"]\n" + text : text;
            for (int hits = 0; hits < 3; ++hits) {
                const char letter = text.at(static_cast<int>(random() % text.size()));
                text.replace(static_cast<int>(random() % text.size()),
                             static_cast<int>(random() % 3), QByteArray(1, letter));
            }
            const Reading reading(text);
            QVERIFY(!reading.events.isEmpty());
            for (const Record& record : reading.games)
                QCOMPARE(Game(record.start).position().emptyCount() -
                             record.end().position().emptyCount(),
                         std::ssize(record.moves));
        }
    }

    void everyPublicGameLoads() {
        MOHREH_NEED_DATA();
        std::size_t games = 0;
        QStringList faults;
        for (QDirIterator files(test::dataPath("othello"),
                                {"*.obf", "*.wtb", "*.pgn", "*.ggf", "*.sgf", "xot*"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const Reading reading(test::contentsOf(files.next()));
            faults += reading.faults + reading.notes;
            games += reading.games.size();
            for (const Record& game :
                 files.filePath().endsWith(".wtb") ? reading.games : std::vector<Record>())
                QVERIFY(!game.end().isOver() ||
                        game.tags.result == resultFor(game.end().darksFinalLead()));
        }
        QCOMPARE(faults, QStringList("f:1: the board's size is \"4\", not 8"));
        QVERIFY(games > 25'000);
    }

    void theSameGamesAgreeInThreeFormats() {
        MOHREH_NEED_DATA();
        WthorNames names;
        names.add(data("wthor/WTHOR.JOU").toStdString());
        names.add(data("wthor/WTHOR.TRN").toStdString());
        const auto wthor = Reading(data("wthor/WTH_2021.wtb"), names).games;
        const auto pgn = Reading(data("pgn/WTH_2021.pgn")).games;
        const auto sgf = Reading(data("sgf/written-by-edax.sgf")).games;
        QCOMPARE(pgn.size(), wthor.size());
        QCOMPARE(sgf.size(), 20);
        for (std::size_t i = 0; i < wthor.size(); ++i) {
            QCOMPARE(pgn[i].moves, wthor[i].moves);
            QCOMPARE(pgn[i].tags.result, wthor[i].tags.result);
            QCOMPARE(QString::fromStdString(pgn[i].tags.dark),
                     QString::fromStdString(wthor[i].tags.dark));
            QVERIFY(i >= sgf.size() || sgf[i].moves == wthor[i].moves);
        }
        QCOMPARE(Reading(data("wthor/WTH_2021.wtb").left(200)).events.mid(2),
                 QStringList("f: the file ends after 2 of its 320 games"));
    }
};

MOHREH_SUITE(FormatsTest)
#include "formats_test.moc"
