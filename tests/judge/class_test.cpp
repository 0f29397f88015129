#ifndef Q_MOC_RUN
#include "io/file_tree.h"
#include "io/oem_code_page.h"
#include "io/reports.h"
#include "judge/class_files.h"
#include "judge/mark_sheet.h"
#include "judge/package/pack_writer.h"
#include "judge/package/packed_text.h"
#include "judge/submissions.h"
#endif
#include "judge/programs.h"
#include "support/suite.h"

#include <QScopeGuard>

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

// Classes, packs, and problems of a person's own.
class ClassTest : public QObject {
    Q_OBJECT
    Programs programs_;

    static int writePack(const Task& task, const QString& path,
                         PackLayout layout = PackLayout::Quera) {
        return judge::writePack(makerOf(task), task, path, layout);
    }

    static QString example(const QString& name) {
        return MOHREH_TESTS "/../resources/examples/best-run/" + name + ".py";
    }

    static Task bestRun() {
        Task settings = settingsFor(ProblemKind::Custom, 30);
        settings.custom = {{example("reference")}, {example("generator")}};
        return settings;
    }

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void everyFileGetsARow() {
        const QByteArray right = spoiled("judge/solutions/othello.py");
        const QByteArray noPasses =
            spoiled("judge/solutions/othello.py", {"if not flips(move, side)", "if False"});
        const QMap<QString, QByteArray> files{
            {"=1+1.py", noPasses},
            {"broken.cpp", "int main() { nonsense; }"},
            {"math.py", "import math\n" + right},
            {"notes.txt", "Handed in late.\n"},
            {"._math.py", right},
            {"sara/main.py", "import othello\n"},
            {"sara/othello.py", right},
            {"reza/main.c",
             "#include <stdio.h>\nint dark(void);\nint main() { printf(\"%d 1\", dark()); }"},
            {"reza/dark.c", "int dark(void) { return 6; }"},
            {"علی/1/answer", noPasses}};
        for (const auto& [name, text] : files.asKeyValueRange())
            programs_.write("class/" + name, text);
        const QStringList expected{"._math.py skipped",        "=1+1.py wrong-answer",
                                   "broken.cpp compile-error", "math.py accepted",
                                   "notes.txt skipped",        "reza/dark.c skipped",
                                   "reza/main.c wrong-answer", "sara/main.py accepted",
                                   "sara/othello.py skipped",  "علی/1/answer wrong-answer"};
        const Task settings = settingsFor(ProblemKind::Othello, 10);
        const std::vector<Report> rows = rowsOf(programs_.path("class"), settings);
        QCOMPARE(verdictsOf(rows), expected);
        for (const Report& row : rows)
            QVERIFY(row.verdict != Verdict::Skipped || !row.summaryOfNotes().empty());
        const QStringList table = QString::fromStdString(judge::csvOf(rows)).split("\r\n");
        const QString mistake = "\"it forgets that a player with no move passes\"";
        QCOMPARE(table[0], "file,verdict,cases,passed,total,mark,mistakes,note");
        QCOMPARE(table[2], QString("\"'=1+1.py\",wrong-answer,10,%2,10,%3,%1,\"\"")
                               .arg(mistake)
                               .arg(rows[1].passed)
                               .arg(10 * rows[1].passed));
        QCOMPARE(table[3],
                 "\"broken.cpp\",compile-error,0,0,10,0,\"\",\"broken.cpp does not compile\"");
        QCOMPARE(table[4], "\"math.py\",accepted,10,10,10,100,\"\",\"\"");
        QCOMPARE(table[6], "\"reza/dark.c\",skipped,0,0,0,,\"\",\"this is a part of main.c\"");
        std::vector<const Report*> all;
        std::ranges::transform(rows, std::back_inserter(all),
                               [](const Report& row) { return &row; });
        QCOMPARE(commonMistakes(all).at(0).programs, 2);
        QCOMPARE(commonMistakes(all).at(0).kind, rows[1].faults.at(0).mistake);

        io::writeZip(programs_.path("class.zip"), programs_.path("class"), files.keys());
        QCOMPARE(verdictsOf(rowsOf(programs_.path("class.zip"), settings)), expected);
    }

    void filesAreJoinedOnlyWhereTheyBelongTogether() {
        const QByteArray right =
            "#include <stdio.h>\nint dark = 6;\nint main() { printf(\"%d 1\", dark); }";
        const Task settings = settingsFor(ProblemKind::Othello, 1);
        programs_.write("export/students.csv", "ali,reza");
        programs_.write("export/all/ali.c", right);
        programs_.write("export/all/reza.c", "int dark = 5;");
        QCOMPARE(verdictsOf(rowsOf(programs_.path("export"), settings)),
                 QStringList(
                     {"all/ali.c accepted", "all/reza.c compile-error", "students.csv skipped"}));
        programs_.write("export/sara/__init__.py", "");
        programs_.write("export/sara/readme.txt", "import this into your editor\n");
        QCOMPARE(
            verdictsOf(rowsOf(programs_.path("export"), settings)),
            QStringList({"all/ali.c accepted", "all/reza.c skipped", "sara/__init__.py skipped",
                         "sara/readme.txt skipped", "students.csv skipped"}));
    }

    void aJavaProjectFindsItsPackages() {
        MOHREH_NEED_TOOL("javac");
        programs_.write("java/src/app/Main.java",
                        "package app;\npublic class Main { public static void "
                        "main(String[] words) { System.out.println(model.Count.text); } }");
        programs_.write(
            "java/src/model/Count.java",
            "package model;\npublic class Count { public static String text = \"6 1\"; }");
        Task settings = settingsFor(ProblemKind::Othello, 1);
        settings.seconds = 10;
        QCOMPARE(verdictsOf(rowsOf(programs_.path("java"), settings)),
                 QStringList({"src/app/Main.java accepted", "src/model/Count.java skipped"}));
    }

    void aZipMayHoldNamesThatWindowsRefuses() {
        for (const char* name : {"whyX.py", "aXx.py"})
            programs_.write(QString("names/") + name, "print('6 1')");
        const QString zip = programs_.path("names.zip");
        io::writeZip(zip, programs_.path("names"), {"whyX.py", "aXx.py"});
        writeFile(zip, contentsOf(zip).replace("whyX", "why?").replace("aXx", "aux"));
        QCOMPARE(verdictsOf(rowsOf(zip, settingsFor(ProblemKind::Othello, 1))),
                 QStringList({"aux.py accepted", "why?.py accepted"}));
    }

    void whatCannotBeReadGetsItsReason() {
        programs_.write("odd/a.py", "print('6 1')");
        programs_.write("odd/bad.zip", "PK and no more");
        QVERIFY(QDir().mkpath(programs_.path("odd/empty")));
        io::writeZip(programs_.path("odd/ali.zip"), programs_.path("odd/empty"), {"../a.py"});
        const FileWithRawName latin(programs_.path("odd"), "caf\xE9.py", "print('6 1')");
        if (!latin.exists())
            QSKIP("this file system takes only UTF-8 names");
        const auto rows = rowsOf(programs_.path("odd"), settingsFor(ProblemKind::Othello, 1));
        QCOMPARE(verdictsOf(rows),
                 QStringList({"a.py accepted", "ali.zip/../a.py accepted", "bad.zip skipped",
                              "caf%E9.py skipped", "empty skipped"}));
        QCOMPARE(rows[3].summaryOfNotes(), "its name is not UTF-8; rename it");

        io::Room room;
        const QString inside = programs_.path("inside/out");
        QCOMPARE(io::unpackZip(programs_.path("odd/ali.zip"), "z", inside, room, {}).at(0).path,
                 inside + "/a.py");
        room.bytes = 3;
        QVERIFY(errorOf([&] {
                    io::unpackZip(programs_.path("odd/ali.zip"), "z", inside, room, {});
                }).contains("limit"));
    }

    void aZipsNamesAreInOneCodePage() {
        std::vector<core::AssumedEncoding> told;
        const auto namesIn = [&](const std::string& stated) {
            const io::FileTree tree(
                MOHREH_TESTS "/samples/input/code-page-720.zip", {}, {},
                {stated, "", [&](const auto& assumed) { told.push_back(assumed); }});
            return tree.files().at(0).name + '|' + tree.files().at(1).name;
        };
        const QString right = "دانش آموز اول/main.py|دانش آموز دوم/main.py";
        QCOMPARE(namesIn("cp720"), right);
        io::setLanguageOfUser(QLocale::Persian);
        const bool isPersian = io::oemCodePage() == "cp720"; // Windows has its own
        QCOMPARE(namesIn("") == right, isPersian);
        io::setLanguageOfUser(QLocale::system());
        QVERIFY(told.size() == 2 && told[0].isStated && !told[1].isStated);
    }

    void whatFileManagersLeaveGetsNoRow() {
        const QStringList names{"a.py", "desktop.ini", "Thumbs.db", "b/.DS_Store", "b/b.py"};
        for (const QString& name : names)
            programs_.write("looked/" + name, "print('6 1')");
        io::writeZip(programs_.path("looked.zip"), programs_.path("looked"), names);
        for (const char* name : {"looked", "looked.zip"})
            QCOMPARE(io::FileTree(programs_.path(name), {}).files().size(), 2U);
    }

    void aPackIsReadAsWindowsSavesIt() {
        const QString line = QString("1\t").repeated(600'000);
        const std::u16string wide = u"\uFEFF" + (line + "\r\n").toStdU16String();
        const QString pack = programs_.writeAll(
            "windows",
            {{"1.IN", line.toUtf8()},
             {"1.OUT", "600000"},
             {"2.In", "\xEF\xBB\xBF" + line.toUtf8()},
             {"2.ans", "600000\r\n"},
             {"3.in", QByteArray(reinterpret_cast<const char*>(wide.data()), 2 * std::ssize(wide))},
             {"3.OUT", "600000"}});
        const QString program = programs_.write("count.py", "print(input().count('\\t'))");
        const Report report = check({program}, taskOn(pack));
        QCOMPARE(report.verdict, Verdict::Accepted);
        QCOMPARE(report.total, 3);
    }

    void aGuessedEncodingDecidesNoMark() {
        Task task =
            taskOn(programs_.writeAll("persian", {{"1.in", "1"}, {"1.out", "\xC8\xE1\xE5"}}));
        const QString program =
            programs_.write("yes.py", "import sys\nsys.stdout.buffer.write('بله'.encode())");
        QVERIFY(errorOf([&] {
                    check({program}, task);
                }).endsWith("1.out: marks depend on its encoding, which must be stated"));
        task.encodingOf = [](const QString&) { return core::EncodingChoice{"cp1256"}; };
        QCOMPARE(check({program}, task).verdict, Verdict::Accepted);
    }

    void aMissingCompilerSkipsOnlyItsRows() {
#ifdef Q_OS_WIN
        QSKIP("its program that needs no tool is a shell script");
#endif
        programs_.write("tools/a.cpp", "int main() {}");
        QFile::setPermissions(programs_.write("tools/b", "#!/bin/sh\necho 6 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "/nowhere");
        const auto rows = rowsOf(programs_.path("tools"), settingsFor(ProblemKind::Othello, 1));
        QCOMPARE(verdictsOf(rows), QStringList({"a.cpp skipped", "b accepted"}));
        QVERIFY(rows[0].lacksTool);
    }

    void aClassCanBeStoppedWhileItIsListed() {
        const io::FileTree tree(programs_.writeAll("listed", {{"a.py", "print(1)"}}), {});
        std::stop_source stop;
        Sandbox sandbox;
        const Judge judge(makerOf(Task()), {}, sandbox, stop.get_token());
        QCOMPARE(submissionsIn(tree, judge).size(), 1U);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(core::Cancelled, submissionsIn(tree, judge));
    }

    void anInterruptedClassKeepsItsRows() {
        for (const char* name : {"stop/a.py", "stop/b.py"})
            programs_.write(name, spoiled("judge/solutions/othello.py"));
        std::stop_source stop;
        std::vector<Report> rows;
        checkSubmissions(
            {programs_.path("stop")}, makerOf(Task()), settingsFor(ProblemKind::Othello),
            stop.get_token(), [&](double /*done*/) { stop.request_stop(); },
            [&](const Report& row) { rows.push_back(row); });
        QCOMPARE(verdictsOf(rows), QStringList({"a.py interrupted", "b.py interrupted"}));
    }

    void aPackIsWrittenAndReadInEachLayout() {
        for (const auto& [layout, answer] : {std::pair(PackLayout::Quera, "out/output10.txt"),
                                             {PackLayout::InOut, "10.out"},
                                             {PackLayout::Polygon, "10.a"}}) {
            const QTemporaryDir folder;
            Task settings = settingsFor(ProblemKind::WallC, 12);
            for (const QString& path : {folder.filePath("pack.zip"), folder.filePath("pack")}) {
                settings.pack = path;
                QCOMPARE(writePack(settings, path, layout), 12);
                QVERIFY_THROWS_EXCEPTION(Error, writePack(settings, path, layout));
                QCOMPARE(check({}, settings).passed, 12);
            }
            writeFile(settings.pack + '/' + answer, "-1\r\n");
            writeFile(settings.pack + "/statement.pdf", "");
            const Report report = check({}, settings);
            QCOMPARE(report.verdict, Verdict::WrongAnswer);
            QCOMPARE(report.firstFailure, 10);
            QCOMPARE(report.cases, 12);
            QVERIFY(allSaidIn(report).contains("belong to no case of the pack: statement.pdf"));
            QVERIFY(QFile::remove(settings.pack + '/' + answer));
            QVERIFY(
                errorOf([&] { check({}, settings); }).endsWith(QString(answer) + ", is missing"));
        }
    }

    void noPackRepeatsACase() {
        for (const auto& [problem, count] : {std::pair(ProblemKind::WallA, 50),
                                             {ProblemKind::WallB, 200},
                                             {ProblemKind::WallC, 200},
                                             {ProblemKind::Othello, 200},
                                             {ProblemKind::Chess, 200}}) {
            const QTemporaryDir folder;
            QCOMPARE(writePack(settingsFor(problem, 200), folder.path()), count);
            std::set<std::string> inputs;
            const Package pack = readPackage(folder.path());
            for (const PackedCase& test : pack.cases)
                inputs.insert(packedText(test.inputPath, test.name));
            QCOMPARE(std::ssize(inputs), count);
        }
    }

    void aProblemOfOnesOwnGivesTheSmallestCase() {
        QCOMPARE(check({example("reference")}, bestRun()).verdict, Verdict::Accepted);
        Task large = bestRun();
        large.cases = 2; // of sizes 1 and 20
        large.seed = 1;
        const QString wrongFromThree = programs_.write(
            "three.py", contentsOf(example("reference")) + "if count >= 3:\n    print('more')\n");
        const Report report = check({wrongFromThree}, large);
        QCOMPARE(report.verdict, Verdict::WrongAnswer);
        QVERIFY(report.faults.at(0).failed.input.starts_with("3\n"));
        const Fault fault = check({example("attempt")}, bestRun()).faults.at(0);
        QVERIFY2(fault.failed.input.starts_with("1\n-") && fault.actual == "0\n",
                 fault.failed.input.c_str());
    }

    void aCheckerDecides() {
        Task settings = bestRun();
        settings.cases = 5;
        settings.checker = {programs_.write(
            "at least.py",
            "import sys\ncase, output, answer = (open(name).read() for name in sys.argv[1:])\n"
            "sys.exit('too small' if int(output) < int(answer) else 0)\n")};
        QCOMPARE(check({"echo", "999"}, settings).verdict, Verdict::Accepted);
        settings.pack = programs_.path("own pack");
        QCOMPARE(writePack(settings, settings.pack), 5);
        const Report report = check({"echo", "-999"}, settings);
        QCOMPARE(report.verdict, Verdict::WrongAnswer);
        QVERIFY(allSaidIn(report).contains("The checker says: too small"));
        QCOMPARE(check({"echo", "no number"}, settings).verdict, Verdict::WrongAnswer);
        settings.checker = {"false"};
        QVERIFY(allSaidIn(check({example("reference")}, settings)).contains("own answer too"));
        settings.checker = {python(), "-c", "raise SystemExit(127)"};
        QVERIFY_THROWS_EXCEPTION(Error, check({example("reference")}, settings));
    }

    void aFailingHelperIsAnErrorAndNoVerdict() {
        const QStringList crashes{programs_.write("crashes.py", "1 / 0")};
        programs_.write("own/a.py", contentsOf(example("reference")));
        Task settings;
        for (const auto& [helper, role] : {std::pair(&settings.custom.reference, "the reference"),
                                           {&settings.custom.generator, "the generator"},
                                           {&settings.checker, "the checker"}}) {
            settings = bestRun();
            *helper = crashes;
            const QString error = errorOf([&] { check({example("reference")}, settings); });
            QVERIFY2(error.contains(role) && error.contains("ZeroDivisionError"),
                     qPrintable(error));
            QVERIFY(errorOf([&] { rowsOf(programs_.path("own"), settings); }).contains(role));
            *helper = {programs_.write("broken.c", "}")};
            QVERIFY(errorOf([&] { rowsOf(programs_.path("own"), settings); }).startsWith(role));
        }
    }
};

MOHREH_SUITE(ClassTest)
#include "class_test.moc"
