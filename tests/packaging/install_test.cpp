// Installs this build to a temporary prefix, and uses it from there.
#include "support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

// Its output; after a failure, with the exit code in front.
QString run(const QString& program, const QStringList& arguments = {}) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool done = process.waitForFinished(300'000) && process.exitCode() == 0;
    return (done ? "" : QString("failed with %1: ").arg(process.exitCode())) + process.readAll();
}

} // namespace

#define SUCCEEDS(...)                                                                              \
    if (const QString output = run(__VA_ARGS__); output.startsWith("failed"))                      \
    QFAIL(qPrintable(output))

class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir prefix_;

    QString completionsOf(const QString& line) const {
        const QString script = R"(. "$1/share/bash-completion/completions/mohreh-cli"
            cli=$1/bin/mohreh-cli; shift; COMP_WORDS=(mohreh-cli "$@"); COMP_CWORD=$#
            _mohreh_cli "$cli" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}")";
        return run("bash", QStringList{"-c", script, "-", prefix_.path()} + line.split(' '));
    }

private slots:
    void initTestCase() {
        SUCCEEDS(MOHREH_CMAKE, {"--install", MOHREH_BUILD, "--prefix", prefix_.path()});
    }

    void theProgramsRun() {
        QCOMPARE(run(prefix_.filePath("bin/mohreh-cli"), {"wall", "answers"}),
                 "A 4080\nB 8914\nC 6480\n");
        QVERIFY(run(prefix_.filePath("bin/mohreh"), {"--version"}).startsWith("Mohreh "));
    }

    void theExampleBuildsWithEveryHeader() {
        const QString example = prefix_.filePath("share/doc/mohreh/example");
        QFile source(example + "/example.cpp");
        QVERIFY(source.open(QIODevice::Append));
        for (QDirIterator headers(prefix_.filePath("include"), {"*.h"}, QDir::Files,
                                  QDirIterator::Subdirectories);
             headers.hasNext();)
            source.write("#include <" + headers.next().section("include/mohreh/", -1).toUtf8() +
                         ">\n");
        source.close();
        SUCCEEDS(MOHREH_CMAKE, {"-S", example, "-B", example + "/build", "-G", MOHREH_GENERATOR,
                                "-DCMAKE_PREFIX_PATH=" + prefix_.path()});
        SUCCEEDS(MOHREH_CMAKE, {"--build", example + "/build"});
        QCOMPARE(
            run(example + "/build/example"),
            "black is mated\na king cannot be removed\ndark has 6 discs\nthe corner scores 27\n");
    }

    void theManPageHasEveryCommand() {
        const QString page =
            run("gzip", {"-dc", prefix_.filePath("share/man/man1/mohreh-cli.1.gz")});
        QCOMPARE(page.count("\n.SS "), 16);
        QVERIFY2(page.contains("\n.TP\n.B \\-\\-delta <D>\nThe modulus"), qPrintable(page));
    }

    void bashCompletes() {
        QCOMPARE(completionsOf("ch"), "chess check");
        QCOMPARE(completionsOf("wall r"), "robot replay");
        QCOMPARE(completionsOf("wall solve --t"), "--threads --time");
        QCOMPARE(completionsOf("wall solve --rules ta"), "tatham1 tatham2");
        QCOMPARE(completionsOf("check wall-"), "wall-a wall-b wall-c");
        QCOMPARE(completionsOf("check chess -- prog --"), "");
    }
};

MOHREH_SUITE(InstallTest)
#include "install_test.moc"
