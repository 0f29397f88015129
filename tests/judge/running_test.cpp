#include "judge/programs.h"
#include "support/suite.h"

#include <QProcess>
#include <QScopeGuard>

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

namespace {

// Each prints the first sample's answer, once it has done what `BODY` stands for.
const QByteArray inC = "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                       "int deep(int n) { volatile char frame[200]; frame[0] = 1;\n"
                       "    return n == 0 ? 0 : deep(n - 1) + frame[0]; }\n"
                       "int main(int count, char** words) { BODY\n"
                       "    printf(\"%d 1\\n\", (int)sqrt(35 + count)); }\n";
const QByteArray inJava = "// class Old\npublic class Reversi { static class Pair {}\n"
                          "    static Object kept;\n"
                          "    static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }\n"
                          "    public static void main(String[] words) { BODY\n"
                          "        System.out.println(\"6 1\"); } }\n";

QByteArray with(QByteArray source, const char* body) {
    return source.replace("BODY", body);
}

bool isRunning(const QString& process) {
    return !QFile::symLinkTarget("/proc/" + process + "/exe").isEmpty();
}

} // namespace

// Languages, limits, and the ends of processes.
class RunningTest : public QObject {
    Q_OBJECT
    Programs programs_;
    const Task oneCase_ = settingsFor(ProblemKind::Othello, 1);

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void languages_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("only c.c") << with(inC, "int* all = malloc(4);");
        QTest::newRow("void.c") << QByteArray("#include <stdio.h>\nvoid main() { puts(\"6 1\"); }");
        QTest::newRow("judged.cpp") << with(inC, "\n#ifndef ONLINE_JUDGE\nabort();\n#endif\n");
        QTest::newRow("22 MB of stack.cc") << with(inC, "if (deep(110000) != 110000) abort();");
        QTest::newRow("old.cpp") << QByteArray(
            "#include <iostream>\nusing namespace std;\nint size = 6;\n"
            "int main() { cout << size << \" 1\"; }");
        QTest::newRow("pauses.c") << with(inC, "puts(\"6 1\"); fflush(stdout); "
                                               "system(\"pause\"); return 0;");
        QTest::newRow("-راه حل.txt") << with(inC, "");
        QTest::newRow("solution") << QByteArray("n = int(input())\nprint(2 * n, 1)");
        QTest::newRow("exits.py") << QByteArray("import sys, math\nprint(6, 1)\nexit()");
        QTest::newRow("site packages.py")
            << QByteArray("import sys, json\nprint(6, int('site' in sys.modules))");
        QTest::newRow("random.py") << QByteArray("import random\nprint(random.randint(6, 6), 1)");
        QTest::newRow("تمرین 1.java") << "\xEF\xBB\xBF" + with(inJava, "deep(300000);");
        QTest::newRow("garbage.JAVA")
            << "package my.work;\n" +
                   with(inJava, "for (int i = 0; i < 600; ++i) kept = new byte[1 << 20];");
    }
    void languages() {
        QFETCH(QByteArray, source);
        if (source.contains("String[]"))
            MOHREH_NEED_TOOL("javac");
        Task settings = oneCase_;
        settings.seconds = 10;
        const Report report = check({programs_.write(QTest::currentDataTag(), source)}, settings);
        QVERIFY2(report.verdict == Verdict::Accepted, qPrintable(allSaidIn(report)));
    }

    void aSourceFindsWhatItIncludes() {
        programs_.write("parts/six.cpp", "#include \"one.h\"\nint six = 6;\n");
        programs_.write("parts/one.h", "#pragma once\n#include \"one.h\"\nint one = 1;\n");
        const QString program =
            programs_.write("whole.cpp", "#include <cstdio>\n#include \"parts/six.cpp\"\n"
                                         "int main() { std::printf(\"%d %d\", six, one); }");
        QCOMPARE(runAlone(program).output, "6 1");
    }

    void aJavaSourceFindsItsOtherClasses() {
        MOHREH_NEED_TOOL("javac");
        programs_.write("java/tools/Six.java",
                        "package tools; public class Six { public static int it = 6; }");
        const QString program = programs_.write(
            "java/Reversi.java", with(inJava, "System.out.print(tools.Six.it + \" \");"));
        QCOMPARE(runAlone(program).output, "6 6 1\n");
    }

    void aPythonThatDoesNotWorkIsPassedOver() {
        const QString suffix = QFileInfo(MOHREH_CLI).fileName().remove("mohreh-cli");
        QDir().mkpath(programs_.path("stand-ins"));
        for (const QString name : {"py", "python", "python3"})
            QVERIFY(QFile::copy(MOHREH_CLI, programs_.path("stand-ins/" + name + suffix)));
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        const QString program = programs_.write("six.py", "print(6)");
        const QByteArray standIns = QFile::encodeName(programs_.path("stand-ins"));
        qputenv("PATH", standIns + QDir::listSeparator().toLatin1() + path);
        QCOMPARE(runAlone(program).output, "6\n");
        qputenv("PATH", standIns);
        QVERIFY_THROWS_EXCEPTION(MissingTool, runAlone(program));
    }

    void aJavaCommandFindsItsClasses() {
        MOHREH_NEED_TOOL("javac");
        const QTemporaryDir folder;
        const auto restore =
            qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        writeFile("Reversi.java",
                  with(inJava, "if (words.length > 0) kept = new byte[900 << 20];"));
        QCOMPARE(QProcess::execute("javac", {"-d", "classes", "Reversi.java"}), 0);
        Task settings = oneCase_;
        settings.seconds = 10;
        QCOMPARE(check({"java", "-cp", "classes", "Reversi"}, settings).verdict, Verdict::Accepted);
        QDir::setCurrent("classes");
        QCOMPARE(check({"java", "Reversi", "large"}, settings).verdict, Verdict::MemoryLimit);
    }

    void misbehaving_data() {
        QTest::addColumn<Verdict>("verdict");
        QTest::newRow("while True: pass") << Verdict::TimeLimit;
        QTest::newRow("os.close(1); os.close(2); time.sleep(999)") << Verdict::TimeLimit;
        QTest::newRow("os.kill(os.getpid(), 11)") << Verdict::RuntimeError;
        QTest::newRow("print('6 1'); sys.exit(3)") << Verdict::RuntimeError;
        QTest::newRow("x = b'a' * (90 << 20); time.sleep(999)") << Verdict::MemoryLimit;
        QTest::newRow("x = b'a' * (1 << 60)") << Verdict::MemoryLimit;
        QTest::newRow("while True: print('y' * 999)") << Verdict::WrongAnswer;
        QTest::newRow("os.close(0)") << Verdict::WrongAnswer;
        QTest::newRow("sys.stderr.write('e' * 9999999); print('6 1')") << Verdict::Accepted;
#ifdef Q_OS_LINUX // a wait stands for a busy machine
        QTest::newRow("time.sleep(1); print('6 1')") << Verdict::Accepted;
#endif
    }
    void misbehaving() {
        QFETCH(Verdict, verdict);
        Task settings = oneCase_;
        settings.megabytes = 64;
        const Report report =
            check({python(), "-c", "import os, sys, time\n" + QString(QTest::currentDataTag())},
                  settings);
        QCOMPARE(report.verdict, verdict);
        QVERIFY(allSaidIn(report).size() < 100'000);
    }

    void childrenAndFilesAreCleanedUp() {
#ifndef Q_OS_LINUX
        QSKIP("it needs fork and signals; test_judge_limits follows children on every system");
#endif
        const QString program =
            programs_.write("children.py", "import os, time\n"
                                           "open('litter', 'w')\n"
                                           "print(os.getcwd(), flush=True)\n"
                                           "for leaves in (False, True):\n"
                                           "    child = os.fork()\n"
                                           "    if child == 0:\n"
                                           "        leaves and os.setsid()\n"
                                           "        time.sleep(300)\n"
                                           "        os._exit(0)\n"
                                           "    print(child, flush=True)\n"
                                           "while os.getsid(child) != child: pass\n");
        const Run run = runAlone(program);
        const QStringList lines = QString::fromStdString(run.output).split('\n');
        QVERIFY(run.succeeded());
        QCOMPARE(lines.size(), 4);
        QVERIFY(!QFileInfo::exists(lines[0]));
        QVERIFY(!isRunning(lines[1]) && !isRunning(lines[2]));
    }

    void theProgramEndsHoweverWeDo_data() {
        QTest::addColumn<QString>("signal");
        for (const char* name : {"INT", "TERM", "HUP", "KILL"})
            QTest::newRow(name) << name;
    }
    void theProgramEndsHoweverWeDo() {
#ifndef Q_OS_LINUX
        QSKIP("it needs fork and signals; test_judge_limits follows children on every system");
#endif
        QFETCH(QString, signal);
        const QString mark = programs_.path(signal);
        const QString program = programs_.write(
            "waits.py",
            "import os, sys, time\n"
            "if os.fork() == 0:\n"
            "    os.setsid()\n"
            "    print(os.getpid(), os.getppid(), file=open(sys.argv[1], 'w'), flush=True)\n"
            "time.sleep(3000)\n");
        QProcess cli;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", programs_.path("")); // a kill leaves its folder
        cli.setProcessEnvironment(environment);
        cli.start(MOHREH_CLI, {"check", "chess", "--time-limit", "3000", "--threads", "1", "--json",
                               "--", python(), program, mark});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(mark).size() > 0 && contentsOf(mark).endsWith('\n'),
                                 60'000);
        const QStringList processes = QString(contentsOf(mark)).trimmed().split(' ');
        QVERIFY(isRunning(processes[0]) && isRunning(processes[1]));
        QProcess::execute("sh", {"-c", QString("kill -%1 %2").arg(signal).arg(cli.processId())});
        QVERIFY(cli.waitForFinished(60'000));
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(processes[0]) && !isRunning(processes[1]), 60'000);
        const QByteArray output = cli.readAllStandardOutput();
        QVERIFY(!output.contains("accepted"));
        if (signal == "INT")
            QVERIFY2(cli.exitCode() == 130 && output.contains("\"verdict\":\"interrupted\""),
                     output);
    }

    void anInterruptedCheckIsNeverAccepted() {
        std::stop_source stop;
        const Report report =
            check({programs_.write("right.py", spoiled("judge/solutions/othello.py"))},
                  makerOf(Task()), settingsFor(ProblemKind::Othello), stop.get_token(),
                  [&](double /*done*/) { stop.request_stop(); });
        QCOMPARE(report.verdict, Verdict::Interrupted);
        QVERIFY(report.passed > 0 && !report.mark);
    }

    void ourOwnFaultsAreErrors() {
        QVERIFY_THROWS_EXCEPTION(StartError, check({programs_.path("missing.py")}, oneCase_));
        QVERIFY_THROWS_EXCEPTION(StartError, check({programs_.path("missing")}, oneCase_));
        QVERIFY_THROWS_EXCEPTION(MissingTool, check({"true; true"}, oneCase_));
        QVERIFY_THROWS_EXCEPTION(StartError, check({programs_.write("notes", "true")}, oneCase_));
        QVERIFY_THROWS_EXCEPTION(CompileError, check({programs_.write("a.c", "}")}, oneCase_));
    }
};

MOHREH_SUITE(RunningTest)
#include "running_test.moc"
