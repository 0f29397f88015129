// Games as other people's programs write and share them.
#include "othello/formats/sgf.h"
#include "support/othello_games.h"
#include "support/othello_reading.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;
using test::Reading;

namespace {

const QByteArray tag = "[Event \"a\"]\n\n";
const QByteArray board = QByteArray(27, '-') + "OX------XO" + QByteArray(27, '-');
const QByteArray afterF5 = QByteArray(27, '-') + "OX------XXX" + QByteArray(26, '-');

QString namesOf(const Record& record) {
    return QString::fromStdString(record.tags.dark + '/' + record.tags.light);
}

// Without the root's fixed properties and line breaks.
QString treeText(const Record& record) {
    return QString::fromStdString(write(record, Format::Sgf)).section("PL[B]", 1).remove('\n');
}

// Writes a game as PGN, or as a transcript, with what people and programs put in and around it.
class Wrapper {
public:
    explicit Wrapper(std::uint64_t seed) : random_(seed) {}

    Moves game() {
        Moves moves = test::randomGame(random_);
        moves.resize(2 + below(moves.size() - 1));
        return moves;
    }

    QByteArray wrapped(const Moves& moves) {
        const auto style = below(4);
        QByteArray text;
        if (style == 0)
            text = anyOf({"", "Moves: ", "Move sequence: ", "Here it is: "}) + nameOfAll(moves);
        else if (style == 1)
            text = anyOf({"", "See "}) +
                   QByteArray::fromStdString(
                       write({{}, moves}, below(2) == 0 ? Format::Sgf : Format::Ggf));
        else
            text = (style == 2 ? tag : "") + moveText(Game(), moves, 0) + anyOf({"", " *", " 1-0"});
        return surroundings() + text + '\n' + surroundings();
    }

    // Loses or gains a bracket or a word. What is left can still be read in only one way.
    QByteArray damaged(QByteArray text) {
        QList<qsizetype> places;
        const bool loses = below(2) == 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (QByteArray(loses ? "})" : " \n").contains(text[at]))
                places << at;
        }
        if (places.isEmpty())
            return text;
        const qsizetype at = places[static_cast<qsizetype>(below(places.size()))];
        return loses ? text.remove(at, 1)
                     : text.insert(at, anyOf({" {", " }", " )", " oops", " x9"}));
    }

private:
    std::size_t below(std::size_t end) { return random_() % end; }
    QByteArray anyOf(std::initializer_list<const char*> texts) {
        return texts.begin()[below(texts.size())];
    }
    static QByteArray nameOfAll(const Moves& moves) {
        return QByteArray::fromStdString(writeTranscript(moves));
    }

    QByteArray surroundings() {
        QByteArray text;
        while (below(2) == 0) {
            text +=
                anyOf({"Sent from my phone", "Black: Ada", "White: علی", "", "Round: 3", "-----",
                       "What a game (I think)!", "نظرت چیست؟", "https://example.org/a?b=12",
                       "I should have taken a1 at once", "Date: 2026-01-02", "see you :)"}) +
                '\n';
        }
        return text;
    }

    QByteArray comment() {
        if (below(4) == 0)
            return "; " + anyOf({"a note", "or d6 (or f6", "{a}", "{ and ("}) + '\n';
        return '{' +
               anyOf({"oops :(", "good :)", "a) d6 b) f6", "+2.5\n[%clk 0:01:00]", "; $1", "",
                      "عالی", "1. f5\n\n1-0", "(;B[f5])"}) +
               '}';
    }

    QByteArray moveText(Game game, const Moves& moves, int depth) {
        QByteArray text;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (index % 2 == 0 && depth == 0)
                text += QByteArray::number(index / 2 + 1) + anyOf({". ", "."});
            text += nameOfAll({moves[index]}) + anyOf({"", "", "", "", "!", "?!", " $1", " $14"});
            if (below(5) == 0)
                text += ' ' + comment();
            if (depth < 3 && below(8) == 0) {
                Moves side = test::randomGame(random_, game);
                side.resize(std::min(side.size(), 1 + below(4)));
                text += " (" + moveText(game, side, depth + 1) + ')';
            }
            game.play(moves[index]);
            if (game.followsPass())
                text += anyOf({"", " --", " pass", " PS"});
            text += anyOf({" ", " ", " ", "\n"});
        }
        return text;
    }

    std::mt19937_64 random_;
};

void row(const char* name, const QByteArray& text, const char* games, const char* notes = "") {
    QTest::newRow(name) << text << games << notes;
}

// With a tag, and without.
void pgn(const QByteArray& text, const char* games, const char* notes = "") {
    row("PGN " + text, "[Event \"a\"] " + text, games, notes);
    row("no tags " + text, text, games, notes);
}

void addPgnRows() {
    pgn("1. f5 {oops :( } d6 2. c3 d3", "f5d6c3d3");
    pgn("1. f5 $1 d6 ; a note (\n2. c3 {good :)} d3 {a) d6 b) f6} *", "f5d6c3d3");
    pgn("1. f5 d6 (1... f6 2. e6 (2. d3) f4) 2. c3", "f5d6c3");
    pgn("1. f5 d6\n(1... f6)\n2. c3", "f5d6c3");
    pgn("1. f5 {long\n[%clk 0:01:00]} d6", "f5d6");
    pgn("{intro} 1.f5!? d6 +/- 2.c3", "f5d6c3");
    pgn("1. f5 {x} d6 1-0\n1. d3 {y} 0-1 1. c4", "f5d6|d3|c4");
    pgn("1. f5 {x} d6\nSent from my phone\n2. c3", "f5d6c3",
        "f:2: \"Sent from my phone\" was passed over as text");
    pgn("1. f5 d6 (a fine move) 2. c3", "f5d6c3",
        "f:1: a side line is kept as a comment: \"a\" is not a square from A1 to H8");
    pgn("1. f5 {oops\nd6 2. c3", "f:1: \"{\" is never closed");
    pgn("1. f5 {oops d6 2. c3 {good}", "f:1: \"{\" is never closed");
    pgn("1. f5 d6 (1... f6\n2. c3", "f:1: \"(\" is never closed");
    pgn("1. f5 {x} d6 1... f6) 2. c3", "f:1: \")\" closes nothing");
    pgn("1. f5 {x}; d6", "f:1: \"; d6\" could be moves or a comment; use braces for a comment");
    row("an open comment spares the next game", tag + "1. f5 {oops\n\n" + tag + "1. d3 {x} c3",
        "f:3: \"{\" is never closed|d3c3");
    row("tags with no moves", tag + tag + "1. f5", "f:1: the text ends before the game's moves|f5");
    row("Edax's FEN", "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1. d6 c3", "d6c3");
    row("anti PGN", "[Variant \"Anti-Othello\"]\n1. f5",
        "f:2: this is not Othello but \"Anti-Othello\", where the fewest discs win");

    pgn("1) f5 {x} d6 2) c3 +2.5", "f5d6c3");
    pgn("1. f5 {x} ; a lone }\n(; note\n1. d3) d6 ; c3 is the usual reply", "f5d6");
    pgn("1. f5 {x} d6; 2. c3 d3;\n3. c4 f4",
        "f:1: \"; 2. c3 d3;\" could be moves or a comment; use braces for a comment");
    pgn("1. f5 d6 (1... f6 2. c3\nsee you :)", "f:1: move 3 (C3) is not legal for Black",
        "f:1: a side line is kept as a comment: move 3 (C3) is not legal for Black");
    row("a slip among semicolons", "f5;d6;c3;d9;c4", "f:1: \"d9\" is not a square from A1 to H8");
    row("numbers in brackets", "(1) f5 d6 (2) c3\n(1) d3 c3", "f5d6c3|d3c3");
    row("a list of lists", "[[\"f5\",\"d6\"],[\"c3\"]]", "f5d6c3");
    row("a list with comments", "f5d6 {a}\nc4e3 {b}\n{c} f5f6", "f5d6|c4e3|f5f6");
    row("one that could be a game", "f5f6 ; a note\ne6f4 ; another", "f5f6|e6f4",
        "f:2: this line is read as a game of its own, though it could go on with the one "
        "before");
    row("quoted in a mail", "Hi\n> f5d6c3\n> d3c4", "f5d6c3d3c4",
        "f:1: \"Hi\" was passed over as text");
}

void addSgfAndPositionRows() {
    row("braces before SGF", "{Look} (;B[f5])", "f5", "f:1: \"{Look}\" was passed over as text");
    row("many games on a line", QByteArray("1 (;B[f5]) ").repeated(20'000),
        qPrintable(QString("f5|").repeated(20'000).chopped(1)));
    row("words after a position", afterF5 + " O; Page 3\n" + afterF5 + " O; A1 corner", "|");
    row("moves and a score", afterF5 + " O;D6C3 score: 4", "d6c3");
    row("a best move", afterF5 + " O; D6 0", "",
        "f:1: \"D6 0\" is kept as a comment, and not played");
    row("Edax's line", afterF5 + " O;D6C3", "d6c3");
    row("Edax's line with a slip", afterF5 + " O;D6C9",
        "f:1: \"C9\" is not a square from A1 to H8");
    row("OBF's scores", afterF5 + " O; D6:+0; F6:-1;\n", "");
    row("anti GGF",
        "(;GM[Othello]TY[8a]BO[8 " + board + " *]B[f5];)\n(;GM[Othello]TY[s8r20]B[d3];)",
        "f:1: this is not Othello but \"TY[8a]\", where the fewest discs win|d3");
    row("anti GGF of another kind", "(;GM[Othello]TY[s8ra14]B[f5];)",
        "f:1: this is not Othello but \"TY[s8ra14]\", where the fewest discs win");
    row("GGF's size in its type", "(;GM[Othello]TY[10]B[f5];)",
        "f:1: the board's size is \"10\", not 8");
    row("GGF in nodes", "(;GM[Othello];B[f5];W[d6])", "f5d6");
    row("two moves in one property", "(;B[f5][d6])",
        "f:1: a node has two moves; a semicolon is missing");
    row("SGF closed early", "(;B[f5]);W[d6])", "f5|f:1: \"W\" is not a square from A1 to H8");
    row("SGF's side in words", "(;AB[e4][d5][e5][f5]AW[d4]PL[white];W[d6])", "d6");
    row("full-width SGF", "(;B[f5]；Ｗ［ｄ６］)",
        "f:1: \"；Ｗ［ｄ６］\" is not a property, such as B[f5]");
    row("a sentence before SGF", "My game (; look:\n(;B[f5])", "f5",
        "f:1: \"My game (; look:\" was passed over as text");
    row("and on its line", "Look: (;B[f5]) thanks", "f5",
        "f:1: \"Look:\" was passed over as text|f:1: \"thanks\" was passed over as text");
    row("formats in a mix", "(;B[f5])\nd3c3\n" + tag + "1. c4 *\n" + board + " X;E6",
        "f5|d3c3|c4|e6");
}

void addTranscriptRows() {
    row("PS", "d3c3b3b2f5a3a1c1PSe3", "d3c3b3b2f5a3a1c1e3");
    row("pass in a run", "d3c3b3b2f5a3a1c1passe3", "d3c3b3b2f5a3a1c1e3");
    row("a pass that is not due", "f5 PS d6", "f:1: move 2 (pass) is not legal for White");
    row("a numbered line that could open", "1. f5 d6 2. c3 d3\n3. c4", "f5d6c3d3c4");
    row("a line that could go on", "f5d6c3d3\nc4", "f5d6c3d3|c4",
        "f:2: this line is read as a game of its own, though it could go on with the one "
        "before");
    row("a score after the moves", "f5d6 33-31", "f5d6", "f:1: \"33-31\" was passed over as text");
    row("a list with scores", "e6f4 +2\nc4c3d3c5 -4", "e6f4|c4c3d3c5",
        "f:1: \"2\" was passed over as text|f:2: \"4\" was passed over as text");
    row("brackets and semicolons", "(f5, d6)\n(c3; d3)", "f5d6c3d3");
    row("in a sentence", "Look at f5d6c3, please", "f5d6c3",
        "f:1: only the moves were read from \"Look at f5d6c3, please\"");
    row("a remark about a game", "Opening: f5d6\nMoves: f5d6c3", "f5d6c3",
        "f:1: \"Opening: f5d6\" was passed over as text");
    row("moves in a remark", "f5d6\nand then c3 d3",
        "f:2: \"and then c3 d3\" mixes moves with other text; put them on separate lines");
    row("a move for a name", "f5\nWhite: d6",
        "f:2: \"White: d6\" mixes moves with other text; put them on separate lines");
    row("a word among moves", "f5 d6 oops c3", "f:1: \"oops\" is not a square from A1 to H8");
    row("a slip in a column", "f5\nd6\nc9", "f:3: \"c9\" is not a square from A1 to H8");
    row("text alone", "Hello there", "f:1: there is no game here",
        "f:1: \"Hello there\" was passed over as text");
}

void addQuestRows() {
    const QByteArray quest =
        R"({"position": {"moves": [{"m": "f5"}, {"t": 9, "m": "D6"}, {"s": "LOSE:RESIGN"}]}})";
    row("Othello Quest", quest + '\n' + quest, "f5d6|f5d6");
    row("a list of them", "[\n" + QByteArray(quest).replace(",", ",\n") + ',' + quest + ']',
        "f5d6|f5d6");
    row("on one line", '[' + quest + ',' + quest + ']', "f5d6|f5d6");
    row("after a sentence", "My game: " + quest, "f5d6",
        "f:1: \"My game:\" was passed over as text");
    row("cut short", quest.chopped(2),
        "f:1: the JSON is damaged or cut short at \"{\"position\": {\"moves\": [...\"");
    row("another game's", R"({"gtype": "shogi", "position": {"moves": []}})",
        "f:1: this is not Othello but \"shogi\"");
    row("other JSON", R"({"moves": ["f5"]})",
        "f:1: this JSON is not a game of Othello Quest, which has position.moves, or of Egaroucid");
}

} // namespace

class SharedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        QTest::addColumn<QString>("notes");
        addPgnRows();
        addSgfAndPositionRows();
        addTranscriptRows();
        addQuestRows();
    }
    void reads() {
        QFETCH(QByteArray, text);
        const Reading reading(text);
        QTEST(reading.transcripts.join('|'), "games");
        QTEST(reading.notes.join('|'), "notes");
    }

    void keepsNames_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("names");
        const auto named = [](const char* name, const QByteArray& text, const char* names) {
            QTest::newRow(name) << text << names;
        };
        named("Othello Sensei",
              "f5d6\nRound: \nBlack: c4d3\nWhite: علی‌رضا\nYear: 2026\nBlack disks: "
              "40\nWhite "
              "disks: 24\nNotes: a",
              "c4d3/علی‌رضا");
        named("Reversatile",
              "Generated by Reversatile\r\nDate: Sun Jun 10 14:33:24 2018\r\n\r\nMoves: "
              "f5d6\r\n\r\nAda  (B)  3:3  (W)  Zebra-4/6",
              "Ada/Zebra-4/6");
        named("before each game", "Black: A\nWhite: B\nf5d6\nBlack: C\nWhite: D\nd3c3", "A/B|C/D");
        named("after each game", "f5d6\nBlack: A\nWhite: B\nd3c3\nBlack: C\nWhite: D", "A/B|C/D");
        named("in a spreadsheet", "Black:,Ada,,\nWhite:;Bo;;\nf5d6", "Ada/Bo");
        named("on one line", "Black: Ada L   White: Bo\nf5d6", "Ada L/Bo");
        named("only before the second", "f5d6\n\nBlack: C\nWhite: D\nd3c3", "/|C/D");
        named("around a comment", "Black: A\n1. f5 {x} d6\nWhite: B", "A/B");
        named(
            "Othello Quest",
            R"({"players": [{"name": "A"}, {"name": "\u0628"}], "position": {"moves": [{"m": "f5"}]}})",
            "A/ب");
        named("tags on one line",
              "[Black \"A \\\"x\\\"\"]" + QByteArray("[White \"the \"B\" one\"] 1. f5"),
              "A \"x\"/the \"B\" one");
        named("declared Persian",
              "(;PB[\xDA\xE1\xED]CA[windows-1256];B[f5])(;CA[ISO-8859-1]PB[\xDA\xE1\xED])",
              "علي/|Úáí/");
        named("a bracket inside a letter", "(;CA[Shift_JIS]PB[\x95\x5D\x95\x5C]PW[\\]];B[f5])",
              "評表/]");
        named("saved again as UTF-8", "(;CA[windows-1256]PB[علی])", "علی/");
    }
    void keepsNames() {
        QFETCH(QByteArray, text);
        const Reading reading(text);
        QStringList found = reading.faults;
        for (const Record& game : reading.games)
            found << namesOf(game);
        QTEST(found.join('|'), "names");
    }

    void keepsCommentsAndSideLines() {
        QCOMPARE(treeText(Reading("[Black \"A\"]\n{start} 1. f5 $1 {a ] b} d6? (1... {or} f6 ; "
                                  "risky\n(1... f4)) 2. c3 $14")
                              .games.at(0)),
                 "PB[A]C[start];B[f5]TE[1]C[a \\] "
                 "b](;W[d6]BM[1];B[c3]C[$14])(;W[f6]C[orrisky])(;W[f4]))");
        QCOMPARE(
            treeText(Reading("f5\nRound: 3\nYear: 2026\nBlack disks: 40\nNotes: fine").games.at(0)),
            "DT[2026]RE[B+16]RO[3]C[fine];B[f5])");
        QCOMPARE(treeText(Reading(board + " X; F5:+0;").games.at(0)), "GC[F5:+0;])");
    }

    void wthorSaysWhatItLeavesOut() {
        const QByteArray header = QByteArray::fromHex("141a010101000000"
                                                      "0000ea0708000000");
        const QByteArray game =
            (QByteArray(8, 0) + QByteArray::fromHex("3840")).leftJustified(68, 0);
        QCOMPARE(Reading(header + game + game).transcripts.join('|'),
                 "f5d6|f: what follows the 1 games that its header counts is left out");
        QCOMPARE(Reading(header + game.chopped(1) + '!').faults,
                 QStringList("f: game 1: move 3 is not on the board"));
    }

    void notesAreCounted() {
        const Reading reading(QByteArray("some words here\n").repeated(25) + "f5");
        QCOMPARE(reading.notes.size(), 21);
        QCOMPARE(reading.notes.last(), "f: 5 more notes like these are not shown");
    }

    void wrappedGamesKeepAllTheirMoves() {
        Wrapper wrapper(1);
        int refused = 0;
        constexpr int trials = 4000;
        for (int trial = 0; trial < trials; ++trial) {
            const Moves moves = wrapper.game();
            const QByteArray text = wrapper.wrapped(moves);
            const Reading whole(text);
            QVERIFY2(whole.faults.isEmpty() && whole.games.size() == 1 &&
                         whole.games[0].moves == moves,
                     text + whole.transcripts.join('\n').toUtf8());

            const QByteArray damaged = wrapper.damaged(text);
            const Reading reading(damaged);
            refused += reading.faults.isEmpty() ? 0 : 1;
            QVERIFY2(!reading.faults.isEmpty() ||
                         (reading.games.size() == 1 && reading.games[0].moves == moves),
                     damaged + reading.transcripts.join('\n').toUtf8());
        }
        QVERIFY(refused > trials / 10 && refused < trials * 9 / 10);
    }
};

MOHREH_SUITE(SharedGamesTest)
#include "shared_games_test.moc"
