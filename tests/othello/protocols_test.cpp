#include "othello/formats/ggf.h"
#include "othello/formats/transcript.h"
#include "othello/protocols/gtp.h"
#include "othello/protocols/nboard.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

ProtocolPlayer player() {
    return {Searcher({1, 1 << 16}), 2, {}, {}, std::mt19937_64(), "1.2"};
}

// All but the lines that only report on a search.
QString nboardSays(const QStringList& lines,
                   const QString& kinds = "===|pong|status Error|learned|set") {
    ProtocolPlayer engine = player();
    QStringList said;
    {
        NBoard nboard(engine,
                      [&](const std::string& line) { said << QString::fromStdString(line); });
        for (const QString& line : lines)
            nboard.take(line.toStdString());
    }
    return said.filter(QRegularExpression("^(" + kinds + ")")).join('|');
}

// Dark has no move after it.
const Moves beforePass = movesIn({1, "d3c3b3b2f5a3a1c1"});

} // namespace

class ProtocolsTest : public QObject {
    Q_OBJECT

private slots:
    void gtpAnswersAndCarriesOn() {
        ProtocolPlayer engine = player();
        Gtp gtp(engine);
        for (const auto& [line, answer] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"7 protocol_version", "=7 2"},
                 {"list_games", "= Othello"},
                 {"known_command genmove", "= true"},
                 {"set_game Go", "? unsupported game"},
                 {"boardsize 19", "? unacceptable size"},
                 {"boardsize", "? syntax error"},
                 {"3 dance", "?3 unknown command"},
                 {"12", "?12 unknown command"},
                 {"play purple f5", "? syntax error"},
                 {"play b z9", "? syntax error"},
                 {"play b a1", "? illegal move"},
                 {"play w f5", "? illegal move"},
                 {"play b pass", "? illegal move"},
                 {"undo", "? cannot undo"},
                 {"PLAY Black F5 # a comment", "= "},
                 {"genmove b", "? it is the other side's turn"},
                 {"final_score", "? cannot score"},
                 {"undo", "= "},
                 {"time_settings 60 0 0", "= "},
                 {"komi nan", "? syntax error"}})
            QCOMPARE(QString::fromStdString(gtp.answer(line)), answer + QString("\n\n"));
        QCOMPARE(gtp.answer(" # nothing"), "");
        QVERIFY(!gtp.hasQuit());
        QCOMPARE(gtp.answer("quit"), "= \n\n");
        QVERIFY(gtp.hasQuit());
    }

    void gtpPlaysAWholeGameWithPasses() {
        ProtocolPlayer engine = player();
        Gtp gtp(engine);
        Game game;
        const auto colour = [&] {
            return std::string(game.sideToMove() == Side::Dark ? " b " : " w ");
        };
        for (const Square move : beforePass) {
            QCOMPARE(gtp.answer("play" + colour() + nameOf(move)), "= \n\n");
            game.play(move);
        }
        QCOMPARE(gtp.answer("genmove black"), "= pass\n\n");
        while (!game.isOver())
            QVERIFY(game.play(squareNamed(gtp.answer("genmove" + colour()).substr(2, 2)).value()));
        QCOMPARE(gtp.answer("final_score"), "= " + resultFor(game.darksFinalLead()) + "\n\n");
    }

    void nboardAnswersAndCarriesOn() {
        QCOMPARE(nboardSays({"nboard 2", "dance", "set contempt 1", "set depth x", "set game (;",
                             "move a1", "move PA", "learn", "ping 3"}),
                 "set myname Mohreh|status Error: \"x\" is not a number from 1 up|status Error: "
                 "the text ends in the middle of the game|"
                 "status Error: \"a1\" is not a legal move|status Error: \"PA\" is not a legal "
                 "move|learned|pong 3");
        QCOMPARE(nboardSays({"move F5/0.5/1", "hint 2"}, "search [DF][46]").count("search"), 2);
        QCOMPARE(nboardSays({"move F5", "analyze"}, "analysis [01] ").count("analysis"), 2);
    }

    // Dark wins this game by a wipe-out, which is certain from its eighth move.
    void nboardAnalysesFromDarksSide() {
        const QString game =
            QString::fromStdString(writeGgf({{}, movesIn({1, "e6f4e3f6g5d6e7f5c5"})}));
        QCOMPARE(nboardSays({"set game " + game.trimmed(), "analyze"}, "analysis [89] "),
                 "analysis 9 64.00|analysis 8 64.00");
    }

    void nboardPassesAloudAndGoDoesNotMove() {
        const QString game =
            "set game " + QString::fromStdString(writeGgf({{}, beforePass})).trimmed();
        const QStringList said = nboardSays({game, "go", "go", "move PA", "go"}).split('|');
        QCOMPARE(said.size(), 3);
        QVERIFY(said[0].startsWith("=== PA/") && said[1].startsWith("=== PA/"));
        QVERIFY(Game(beforePass).play(squareNamed(said[2].mid(4, 2).toStdString()).value()));
    }
};

MOHREH_SUITE(ProtocolsTest)
#include "protocols_test.moc"
