// The small inputs in cases/, through the command line.
#include "judge/programs.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QProcess>

using namespace mohreh::test;

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        MOHREH_NEED_PYTHON();
        MOHREH_NEED_TOOL("g++");
    }

    void cases_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("notSaid");
        const auto row = [](const char* folder, const QString& command, int code, const char* said,
                            const char* notSaid = "mohreh-cli") {
            QTest::newRow(qPrintable(folder + (": " + command)))
                << QString(folder) << code << QString(said) << QString(notSaid);
        };
        const QString checked = "custom --pack tests --checker checker.py ";
        const char* accepted = R"("verdict":"accepted")";
        const char* wrong = R"("verdict":"wrong-answer")";
        row("cms-checker", checked + "-- wrong.py", 2, "--checker-style", "verdict");
        row("cms-checker", checked + "--checker-style cms -- wrong.py", 1, wrong);
        row("cms-checker", checked + "--checker-style cms -- right.py", 0, accepted);
        row("kattis-checker", checked + "-- right.py", 2, "--checker-style", "verdict");
        row("kattis-checker", checked + "--checker-style kattis -- wrong.py", 1, wrong);
        row("kattis-checker", checked + "--checker-style kattis -- right.py", 0, accepted);
        row("polygon", "custom --pack . -- right.py", 0, R"("passed":1,"total":1)");
        row("kattis", "custom --pack . --submissions class", 1, R"("mark":20,)");
        row("tps", "custom --pack . -- solution/right.cpp", 0, accepted);
        row("with-venv", "othello --cases 20 --submissions .", 0, R"("mark":100,)", "util.py");
        row(".", "othello --cases 20 -- othello_uses_files.cpp", 1,
            "reads input.txt and writes output.txt");
        row(".", "othello --cases 20 -- othello_short_scan.cpp", 1, wrong, "mistake");
        row(".", "othello --cases 20 -- othello_skips_move.cpp", 1, "then drops the next move",
            "forgets");
        const QString module = "chess --cases 20 --python-module ";
        row(".", module + "chess_shared_state.py", 1, "two boards share their state");
        row(".", module + "chess_returns_none.py", 1, "is_mate gives None, not False");
        row(".", module + "chess_own_king.py", 1, "is_mate is True, though no enemy pawn",
            "other king");
    }
    void cases() {
        QFETCH(QString, folder);
        QFETCH(int, code);
        QFETCH(QString, said);
        QFETCH(QString, notSaid);
        QStringList arguments{"check", "--json"};
        if (!canConfine())
            arguments << "--unconfined";
        QProcess cli;
        cli.setWorkingDirectory(MOHREH_TESTS "/judge/cases/" + folder);
        cli.setProcessChannelMode(QProcess::MergedChannels);
        cli.start(MOHREH_CLI, arguments + QString(QTest::currentDataTag()).split(' ').mid(1));
        QVERIFY(cli.waitForFinished(600'000));
        const QByteArray output = cli.readAll();
        QVERIFY2(cli.exitCode() == code && output.contains(said.toUtf8()) &&
                     !output.contains(notSaid.toUtf8()),
                 output);
    }
};

MOHREH_SUITE(CasesTest)
#include "cases_test.moc"
