#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

#include <csignal>

using namespace mohreh;

namespace {

struct Result {
    int code;
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
};

Result finish(QProcess& process) {
    process.closeWriteChannel();
    process.waitForFinished(300'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Result run(const QString& arguments, const QString& input = {}) {
    QProcess process;
    process.start(MOHREH_CLI, QProcess::splitCommand(arguments));
    process.write(input.toUtf8());
    return finish(process);
}

bool write(const QString& name, const QString& text) {
    QFile file(name);
    return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0;
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void readsWhatPeopleKeep_data() {
        QTest::addColumn<QString>("output"); // or a part of it
        QTest::addColumn<QString>("message");
        QTest::newRow("othello score shift-jis.sgf") << "4 4\n" << "--encoding";
        QTest::newRow("othello score --encoding shift_jis shift-jis.sgf") << "4 4\n" << "";
        QTest::newRow("othello score --encoding klingon shift-jis.sgf") << "" << "an encoding";
        QTest::newRow("othello convert --to pgn windows-1256.pgn") << "2. c3 d3" << "--encoding";
        QTest::newRow("othello convert --to pgn --encoding cp1256 windows-1256.pgn")
            << "[White \"دوم\"]" << "";
        QTest::newRow("othello score opening-list.txt") << "3 3\n6 3\n6 9\n" << "";
        QTest::newRow("othello convert --to sgf opening-list.txt") << "GN[Diagonal]" << "";
        QTest::newRow("othello score egaroucid.json") << "5 2\n" << "";
        QTest::newRow("othello score score-sheet.txt") << "30 34\n" << "";
        QTest::newRow("othello review --depth 2 --to pgn score-sheet.txt") << " loses " << "";
        QTest::newRow("othello score .") << "5 2\n3 3\n6 3\n6 9\n30 34\n4 4\n4 4\n"
                                         << "codingame.json:";
        QTest::newRow("wall solve wall-with-header.txt") << "score 342," << "read as the size";
        QTest::newRow("wall solve codingame.json") << "score 81," << "passed over";
        QTest::newRow("check othello --cases 1 --unconfined --submissions code-page-720.zip")
            << "/main.py" << "--encoding";
        QTest::newRow(
            "check othello --cases 1 --unconfined --submissions code-page-720.zip --encoding cp720")
            << "دانش آموز دوم/main.py" << "";
    }
    void readsWhatPeopleKeep() {
        QFETCH(QString, output);
        QFETCH(QString, message);
        QProcess process;
        process.setWorkingDirectory(MOHREH_TESTS "/samples/input");
        process.start(MOHREH_CLI, QProcess::splitCommand(QString(QTest::currentDataTag())));
        const Result result = finish(process);
        QVERIFY2(result.output.contains(output), qPrintable(result.output));
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        QVERIFY2(!message.isEmpty() || !result.errors.contains(":1:"), qPrintable(result.errors));
    }

    void aPackHasAnEncodingOfItsOwn() {
        test::writeFile("old/1.in", "f5 \xC4\xE0");
        test::writeFile("old/1.out", "4 1");
        const auto errorsWith = [](const QString& options) {
            return run("check custom --pack old " + options +
                       " -- \"" MOHREH_CLI "\" othello score")
                .errors;
        };
        QVERIFY(errorsWith("").contains("marks depend on its encoding"));
        QVERIFY(errorsWith("--encoding cp866").contains("\"f5 ─р\" was read in"));
        QVERIFY(
            errorsWith("--encoding cp866 --pack-encoding cp1251").contains("\"f5 Да\" was read"));
    }

    void aVariantComesFromStandardInput() {
        QVERIFY(write("v.variant", run("wall variant --seed 1").output));
        const Result piped = run("wall variant -", test::contentsOf("v.variant"));
        QVERIFY(piped.output.startsWith("A "));
        QCOMPARE(piped.output, run("wall variant v.variant").output);
    }

    void prints_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        QTest::newRow("othello score") << "3\nD3 E3 F5\n" << "6 1\n";
        QTest::newRow("othello score -") << "4\nF5 F4 C3 C4\n" << "4 4\n";
        QTest::newRow("othello score --json") << "f5" << "{\"dark\":4,\"light\":1}\n";
        QTest::newRow("othello score --") << "d3c3b3b2f5a3a1c1PSe3" << "6 7\n";
        QTest::newRow("othello perft 8") << "" << "390216\n";
        QTest::newRow("othello convert --to judge") << "(;GM[2];B[fe];W[df])" << "2\nF5 D6\n";
        QTest::newRow("othello convert --to transcript") << "2\nF5 D6\n" << "f5d6\n";
        QTest::newRow("othello engine --protocol gtp")
            << QString("1 name\r\n\x01\nx") + QChar(0) + "\nquit\nname\n"
            << "=1 Mohreh\n\n? unknown command\n\n= \n\n";
        QTest::newRow("othello engine --protocol nboard") << "ping 4" << "pong 4\n";
        QTest::newRow("chess run") << "add P white 9 9\nis_mate black\nremove 10 10\n"
                                   << "True\ninvalid query\n";
        QTest::newRow("wall answers") << "" << "A 4080\nB 8914\nC 6480\n";
        QTest::newRow("wall answers --delta ۱۰۰۰") << "" << "A 877\nB 914\nC 480\n";
        QTest::newRow("wall make --size 2 --colors 12") << "" << "5 6\n9 10\n";
        QTest::newRow("wall robot a --json") << ""
                                             << "{\"answer\":4080,\"score\":\"2500\",\"status_"
                                                "sum\":\"3293533319877\",\"steps\":2500}\n";
        // The C++ standard fixes this generator: with the seed 5489 it starts 14514284786278117030,
        // 4620546740167642908, 13109570281517897720, 17462938647148434322.
        QTest::newRow("wall make --size 2 --colors 1000 --seed 5489") << "" << "720 322\n30 908\n";
    }
    void prints() {
        QFETCH(QString, input);
        const Result result = run(QTest::currentDataTag(), input);
        QCOMPARE(result.errors, "");
        QTEST(result.output, "output");
        QCOMPARE(result.code, 0);
    }

    void refuses_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("message");
        QTest::newRow("othello score")
            << "3\nD3 E3 A1" << "<stdin>:2: move 3 (A1) is not legal for Black\n";
        QTest::newRow("othello score nowhere.txt") << "" << "nowhere.txt: cannot be read: ";
        QTest::newRow("chess run .") << "" << ".: this is a folder";
        QTest::newRow("othello convert") << "f5" << "mohreh-cli othello convert: --to must be";
        QTest::newRow("othello convert --to judge")
            << "(;AB[aa])" << "<stdin>: game 1: the game starts from a position";
        QTest::newRow("othello engine") << "" << "mohreh-cli othello engine: --protocol must be";
        QTest::newRow("othello perft") << "" << "mohreh-cli othello perft: DEPTH must be given";
        QTest::newRow("chess run") << "\njump 1 1" << "<stdin>:2: \"jump\" is not an operation";
        QTest::newRow("chess run -") << "add Q white 1 1" << "<stdin>:1: \"Q\" is not a sort";
        QTest::newRow("wall robot X")
            << "" << "mohreh-cli wall robot: the part must be a or b, not \"X\"";
        QTest::newRow("wall solve") << "12\n.2" << "<stdin>:1: the brick in column 0 is above";
        QTest::newRow("wall solve --time nan")
            << "1" << "mohreh-cli wall solve: --time must be a number";
        QTest::newRow("wall solve --rules chess")
            << "1" << "mohreh-cli wall solve: --rules must be one of";
        QTest::newRow("wall robot b --size 4097")
            << "" << "mohreh-cli wall robot: --size must be a whole number from 1 to 4096";
        QTest::newRow("wall answers --delta 0") << "" << "mohreh-cli wall answers: --delta must be";
        QTest::newRow("wall make --bogus") << "" << "mohreh-cli wall make: Unknown option";
        QTest::newRow("check go -- true") << "" << "mohreh-cli check: PROBLEM must be";
        QTest::newRow("check chess") << "" << "mohreh-cli check: give one of";
        QTest::newRow("check chess -- no-such-program")
            << "" << "mohreh-cli check: no-such-program is not on the PATH";
        QTest::newRow("wall paint") << "" << "mohreh-cli: \"paint\" is not a command";
    }
    void refuses() {
        QFETCH(QString, input);
        QFETCH(QString, message);
        const Result result = run(QTest::currentDataTag(), input);
        QCOMPARE(result.errors.left(message.size()), message);
        QCOMPARE(result.output, "");
        QCOMPARE(result.code, 2);
    }

    void everyCommandHasHelpWithAnExample() {
        QVERIFY(run("--version").output.startsWith("mohreh-cli "));
        const QStringList lines = run("--help").output.split("\n\n").value(1).split('\n');
        QCOMPARE(lines.size(), 16);
        for (const QString& line : lines) {
            const QString command = line.trimmed().section("  ", 0, 0);
            QVERIFY2(run(command + " --help").output.section("Example:", 1).contains(command),
                     qPrintable(line));
        }
    }

    void aSolutionReplaysToItsScore() {
        QVERIFY(write("دیوار.txt", run("wall make --size 5 --colors 3 --seed 1").output));
        for (const QString rules : {"olympiad", "samegame"}) {
            const Result solved = run("wall solve دیوار.txt --json --memory 8 --rules " + rules);
            QCOMPARE(solved.json()["optimal"], true);
            QCOMPARE(solved.json()["bound"], solved.json()["score"]);
            QCOMPARE(solved.json()["file"], "دیوار.txt");
            QCOMPARE(run("wall replay دیوار.txt - --rules " + rules, solved.output).output.toInt(),
                     solved.json()["score"].toInt());
        }
        QCOMPARE(run("wall replay دیوار.txt -", "\n{\"moves\": [[9, 9]]}").errors,
                 "<stdin>:2: move 1 is not legal: row 9, column 9 holds no brick\n");
    }

    void aWallMayHaveAnyShape() {
        const QStringList rows =
            run("wall make --size 9x4 --colors 3 --seed 1").output.trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows.first().split(' ').size(), 9);
        for (const QString size : {"9x", "x4", "0x4", "9x4x2"})
            QCOMPARE(run("wall make --colors 3 --seed 1 --size " + size).code, 2);
    }

    void aSearchStartsFromTheLinesThatAreKnown() {
        for (const QString seed : {"1", "2"})
            QVERIFY(
                write(seed + ".wall", run("wall make --size 12 --colors 4 --seed " + seed).output));
        const QString solve = "wall solve --json --threads 1 --rules samegame ";
        const Result earlier = run(solve + "1.wall 2.wall --nodes 300000");
        QVERIFY(write("earlier.jsonl", earlier.output));
        const QJsonObject second = Result{0, earlier.output.section('\n', 1), {}}.json();
        const int score = second["score"].toInt();
        QVERIFY(run(solve + "2.wall --nodes 1").json()["score"].toInt() < score);
        QCOMPARE(run(solve + "2.wall --nodes 1 --from earlier.jsonl").json()["score"], score);
        QCOMPARE(run("wall replay 2.wall earlier.jsonl").output.toInt(), score);

        QString pairs;
        QString turned;
        for (const auto move : second["moves"].toArray()) {
            const QJsonArray cell = move.toArray();
            pairs += QString("%1 %2\n").arg(cell[0].toInt()).arg(cell[1].toInt());
            turned += QString("%1,%2 ").arg(cell[1].toInt()).arg(cell[0].toInt());
        }
        QVERIFY(write("saved.wall", "mohreh-wall 1\nrules samegame\nwall\n" +
                                        test::contentsOf("2.wall") + "moves\n" + pairs));
        QCOMPARE(run(solve + "saved.wall --nodes 1").json()["score"], score);
        for (const QString& solution : {pairs, turned, QString(test::contentsOf("saved.wall"))})
            QCOMPARE(run("wall replay 2.wall - --rules samegame", solution).output.toInt(), score);
        const Result report =
            run("wall solve --rules samegame --nodes 1 1.wall 2.wall --from earlier.jsonl");
        QCOMPARE(run("wall replay 2.wall - --rules samegame", report.output).output.toInt(), score);

        QVERIFY(write("2.wall", test::contentsOf("1.wall")));
        const Result stale = run(solve + "2.wall --nodes 1 --from earlier.jsonl");
        QCOMPARE(stale.code, 0);
        QVERIFY(stale.errors.startsWith("earlier.jsonl:2: move ") &&
                stale.errors.contains("left out"));
    }

    void thePublishedSolutionReplays() {
        MOHREH_NEED_DATA();
        const QString replay =
            R"(wall replay --rules samegame "%1/10.txt" "%1/published-solution-10.txt")";
        QCOMPARE(run(replay.arg(test::dataPath("wall/samegame-standard"))).output, "3215\n");
    }

    void othelloSearchesNameMovesPassesAndEnds() {
        const QString rest(61, 'O');
        const auto best = [](const QString& position) {
            const QJsonObject found = run("othello solve --json", position).json();
            return found["move"].toString("none") + ' ' +
                   QString::number(found["score"].toDouble());
        };
        QCOMPARE(best("-OX" + rest + " X;"), "A1 -58");
        QCOMPARE(best("-OX" + rest + " O;"), "pass 58");
        QCOMPARE(best("e6f4e3f6g5d6e7f5c5"), "none -64");

        const QJsonObject found = run("othello analyze --depth 3 --json", "f5").json();
        QCOMPARE(found["depth"], 3);
        QCOMPARE(found["exact"], false);
        QCOMPARE(found["moves"].toArray().size(), 3);
        QCOMPARE(found["moves"][0]["score"], found["score"]);
        const QJsonArray moves =
            run("othello review --depth 2 --json", "e6f4e3f6g5d6e7f5c5").json()["moves"].toArray();
        QCOMPARE(moves.size(), 9);
        QVERIFY(moves[7]["loss"].toDouble() > 20 && moves[7]["best"] != "F5");
        QVERIFY(moves[7]["reasons"].isArray() && moves[8]["reasons"].isUndefined());
        const QJsonValue reason =
            run("othello review --json", "f5d6c6").json()["moves"].toArray().at(2)["reasons"][0];
        QVERIFY(reason["kind"].isString() && reason["text"].toString().startsWith("It"));
        QCOMPARE(reason["squares"][0].toString().size(), 2);
    }

    void wldTellsOnlyTheOutcome() {
        const QString rest(61, 'O');
        const QString drawn = "-OX" + QString(29, 'X') + QString(32, 'O') + " X;";
        for (const auto& [position, score, words] :
             {std::tuple("-OX" + rest + " X;", -1, "A1 loss, exact"),
              {"-OX" + rest + " O;", 1, "pass win, exact"},
              {drawn, 0, "A1 draw, exact"},
              {"e6f4e3f6g5d6e7f5c5", -1, "the game is over, loss"}}) {
            const QJsonObject found = run("othello solve --wld --json", position).json();
            QCOMPARE(found["score"], score);
            QCOMPARE(found["certainty"], 100);
            QVERIFY2(run("othello solve --wld", position).output.startsWith(words), words);
        }
        QVERIFY(run("othello analyze --depth 2 --json", "f5").json()["certainty"].isNull());
    }

    void theBookIsPrintedAndUsed() {
        const QJsonObject known = run("othello book --json", "f5").json();
        const QJsonArray moves = known["moves"].toArray();
        QVERIFY(known["name"].isNull());
        QCOMPARE(moves.size(), 3);
        QCOMPARE(run("othello book --json", "c4e3f6e6f5").json()["name"], "Tiger");
        QCOMPARE(run("othello book --json", "e6f4e3f6g5d6e7f5c5").json()["moves"], QJsonArray());
        QCOMPARE(run("othello book --json", "f5d6c3").json()["opening"], "Perpendicular");
        QVERIFY(run("othello book", "f5f6").output.startsWith("Diagonal opening\n  "));

        QCOMPARE(run("othello analyze --depth 1 --json", "f5").json()["book"], moves);
        const QString last = moves[2]["move"].toString();
        const auto reviewed = [&](const QString& options) {
            return run("othello review --depth 1 --json" + options, "f5" + last)
                .json()["moves"]
                .toArray()
                .at(1)
                .toObject();
        };
        QCOMPARE(reviewed("")["book"], true);
        QCOMPARE(reviewed("")["score"], moves[2]["score"]);
        QCOMPARE(reviewed(" --no-book")["book"], false);

        const QString engine = "othello engine --protocol nboard --depth 1";
        for (const QString options : {"", " --book", " --level 9"})
            QCOMPARE(run(engine + options, "hint 1").output.startsWith("book "),
                     !options.isEmpty());
    }

    void checkAcceptsOurOwnCommandsAndShrinksAFailure() {
        QCOMPARE(
            run("check chess --cases 60 --json -- \"" MOHREH_CLI "\" chess run").output,
            "{\"cases\":60,\"faults\":[],\"passed\":60,\"total\":60,\"verdict\":\"accepted\"}\n");
        const Result result =
            run("check othello --time-limit 30 --json -- \"" MOHREH_CLI "\" --version");
        QVERIFY2(result.code == 1, qPrintable(result.errors));
        QCOMPARE(result.json()["verdict"], "wrong-answer");
        QVERIFY(result.json()["input"].toString().startsWith("1\n"));
        QCOMPARE(result.json()["expected"], "4 1\n");
        QCOMPARE(run("check wall-b --cases 5 --export-pack pack").code, 0);
        QCOMPARE(run("check wall-b --pack pack").output, "accepted: 5 cases passed\n");
        QVERIFY(write("pack/in/input6.bak", "1 1"));
        QCOMPARE(run("check wall-b --pack pack").errors,
                 "These files belong to no case of the pack: in/input6.bak\n");
    }

    void aClearableDealEarnsTheBonus() {
        for (int seed = 0; seed < 8; ++seed) {
            const QString deal =
                run(QString("wall make --size 5 --colors 4 --clearable --seed %1").arg(seed))
                    .output;
            QVERIFY(
                run("wall solve --rules samegame --json", deal.toUtf8()).json()["score"].toInt() >=
                1000);
        }
        QCOMPARE(run("wall make --size 1 --colors 4 --clearable").code, 2);
    }

    void aWrongAnswerDoesNotGiveTheRightOneAway() {
        for (const QString task :
             {"--answer 8734", "--answer 8734 --json", "-- echo 8734", "--json -- echo 8734"}) {
            const Result result = run("check wall-b " + task);
            QCOMPARE(result.code, 1);
            QVERIFY(result.output.contains("32-bit") &&
                    !(result.output + result.errors).contains("8914"));
            QVERIFY(run("check wall-b --reveal " + task).output.contains("8914"));
        }
        QCOMPARE(run("check wall-a --answer 877 --delta 1000").code, 0);
        QCOMPARE(run("check wall-a --answer many").code, 2);
    }

    void aVariantIsCheckedAgainst() {
        QVERIFY(write("class.variant", run("wall variant --seed 7").output.toUtf8()));
        const QStringList key = run("wall variant class.variant").output.simplified().split(' ');
        QCOMPARE(key.size(), 6);
        for (int part = 0; part < 6; part += 2) {
            const QString task = "check wall-" + key[part] + " --answer " + key[part + 1];
            QCOMPARE(run(task + " --variant class.variant").code, 0);
            QCOMPARE(run(task).code, 1);
        }
    }

    void otherPeoplesWallsGetTheirOwnScores() {
        QCOMPARE(run("wall solve --json", "[[1,1,2],[3,1,2],[3,3,2]]").json()["score"], 81);
        QCOMPARE(run("wall solve --json", "3\t\t3\n1\t1\t2\n1\t1\t2\n3\t1\t3\n").json()["score"],
                 197);
    }

    void aNoteIsNoFailure() {
        QVERIFY(write("my game.txt", "Hello there\nf5d6\n"));
        const Result result = run("othello score " +
                                  QUrl::fromLocalFile(folder_.filePath("my game.txt")).toEncoded());
        QCOMPARE(result.output, "3 3\n");
        QVERIFY2(result.errors.endsWith("my game.txt:1: \"Hello there\" was passed over as text\n"),
                 qPrintable(result.errors));
        QCOMPARE(result.code, 0);
    }

    void aTableGetsItsMarkOnlyInAFile() {
        if (QStandardPaths::findExecutable("g++").isEmpty())
            QSKIP("g++ is not installed");
        test::writeFile("class/علی.cpp", "nonsense");
        const Result result = run("check othello --unconfined --submissions class --csv marks.csv");
        QCOMPARE(result.output,
                 "file,verdict,cases,passed,total,mark,mistakes,note\r\n"
                 "\"علی.cpp\",compile-error,0,0,200,0,\"\",\"علی.cpp does not compile\"\r\n");
        QCOMPARE(test::contentsOf("marks.csv"), "\xEF\xBB\xBF" + result.output.toUtf8());
    }

    void oneBadGameDoesNotStopTheOthers() {
        const Result result = run("othello score", "f5d6\nf5f5\nd3\n");
        QCOMPARE(result.output, "3 3\n4 1\n");
        QCOMPARE(result.errors, "<stdin>:2: move 2 (F5) is not legal for White\n");
        QCOMPARE(result.code, 2);
    }

    void oneBadFileDoesNotStopTheOthers() {
        QVERIFY(write("good.txt", "11\n11\n"));
        const Result result = run("wall solve missing.txt good.txt --json");
        QCOMPARE(result.json()["score"], 64);
        QCOMPARE(result.code, 2);
    }

    void aScriptIsAnsweredLineByLine() {
        QProcess process;
        process.start(MOHREH_CLI, {"chess", "run"});
        process.write("is_mate white\n");
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(finish(process).output, "False\n");
    }

    void anInterruptedSearchPrintsItsBestLine() {
#ifdef Q_OS_LINUX
        QVERIFY(write("long.txt", run("wall make --size 15 --colors 5 --seed 1").output));
        QProcess process;
        process.start(MOHREH_CLI, {"wall", "solve", "long.txt", "--json"});
        // It catches the signal from the start of its search.
        const auto catchesInterrupt = [status =
                                           QString("/proc/%1/status").arg(process.processId())] {
            const QString mask = QString(test::contentsOf(status)).section("SigCgt:\t", 1).left(16);
            return (mask.toULongLong(nullptr, 16) >> (SIGINT - 1) & 1) != 0;
        };
        QVERIFY(process.waitForStarted() && QTest::qWaitFor(catchesInterrupt, 60'000));
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Result result = finish(process);
        QCOMPARE(result.code, 130);
        QCOMPARE(result.json()["optimal"], false);
        QCOMPARE(run("wall replay long.txt -", result.output).output.toInt(),
                 result.json()["score"].toInt());
#else
        QSKIP("this test watches a process through /proc");
#endif
    }
};

MOHREH_SUITE(CliTest)
#include "cli_test.moc"
