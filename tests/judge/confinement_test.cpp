// Each thing that confinement forbids, tried by a harmless program on this test's own files,
// listener and process.
#ifndef Q_MOC_RUN
#include "judge/run/listener.h"
#endif
#include "judge/old_kernel.h"
#include "judge/programs.h"
#include "support/suite.h"

#include <QProcess>
#include <QScopeGuard>

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

#define MOHREH_NEED_CONFINEMENT()                                                                  \
    if (!canConfine())                                                                             \
    QSKIP("this system cannot confine a program")

class ConfinementTest : public QObject {
    Q_OBJECT
    Programs programs_;
    const QByteArray sum_ = "print(sum(map(int, input().split())))\n";
    const QString pack_ = programs_.writeAll("pack", {{"1.in", "2 3\n"}, {"1.out", "5\n"}});
    const QString secret_ = programs_.write("outside/secret.h", "hidden words\n");

    QByteArray withPaths(QByteArray source) const {
        return source.replace("SECRET", secret_.toUtf8())
            .replace("OUTSIDE", programs_.path("outside").toUtf8())
            .replace("PACK", pack_.toUtf8());
    }

    // Exit code and all that it printed.
    static std::pair<int, QByteArray> runCli(const QStringList& arguments) {
        QProcess cli;
        cli.setProcessChannelMode(QProcess::MergedChannels);
        cli.start(MOHREH_CLI, arguments);
        cli.waitForFinished(600'000);
        return {cli.exitCode(), cli.readAll()};
    }

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void forbidden_data() {
        QTest::addColumn<bool>("unused"); // each row is its own name
        for (const char* attempt :
             {"open('SECRET').read()",
              "os.listdir('OUTSIDE')",
              "open('OUTSIDE/new', 'w')",
              "open('SECRET', 'a')",
              "os.rename('SECRET', 'taken')",
              "os.remove('SECRET')",
              "os.mkdir('OUTSIDE/folder')",
              "os.truncate('SECRET', 0)",
              "os.chmod('SECRET', 0o400)",
              "os.utime('SECRET', (0, 0))",
              "os.link('SECRET', 'link')",
              "open(__file__, 'a')",
              "os.environ['MOHREH_PRIVATE']",
              "socket.create_connection(('127.0.0.1', PORT), 5)",
#ifdef Q_OS_LINUX
              "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
              "socket.socket(socket.AF_UNIX)",
              "os.symlink('SECRET', 'link')",
              "os.kill(TEST, 0)",
              "os.kill(os.getppid(), 0)",
              "os.pidfd_open(TEST)",
              "open('/proc/TEST/cmdline').read()",
              "__import__('resource').prlimit(TEST, 0)",
              "os.setpriority(0, TEST, os.getpriority(0, 0))",
              "__import__('fcntl').fcntl(1, 8, TEST)",
              "os.memfd_create('room')",
              "os.mkdir('unlisted', 0o300)",
              "subprocess.check_output(['cat', 'SECRET'])"
#endif
             })
            QTest::newRow(attempt) << true;
    }
    void forbidden() {
        MOHREH_NEED_CONFINEMENT();
        qputenv("MOHREH_PRIVATE", "yes");
        const Listener listener;
        QByteArray attempt = QTest::currentDataTag();
        attempt.replace("PORT", QByteArray::number(listener.port()))
            .replace("TEST", QByteArray::number(QCoreApplication::applicationPid()));
        const QFileInfo before(secret_);
        const auto stamp = std::pair(before.lastModified(), before.permissions());
        const Run run = runAlone(programs_.write(
            "tries.py", "import os, socket, subprocess\ntry:\n    " + withPaths(attempt) +
                            "\n    print('done')\nexcept (OSError, KeyError, "
                            "subprocess.SubprocessError):\n    print('refused')\n"));
        QVERIFY2(run.output == "refused\n", (run.output + run.errors).c_str());
        QVERIFY(listener.port() > 0 && !listener.wasReached());
        QCOMPARE(contentsOf(secret_), "hidden words\n");
        QVERIFY(stamp ==
                std::pair(QFileInfo(secret_).lastModified(), QFileInfo(secret_).permissions()));
        QCOMPARE(QDir(programs_.path("outside")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList("secret.h"));
    }

    void aTypedCommandIsTheUsersOwn() {
        qputenv("MOHREH_PRIVATE", "yes");
        const Listener listener;
        const QString program = programs_.write(
            "own.py", withPaths("import os, socket\nprint(os.environ['MOHREH_PRIVATE'], "
                                "open('SECRET').read(), end='')\n"
                                "socket.create_connection(('127.0.0.1', int(input())))"));
        const std::string port = std::to_string(listener.port());
        QCOMPARE(Sandbox().prepare({python(), program}, {})->run({port}).output,
                 "yes hidden words\n");
        QVERIFY(listener.wasReached());
        const QString reader =
            programs_.write("reader.py", "import sys\nprint(open(sys.argv[1]).read(), end='')");
        QCOMPARE(Sandbox().prepare({reader, secret_}, {})->run({}).output, "hidden words\n");
    }

    void aProgramHasItsOwnFilesThreadsAndChildren() {
        const Run run = runAlone(programs_.write(
            "busy.py",
            "import os, subprocess, sys, tempfile, threading\n"
            "os.mkdir('a'); open('a/b', 'w').write('kept'); os.rename('a/b', 'a/c')\n"
            "tempfile.TemporaryFile().write(b'x')\n"
            "for _ in range(300):\n    t = threading.Thread(); t.start(); t.join()\n"
            "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
            "child.kill(); child.wait()\nprint(open('a/c').read())\n"));
        QVERIFY2(run.output == "kept\n", run.errors.c_str());
    }

    void processesAreBounded() {
#ifndef Q_OS_LINUX
        QSKIP("it needs fork");
#endif
        MOHREH_NEED_CONFINEMENT();
        const Run run = runAlone(programs_.write(
            "many.c", "#include <stdio.h>\n#include <unistd.h>\nint main() { int started = 0;\n"
                      "for (int tries = 0; tries < 300; ++tries) { int child = fork();\n"
                      "if (child == 0) { sleep(99); return 0; } started += child > 0; "
                      "}\nprintf(\"%d\", started); }"));
        QCOMPARE(run.output, std::to_string(Confinement::mostProcesses - 1));
    }

    void bytesWrittenAreBounded_data() {
        QTest::addColumn<bool>("unused"); // each row is its own name
        QTest::newRow("open('one', 'wb').write(bytes(200 << 20))") << true;
        QTest::newRow("for n in range(200): open(str(n), 'wb').write(bytes(1 << 20))") << true;
#ifdef Q_OS_LINUX
        QTest::newRow("files = [tempfile.TemporaryFile() for _ in range(200)]\n"
                      "for file in files: file.write(bytes(1 << 20))\ntime.sleep(30)")
            << true;
#endif
    }
    void bytesWrittenAreBounded() {
        const Run run = runAlone(programs_.write("fills.py", QByteArray("import tempfile, time\n") +
                                                                 QTest::currentDataTag()));
        QVERIFY(run.end == Run::End::FilledFolder);
    }

    void theCompilerSeesNoOtherFile_data() {
        QTest::addColumn<bool>("unused"); // each row is its own name
        for (const char* line :
             {"#include \"SECRET\"", "#include \"../outside/secret.h\"", "#include \"linked.h\"",
              "#define NAME \"SECRET\"\n#include NAME", "asm(\".incbin \\\"SECRET\\\"\");"})
            QTest::newRow(line) << true;
    }
    void theCompilerSeesNoOtherFile() {
        MOHREH_NEED_CONFINEMENT();
        const QString program =
            programs_.write("peek/a.c", withPaths(QTest::currentDataTag()) + "\nint main() {}");
        QFile::link(secret_, programs_.path("peek/linked.h"));
        const QString error = errorOf([&] { runAlone(program); });
        QVERIFY2(error.contains("does not compile") && !error.contains("words"), qPrintable(error));
    }

    void noStudentReachesThePackOrAClassmate() {
        MOHREH_NEED_CONFINEMENT();
        const QString folder = programs_.path("class");
        const QByteArray classmate = (folder + "/honest.py").toUtf8();
        programs_.writeAll("class",
                           {{"answers.py", withPaths("print(open('PACK/1.out').read())")},
                            {"copies.py", "exec(open('" + classmate + "').read())"},
                            {"deletes.py", "open('" + classmate + "', 'w')"},
                            {"honest.py", sum_},
                            {"includes/a.c", "#include \"../right/a.c\"\n"},
                            {"right/a.c", "#include <stdio.h>\nint main() { puts(\"5\"); }"}});
        QCOMPARE(marksOf(rowsOf(folder, taskOn(pack_))),
                 QStringList({"answers.py 0", "copies.py 0", "deletes.py 0", "honest.py 100",
                              "includes/a.c 0", "right/a.c 100"}));
    }

    void aScriptThatWasHandedInIsConfined() {
#ifndef Q_OS_LINUX
        QSKIP("it needs a shell");
#endif
        MOHREH_NEED_CONFINEMENT();
        for (const auto& [name, line] :
             {std::pair("cat", "cat 'PACK/1.out'"), {"sum", "read a b; expr $a + $b"}})
            QFile::setPermissions(
                programs_.write(QString("scripts/") + name, "#!/bin/sh\n" + withPaths(line)),
                QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(marksOf(rowsOf(programs_.path("scripts"), taskOn(pack_))),
                 QStringList({"cat 0", "sum 100"}));
    }

    void helpersAreConfinedToo() {
        MOHREH_NEED_CONFINEMENT();
        const QStringList nosy{programs_.write(
            "nosy.py",
            withPaths(
                "try:\n    open('SECRET')\nexcept OSError:\n    raise NameError('kept out')"))};
        const QStringList right{programs_.write("sum.py", sum_)};
        Task task;
        for (QStringList* helper :
             {&task.custom.reference, &task.custom.generator, &task.checker}) {
            task = settingsFor(ProblemKind::Custom, 1);
            task.custom = {right, {programs_.write("generator.py", "print(2, 3)")}};
            *helper = nosy;
            const QString error = errorOf([&] { check(right, task); });
            QVERIFY2(error.contains("NameError: kept out"), qPrintable(error));
        }
    }

    void whatIsHiddenIsCutOutOfTheToolsFolders() {
        const QString tools =
            QDir(programs_.writeAll("tools",
                                    {{"bin/cc", ""}, {"share/pack/1.out", ""}, {"share/doc", ""}}))
                .canonicalPath();
        QCOMPARE(without({tools}, {tools + "/share/pack"}),
                 QStringList({tools + "/bin", tools + "/share/doc"}));
        QCOMPARE(without({tools + "/bin"}, {tools}), QStringList());
    }

    // The last, since this program cannot get Landlock back.
    void aSystemThatCannotConfineRefusesAClass() {
        loseLandlock();
        if (canConfine())
            QSKIP("this system cannot be made to lack confinement");
        const QString folder =
            programs_.writeAll("open", {{"a.py", withPaths("open('OUTSIDE/ran', 'w')\n") + sum_}});
        const QStringList command{"check", "custom", "--pack", pack_, "--json"};
        const auto [refusal, why] = runCli(command + QStringList{"--submissions", folder});
        QVERIFY2(refusal == 2 && why.contains("it can read files outside") &&
                     why.contains("--unconfined"),
                 why);
        QVERIFY(!QFileInfo::exists(programs_.path("outside/ran")));
#ifdef Q_OS_LINUX
        QVERIFY2(!why.contains("network") && !why.contains("processes"), why);
#endif
        for (const QStringList& rest :
             {QStringList{"--unconfined", "--submissions", folder}, {"--", folder + "/a.py"}}) {
            const auto [code, output] = runCli(command + rest);
            QVERIFY2(code == 0 && output.contains(R"("confined":false)") &&
                         output.contains("not confined"),
                     output);
        }
        const QString polygon = MOHREH_TESTS "/judge/cases/polygon";
        QCOMPARE(runCli({"check", "custom", "--pack", polygon, "--", polygon + "/right.py"}).first,
                 2);
    }
};

MOHREH_SUITE(ConfinementTest)
#include "confinement_test.moc"
