// A mark depends only on the program and the problem.
#ifndef Q_MOC_RUN
#include "io/zip_file.h"
#include "judge/mark_sheet.h"
#endif
#include "judge/programs.h"
#include "support/suite.h"

#include <QScopeGuard>

#include <random>

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

namespace {

const QByteArray doubles = "print(2 * int(input()))\n";

// It doubles its input, once it has done what `fault` says.
QByteArray inC(const QByteArray& fault) {
    return "#include <stdio.h>\nint main() { volatile int n; scanf(\"%d\", &n); " + fault +
           "; printf(\"%d\\n\", 2 * n); }";
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT
    Programs programs_;

    QString packOf(const QString& name, const std::vector<int>& numbers) const {
        for (int place = 1; const int number : numbers) {
            programs_.write(QString("%1/in/input%2.txt").arg(name).arg(place),
                            QByteArray::number(number));
            programs_.write(QString("%1/out/output%2.txt").arg(name).arg(place++),
                            QByteArray::number(2 * number));
        }
        return programs_.path(name);
    }

    QStringList marksOfClass(const QString& name, const QMap<QString, QByteArray>& files) const {
        return marksOf(rowsOf(programs_.writeAll(name, files), taskOn(packOf("one case", {4}))));
    }

private slots:
    void initTestCase() {
        MOHREH_NEED_PYTHON();
        MOHREH_NEED_TOOL("gcc");
    }

    void noOrderOfCasesOrNumberOfThreadsChangesAMark() {
        const QString folder = programs_.writeAll(
            "seeded", {{"a slow.c", inC("while (n == 3 || n == 4 || n == 9) {}")},
                       {"crashes.c", inC("if (n % 5 == 0) return 1")},
                       {"right.c", inC("")},
                       {"wrong.c", inC("n += n > 8")}});
        std::mt19937_64 random(27);
        std::vector<int> numbers{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
        for (const int threads : {1, 2, 5}) {
            std::ranges::shuffle(numbers, random);
            Task task = taskOn(packOf(QString("order %1").arg(threads), numbers));
            task.threads = threads;
            task.seconds = 0.25;
            QCOMPARE(marksOf(rowsOf(folder, task)),
                     QStringList({"crashes.c 83", "right.c 100", "wrong.c 66", "a slow.c 75"}));

            const auto subtask = [&](int points, int first, int last) {
                QByteArrayList places;
                for (int number = first; number <= last; ++number)
                    places << QByteArray::number(std::ranges::find(numbers, number) -
                                                 numbers.begin() + 1);
                return R"({"score":)" + QByteArray::number(points) + R"(,"tests":[)" +
                       places.join(',') + "]}";
            };
            writeFile(task.pack + "/config.json", R"({"packages":[)" + subtask(10, 1, 2) + ',' +
                                                      subtask(20, 1, 4) + ',' + subtask(30, 5, 8) +
                                                      ',' + subtask(40, 9, 12) + "]}");
            QCOMPARE(marksOf(rowsOf(folder, task)),
                     QStringList({"crashes.c 30", "right.c 100", "wrong.c 60", "a slow.c 40"}));
        }
    }

    // The reference tries every way in which the cases that are left can end.
    void whatIsSettledIsWhatNoOtherCaseCanChange() {
        using enum Scoring::Rule;
        constexpr int cases = 6;
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 400; ++trial) {
            Scoring scoring{.stopsAtFailure = random() % 4 == 0};
            for (int group = 0; group < 3; ++group) {
                const auto any = [&] { return static_cast<int>(random() % cases); };
                scoring.parts.push_back(
                    Scoring::ofCases(std::array{Sum, Least, Most, Mean}[random() % 4],
                                     {any(), any()}, static_cast<double>(random() % 3)));
                if (random() % 3 == 0)
                    scoring.parts.back().needs = {any()};
            }
            std::vector<std::optional<Grade>> known(cases);
            for (std::optional<Grade>& grade : known)
                grade = std::array<std::optional<Grade>, 3>{
                    {{}, Grade(), Grade{1, true}}}[random() % 3];
            const auto pointsIf = [&](int passing) {
                std::vector<std::optional<Grade>> all = known;
                for (int test = 0; test < cases; ++test)
                    all[test] =
                        all[test].value_or((passing >> test & 1) != 0 ? Grade{1, true} : Grade());
                return *scoring.settledPoints(all);
            };
            std::vector<bool> isOpen(cases);
            scoring.markOpenCases(known, isOpen);
            std::set<double> possible;
            for (int passing = 0; passing < 1 << cases; ++passing) {
                possible.insert(pointsIf(passing));
                for (int test = 0; test < cases; ++test)
                    QVERIFY(isOpen[test] || pointsIf(passing) == pointsIf(passing ^ 1 << test));
            }
            QCOMPARE(scoring.settledPoints(known).has_value(), possible.size() == 1);
        }
    }

    void timeOutsDoNotEndAMarkedRun() {
        Task task = taskOn(packOf("late", {1, 1, 1, 1, 1, 1, 2, 3, 4, 5}));
        task.seconds = 1;
        const Report report = check({programs_.write("late.c", inC("while (n == 1) {}"))}, task);
        QCOMPARE(report.cases, 10);
        QCOMPARE(report.mark, 40);
    }

    void aStoppedRunHasAMarkOnlyWhereItIsSettled() {
        Task task = taskOn(packOf("stopped", {1, 2, 3}));
        task.threads = 1;
        writeFile(task.pack + "/config.json", R"({"packages":[{"score":100,"tests":[1,2,3]}]})");
        const auto markOf = [&](const QByteArray& source) {
            std::stop_source stop;
            return judge::check({programs_.write("stopped.py", source)}, makerOf(task), task,
                                stop.get_token(), [&](double /*done*/) { stop.request_stop(); })
                .mark;
        };
        QCOMPARE(markOf(doubles), std::nullopt);
        QCOMPARE(markOf("print(0)"), 0);
    }

    void aPrecompiledLibraryChangesNoMark() {
        MOHREH_NEED_TOOL("g++");
        const QByteArray start = "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; ";
        const QByteArray right = start + "std::cout << 2 * n; }";
        Task task = taskOn(packOf("one case", {4}));
        task.threads = 1;
        const QString folder = programs_.writeAll(
            "library",
            {{"a.cpp", right},
             {"b.cpp", right},
             {"c.cpp", right},
             {"d.cpp", "#define NDEBUG\n" + start + "assert(false); std::cout << 2 * n; }"}});
        QCOMPARE(marksOf(rowsOf(folder, task)),
                 QStringList({"a.cpp 100", "b.cpp 100", "c.cpp 100", "d.cpp 100"}));
    }

    void inAFlatClassEachFileIsAlone() {
        const QMap<QString, QByteArray> files{
            {"classmate.py", doubles},
            {"queue.py", "from queue import Queue\n" + doubles},
            {"right.c", inC("")},
            {"takes.c", "#include \"right.c\""},
            {"takes.py", "from classmate import *"},
            {"uses queue.py", "from queue import Queue\n" + doubles}};
        const QStringList marks{"classmate.py 100", "queue.py 100", "right.c 100",
                                "takes.c 0",        "takes.py 0",   "uses queue.py 100"};
        QCOMPARE(marksOfClass("wrapped/flat", files), marks);
        QCOMPARE(marksOf(rowsOf(programs_.path("wrapped"), taskOn(programs_.path("one case"))))
                     .replaceInStrings("flat/", ""),
                 marks);
    }

    void aStudentsOwnFilesWork() {
        QCOMPARE(
            marksOfClass(
                "own",
                {{"ali/include/two.h", "#define TWO 2\n"},
                 {"ali/src/main.c", "#include \"../include/two.h\"\n" + inC("n = n * TWO / 2")},
                 {"mina/tools/__init__.py", ""},
                 {"mina/tools/twice.py", "from . import two\ndef of(n): return two.it * n"},
                 {"mina/tools/two.py", "it = 2"},
                 {"mina/work.py", "from tools import (\n    twice)\nprint(twice.of(int(input())))"},
                 {"reza/main.py", "from mina.work import *"}}),
            QStringList({"ali/src/main.c 100", "mina/work.py 100", "reza/main.py 0"}));
        QCOMPARE(
            marksOfClass("single", {{"sara/main.py", "import rest"}, {"sara/rest.py", doubles}}),
            QStringList("sara/main.py 100"));
    }

    void onlyTheSolutionAmongAStudentsScriptsIsMarked() {
        const QByteArray onPath =
            "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), "
            "'lib'))\nimport core";
        QCOMPARE(marksOfClass("scripts", {{"ali/lib/core.py", doubles},
                                          {"ali/work.py", onPath},
                                          {"sara/main.py", doubles},
                                          {"sara/try.py", "import main"},
                                          {"sara/test_it.py",
                                           "import unittest\nclass A(unittest.TestCase): pass"}}),
                 QStringList({"ali/work.py 100", "sara/main.py 100", "sara/try.py 100"}));

        const QByteArray whole = spoiled("chess/solution.py");
        const qsizetype board = whole.indexOf("class Board");
        const QString folder = programs_.writeAll(
            "split", {{"ali/piece.py", whole.left(board)},
                      {"ali/board.py", "from piece import *\n" +
                                           whole.mid(board, whole.indexOf("def main") - board)},
                      {"ali/solution.py", "from piece import Piece\nfrom board import Board\n"}});
        QCOMPARE(marksOf(rowsOf(folder, settingsFor(ProblemKind::Chess, 5))),
                 QStringList("ali/solution.py 100"));
    }

    void aLinkToAnothersWorkIsNoSubmission() {
#ifdef Q_OS_WIN
        QSKIP("Qt makes only shortcuts here");
#endif
        programs_.write("links/b/notes.txt", "");
        QVERIFY(QFile::link(programs_.write("links/a.py", doubles), programs_.path("links/c.py")));
        QVERIFY(
            QFile::link(programs_.write("jury.py", doubles), programs_.path("links/b/main.py")));
        QCOMPARE(marksOfClass("links", {}), QStringList("a.py 100"));
    }

    void theFoldersOfToolsArePassedOver() {
        QMap<QString, QByteArray> files{{"ali/a.py", doubles},
                                        {"ali/e/pyvenv.cfg", ""},
                                        {"bin/a.py", doubles},
                                        {"sara/build/a.py", doubles}};
        for (const char* name : {".idea/a.py", "build/a.py", "cmake-build-debug/a.py",
                                 "e/Scripts/a.py", "e/Lib/site-packages/a.py", "venv/a.py"})
            files[QString("ali/") + name] = "print(0)";
        const QStringList marks{"ali/a.py 100", "bin/a.py 100", "sara/build/a.py 100"};
        QCOMPARE(marksOfClass("tools", files), marks);
        io::writeZip(programs_.path("tools.zip"), programs_.path("tools"), files.keys());
        QCOMPARE(marksOf(rowsOf(programs_.path("tools.zip"), taskOn(programs_.path("one case")))),
                 marks);
    }

    void javaHasAPlainLocaleAndItsRealEntry() {
        MOHREH_NEED_TOOL("javac");
        qputenv("JAVA_TOOL_OPTIONS", "-Duser.language=fa -Duser.country=IR");
        const auto restore = qScopeGuard([] { qunsetenv("JAVA_TOOL_OPTIONS"); });
        const QString program = programs_.write(
            "Work.java",
            "class Helper { static void main(int n) { System.out.printf(\"%d دو\\n\", n); } }\n"
            "class Outer { static class Inner { public static void main(String... words) { "
            "Helper.main(42); } } }");
        QCOMPARE(runAlone(program).output, "42 دو\n");
    }

    void aSourceInALegacyEncodingGetsItsReason() {
        QByteArray wide("\xFF\xFE");
        for (const char letter : inC(""))
            wide.append(letter).append('\0');
        const auto rows =
            rowsOf(programs_.writeAll("legacy", {{"a.py", "# \xD3\xE1\xC7\xE3\n" + doubles},
                                                 {"b.c", inC("int \xD3\xE1")},
                                                 {"c.c", "// \xD3\xE1\n" + inC("")},
                                                 {"d.c", wide}}),
                   taskOn(packOf("one case", {4})));
        for (const Report& row : rows) {
            const std::string line = csvRowOf(row);
            // Some releases of Python overlook a comment's bytes.
            QVERIFY2((row.mark == 100) != (line.find("other than UTF-8") != std::string::npos),
                     line.c_str());
        }
        QCOMPARE(marksOf(rows).mid(1), QStringList({"b.c 0", "c.c 100", "d.c 100"}));
    }

    void anOutputThatCrashesTheCheckerCostsOnlyItsOwnMark() {
        Task task = taskOn(packOf("one case", {4}));
        task.checkerStyle = CheckerStyle::Testlib;
        task.checker = {programs_.write(
            "fragile.c",
            "#include <stdio.h>\nint main(int count, char** words) { volatile int n = 0;\n"
            "fscanf(fopen(words[2], \"r\"), \"%d\", &n); return *(n ? &n : 0) != 8; }")};
        const auto rows = rowsOf(
            programs_.writeAll(
                "apple",
                {{"a.py", doubles}, {"b.py", "print(0)"}, {"c.py", "print(1)"}, {"d.py", doubles}}),
            task);
        QCOMPARE(marksOf(rows), QStringList({"a.py 100", "b.py none", "c.py 0", "d.py 100"}));
        QCOMPARE(rows[1].verdict, Verdict::CheckerError);
    }

    void aNameThatNoFileCanHaveCostsOnlyItsOwnMark() {
        const QByteArray java =
            "class " + QByteArray(300, 'A') + " { public static void main(String[] words) {} }";
        QCOMPARE(marksOfClass("long", {{"a.java", java}, {"b.py", doubles}}),
                 QStringList("b.py 100"));
    }

    void aClassInWhichNothingStartsIsAnError() {
        QFile::setPermissions(programs_.write("dead/a.exe", QByteArray("\177ELF\0\0", 6)),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString error =
            errorOf([&] { rowsOf(programs_.path("dead"), taskOn(packOf("one case", {4}))); });
        QVERIFY2(error.contains("none of its programs could be judged"), qPrintable(error));
    }

    void oneLimitCoversAZipWithItsInnerZips() {
        // The size that a zip states stands 24 bytes into its entry in the directory.
        const auto zipOf = [&](const QString& name, char hundredsOfMegabytes) {
            const QString zip = programs_.path("inner/" + name + ".zip");
            io::writeZip(zip, programs_.writeAll("inner", {{"a.py", doubles}}), {"a.py"});
            QByteArray bytes = contentsOf(zip);
            bytes[bytes.indexOf("PK\1\2") + 27] = static_cast<char>(6 * hundredsOfMegabytes);
            writeFile(zip, bytes);
            return name + ".zip";
        };
        io::writeZip(programs_.path("outer.zip"), programs_.path("inner"),
                     {zipOf("a", 4), zipOf("b", 3), zipOf("c", 0)});
        const io::FileTree tree(programs_.path("outer.zip"), {});
        QCOMPARE(tree.files().size(), 3U);
        QVERIFY(tree.files()[0].whyNot.text().find("limit of 512 MB") != std::string::npos);
        QCOMPARE(tree.files()[1].name, "b.zip/a.py");
        QCOMPARE(contentsOf(tree.files()[2].path), doubles);
    }
};

MOHREH_SUITE(MarksTest)
#include "marks_test.moc"
