// Games as players keep them: score sheets, lists of openings, Egaroucid's files, and slips.
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"
#include "support/othello_games.h"
#include "support/othello_reading.h"
#include "support/suite.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace mohreh;
using namespace mohreh::othello;
using test::Reading;

namespace {

struct SheetStyle {
    const char* name;
    QString separator;
    int width = 0; // of a cell
    QString empty = {};
    QStringList centre = {"", ""};
    QString edge = {};
    bool hasLabels = false;
    QString rule = {};
};

const std::vector<SheetStyle> sheetStyles{
    {"dots", " ", 2, ".", {"O", "X"}},
    {"zeros", " ", 0, "0", {"0", "0"}},
    {"numbers in the centre", " ", 2, "--", {"61", "62"}},
    {"CSV", ",", 0, "", {"W", "B"}},
    {"CSV with labels", ";", 0, "", {"", ""}, "", true},
    {"tabs", "\t"},
    {"spaces under letters", " ", 2, "", {"○", "●"}, "", true},
    {"Markdown", " | ", 2, "", {"()", "##"}, "|", true, "|---|---|"},
    {"drawn", "│", 2, "", {"", ""}, "│", false, "├──┼──┼──┤"}};

QString sheetOf(const Moves& moves, const SheetStyle& style) {
    const auto lineOf = [&](const QString& label, QStringList cells) {
        if (style.hasLabels)
            cells.prepend(label);
        for (QString& cell : cells)
            cell = cell.rightJustified(style.width);
        return style.edge + cells.join(style.separator) + style.edge + "\r\n" + style.rule + '\n';
    };
    QStringList squares(64, style.empty);
    for (int number = 0; const Square move : moves)
        squares[move] = QString::number(++number);
    squares[27] = squares[36] = style.centre[0];
    squares[28] = squares[35] = style.centre[1];
    QString sheet = style.hasLabels ? lineOf("", QString("a b c d e f g h").split(' ')) : "";
    for (qsizetype rank = 0; rank < 8; ++rank)
        sheet += lineOf(QString::number(rank + 1), squares.mid(8 * rank, 8));
    return sheet;
}

// With A1 as the highest bit.
std::uint64_t mirrored(Squares squares) {
    std::uint64_t bits = 0;
    for (const Square square : each(squares))
        bits |= only(63 - square);
    return bits;
}

nlohmann::json egaroucidFileOf(const Moves& moves, std::size_t first) {
    nlohmann::json file{{"black_player", "آدا"}, {"white_player", "Bo"}, {"memo", "a\nb"}};
    for (std::size_t played = first; played <= moves.size(); ++played) {
        const Game game{std::span(moves).first(played)};
        const Setup setup = game.setup();
        const bool isDark = setup.toMove == Side::Dark;
        file[std::to_string(4 + played)] = {
            {"board_player", mirrored(isDark ? setup.dark : setup.light)},
            {"board_opponent", mirrored(isDark ? setup.light : setup.dark)},
            {"player", isDark ? 0 : 1}};
    }
    return file;
}

} // namespace

class KeptGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aScoreSheetIsItsGame() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 450; ++trial) {
            const SheetStyle& style = sheetStyles[trial % sheetStyles.size()];
            Moves moves = test::randomGame(random);
            if (trial % 2 == 0)
                moves.resize(std::min<std::size_t>(moves.size(), 6 + random() % 54));
            const QByteArray text = "Black: Ada\n" + sheetOf(moves, style).toUtf8() + "White: Bo";
            const Reading reading(text);
            QVERIFY2(reading.faults.isEmpty() && reading.notes.isEmpty() &&
                         reading.games.size() == 1 && reading.games[0].moves == moves,
                     style.name + ('\n' + text + '\n') +
                         (reading.faults + reading.notes).join('\n').toUtf8());
            QCOMPARE(reading.games[0].tags.dark + reading.games[0].tags.light, "AdaBo");
            QVERIFY2(startsTaggedFormat(text.toStdString()), text);
        }
    }

    void aScoreSheetMayHaveNothingInItsCentre() {
        std::mt19937_64 random(2);
        const Moves moves = test::randomGame(random);
        QCOMPARE(moves.size(), 60U);
        const QByteArray sheet = sheetOf(moves, {"", " "}).replace("   ", " ").toUtf8();
        QCOMPARE(Reading(sheet + '\n' + sheet).games.at(1).moves, moves);
    }

    void aSpreadsheetsMarginsAreNoSquares() {
        std::mt19937_64 random(2);
        const Moves moves = test::randomGame(random);
        const QString grid = sheetOf(moves, {"", ",", 0, "", {"", ""}, ","}).replace("\n\n", "\n");
        QCOMPARE(Reading((",,,,,,,,,\n,,,,,,,,,\n" + grid).toUtf8()).games.at(0).moves, moves);
    }

    void aSlipOnAScoreSheetIsNamed() {
        const Moves moves = readRecords("f5d6c3d3c4f4c5b3").at(0).moves;
        const QByteArray sheet = sheetOf(moves, sheetStyles[0]).toUtf8();
        const auto faultOf = [&](const char* from, const char* to) {
            const Reading reading(QByteArray(sheet).replace(from, to));
            return reading.faults.join('|') + '|' +
                   QString::number(reading.stopped.at(0).moves.size());
        };
        QCOMPARE(faultOf("7", "9"), "f:5: move 7 is not on the score sheet|6");
        QCOMPARE(faultOf("7", "6"), "f:7: move 6 is in two squares, F4 and C5|5");
        QCOMPARE(faultOf(" .  .  .  .  .  .  .  .\r\n\n .  .  .  .  .  .  .  .\r\n\n .  8",
                         " 9  .  .  .  .  .  .  .\r\n\n .  .  .  .  .  .  .  .\r\n\n .  8"),
                 "f:1: move 9 (A1) is not legal for Black|8");
    }

    void aCellThatIsNoNumberIsNamed() {
        std::mt19937_64 random(2);
        const QByteArray sheet =
            sheetOf(test::randomGame(random), sheetStyles[3]).replace("60", "6O").toUtf8();
        QVERIFY(Reading(sheet).faults.value(0).endsWith("\"6O\" is not the number of a move"));
    }

    void aWallIsNoScoreSheet() {
        QVERIFY(!startsTaggedFormat(QByteArray("1 2 3 4 5 6 7 8\n").repeated(8).toStdString()));
    }

    void namedLines_data() {
        QTest::addColumn<QString>("layout");
        for (const char* layout : {"%1=%2", "%1 = %2", "%2\t%1", "%1\t%2", "%2 %1", "%1 %2",
                                   "%1: %2", "\"%1\",\"%2\"", "%2,%1", "%1;%2", "%2;%1", "%2 - %1"})
            QTest::newRow(layout) << layout;
    }
    void namedLines() {
        QFETCH(QString, layout);
        const QStringList names{"Parallel", "Bat (Kling Alternative)", "گاو\u200Cمیش", "No-Kung 2"};
        const QStringList lines{"C4c5", "C4c3D3c5D6f4B4b6B5c6B3", "f5 f6 e6 f4 c3", "F5D6C3D3C4"};
        QString text;
        for (int index = 0; index < names.size(); ++index)
            text += layout.arg(names[index], lines[index]) + '\n';
        const Reading reading(text.toUtf8());
        QCOMPARE(reading.transcripts.join('|'), lines.join('|').remove(' ').toLower());
        QCOMPARE(reading.notes, QStringList());
        for (int index = 0; const Record& line : reading.games) {
            for (const Format format : {Format::Sgf, Format::Pgn})
                QCOMPARE(readRecords(write(line, format)).at(0).tags.name,
                         names[index].toStdString());
            ++index;
        }
    }

    void aNameMayStartWithASquareOrHaveFieldsBesideIt() {
        const Reading reading(
            "f5d6c3d3c4\tB3 variation\nSecond part\n1,f5d6c3,Tiger,+2\n\nCow: f5d6c5");
        QCOMPARE(reading.transcripts.join('|'), "f5d6c3d3c4|f5d6c3|f5d6c5");
        QCOMPARE(reading.games[0].tags.name + '|' + reading.games[1].tags.name,
                 "B3 variation|1, Tiger, +2");
    }

    void aSlipIsNoName() { QCOMPARE(Reading("f5\td6\tc9\nf5 d6 c9\nOx=f5d6a1").games.size(), 0U); }

    void egaroucidsGamesAreRead() {
        std::mt19937_64 random(3);
        for (int trial = 0; trial < 100; ++trial) {
            const Moves moves = test::randomGame(random);
            const std::size_t first = trial % 2 == 0 ? 0 : random() % moves.size();
            const Record read = readRecords(egaroucidFileOf(moves, first).dump(2)).at(0);
            QCOMPARE(read.start, Game(std::span(moves).first(first)).setup());
            QCOMPARE(read.moves, Moves(moves.begin() + static_cast<int>(first), moves.end()));
            QCOMPARE(read.tags.dark, "آدا");
            QCOMPARE(treeOf(read)[Tree::root].comment, "a\nb");
        }
    }

    void egaroucidsResignationsAndEditsAreNotLost() {
        nlohmann::json file = egaroucidFileOf(readRecords("f5d6c3").at(0).moves, 0);
        file.update({{"black_discs", 0}, {"white_discs", 64}});
        QCOMPARE(readRecords(file.dump()).at(0).result(), "W+64");
        file.erase("6");
        QCOMPARE(Reading(file.dump().c_str()).faults,
                 QStringList("f:1: the position with 7 discs is damaged, or does not follow from "
                             "the one before"));
    }

    void theMovesBeforeAnIllegalOneAreSalvaged() {
        for (const char* text :
             {"Black: Ada\nf5d6c3a1d3", "Black: Ada\nf5 d6 c3 c9",
              "[Black \"Ada\"]\n1. f5 d6 2. c3 a1 *", "(;PB[Ada];B[f5];W[d6];B[c3];W[a1])",
              "(;GM[Othello]PB[Ada]B[f5]W[d6]B[c3]W[a1];)"}) {
            const Reading reading(text);
            QVERIFY2(reading.games.empty() && reading.faults.size() == 1, text);
            QCOMPARE(writeTranscript(reading.stopped.at(0).moves), "f5d6c3");
            QCOMPARE(reading.stopped.at(0).tags.dark, "Ada");
        }
    }

    void aPositionsSolutionIsKeptOutOfSight() {
        const std::string position = writeObf(Game(Moves{37}).setup());
        const Record solved = readRecords(position + " D6:+0; F6:-2;").at(0);
        QVERIFY(solved.isPosition() && solved.sgf.find("GC[D6:+0; F6:-2;]") != std::string::npos);
        QCOMPARE(treeOf(solved)[Tree::root].comment, "");
        QCOMPARE(treeOf(readRecords(position + " A trap").at(0))[Tree::root].comment, "A trap");
        QCOMPARE(Reading((position + " White to move").c_str()).notes.size(), 0);
        QCOMPARE(Reading((position + " Black to move").c_str()).notes.size(), 1);
    }
};

MOHREH_SUITE(KeptGamesTest)
#include "kept_games_test.moc"
