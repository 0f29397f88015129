// Each format's package, written here in small, is judged by its own rules.
#include "judge/programs.h"
#include "support/suite.h"

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

namespace {

using Files = QMap<QString, QByteArray>;

// Case n has the input n and the answer 2n. "%1" in a name is n, plus `offset`.
Files withTests(Files files, const QString& input, const QString& answer, int first, int last,
                int offset = 0) {
    for (int number = first; number <= last; ++number) {
        files[input.arg(number + offset)] = QByteArray::number(number) + '\n';
        files[answer.arg(number + offset)] = QByteArray::number(2 * number) + '\n';
    }
    return files;
}

Files polygon(const QByteArray& testset, const QByteArray& rest = {}, const Files& more = {},
              const QByteArray& judging = {}) {
    Files files = withTests(more, "tests/0%1", "tests/0%1.a", 1, 4);
    files["problem.xml"] = "<problem><judging " + judging +
                           "><testset name='tests'><time-limit>2000</time-limit>"
                           "<memory-limit>268435456</memory-limit><test-count>4</test-count>" +
                           testset + "</testset></judging>" + rest + "</problem>";
    return files;
}

Files kattis(const QByteArray& problem, const Files& more = {}) {
    Files files = withTests(more, "data/secret/a/%1.in", "data/secret/a/%1.ans", 1, 2);
    files["problem.yaml"] = problem;
    return withTests(files, "data/secret/b/%1.in", "data/secret/b/%1.ans", 3, 4);
}

Files tps(const QByteArray& settings, const Files& more = {}) {
    Files files = withTests(more, "tests/t%1.in", "tests/t%1.out", 1, 4);
    files["problem.json"] =
        R"({"name": "twice", "time_limit": 5, "memory_limit": 256)" + settings + '}';
    files["subtasks.json"] =
        R"({"subtasks": {"easy": {"index": 0, "score": 30}, "all": {"index": 1, "score": 70}}})";
    files["tests/mapping"] = "easy t1\neasy t2\nall t1\nall t2\nall t3\nall t4\n";
    return files;
}

Files cms(const QByteArray& task, const Files& more = {}) {
    Files files = withTests(more, "input/input%1.txt", "output/output%1.txt", 1, 4, -1);
    files["task.yaml"] = "name: twice\ntime_limit: 5\n" + task;
    return files;
}

Files quera(const Files& more = {}) {
    return withTests(more, "in/input%1.txt", "out/output%1.txt", 1, 4);
}

Files lacking(Files files, const QString& name) {
    files.remove(name);
    return files;
}

const QByteArray streams = "infile: ''\noutfile: ''\n";
const QByteArray newer = "problem_format_version: 2025-09\n";
// It is one too high on the last case, which each checker below takes for half an answer.
const QByteArray nearly = "n = int(input())\nprint(2 * n + (n == 4))\n";

QByteArray checkerReading(const char* output, const char* answer, const char* reply) {
    return "import sys\nwords = " + QByteArray(output) +
           ".read().split()\nright = int(open(sys.argv[" + answer +
           "]).read())\nshare = {str(right): 1, str(right + 1): 0.5}.get(words[0], 0)\n" + reply;
}

void row(const char* name, const Files& files, double mark) {
    QTest::newRow(name) << files << mark;
}

void addPolygonRows() {
    const QByteArray grouped = "<tests><test group='b' points='10'/><test group='b' points='20'/>"
                               "<test group='a' points='30'/><test group='a' points='40'/></tests>";
    const QByteArray checked =
        "<assets><checker type='testlib'><source path='files/check.py'/></checker></assets>";
    const auto testlib = [](const char* reply) {
        return Files{{"files/check.py", checkerReading("open(sys.argv[2])", "3", reply)}};
    };
    row("polygon, no points", polygon(""), 75);
    row("polygon, each test", polygon(grouped), 60);
    row("polygon, whole groups",
        polygon(grouped + "<groups><group name='a' points-policy='complete-group'/></groups>"), 30);
    row("polygon, a dependency",
        polygon(grouped + "<groups><group name='b'><dependencies><dependency "
                          "group='a'/></dependencies></group></groups>"),
        30);
    row("polygon, points out of the jury's",
        polygon(grouped, checked,
                testlib("print('points', 8 * share, file=sys.stderr); sys.exit(7)")),
        80);
    row("polygon, points out of the test's",
        polygon(grouped, checked,
                testlib("share == 1 and sys.exit(0); print('points 10', file=sys.stderr); "
                        "sys.exit(7)")),
        70);
    row("polygon, partially correct",
        polygon("", checked,
                testlib("share == 1 and sys.exit(0); print('partially correct (3)', "
                        "file=sys.stderr); sys.exit(3)")),
        75.75);
}

void addKattisRows() {
    const auto scores = [](const QString& file, const char* first, const char* second) {
        return Files{{"data/secret/a/" + file, first}, {"data/secret/b/" + file, second}};
    };
    const auto validated = [](Files files, const char* name, const char* reply) {
        files[name] = checkerReading("sys.stdin", "2", reply);
        return files;
    };
    row("kattis, least",
        kattis("type: scoring", scores("testdata.yaml", "accept_score: 35\ngrader_flags: min",
                                       "accept_score: 65\ngrader_flags: min")),
        35);
    row("kattis, sum and mean",
        kattis("type: scoring",
               scores("testdata.yaml", "accept_score: 10", "accept_score: 80\ngrader_flags: avg")),
        60);
    row("kattis, a tolerance", kattis("validator_flags: float_absolute_tolerance 1"), 100);
    row("kattis, a group's tolerance",
        kattis(newer,
               scores("test_group.yaml", "", "output_validator_args: [float_tolerance, '0.2']")),
        100);
    row("kattis, the validator's points",
        kattis("type: scoring\nvalidation: custom score",
               validated({}, "output_validators/v/v.py",
                         "print(right * share, file=open(sys.argv[3] + 'score.txt', 'w'), "
                         "flush=True); sys.exit(42)")),
        80);
    row("kattis, points out of a range",
        kattis("type: scoring\nvalidation: custom score",
               validated(scores("testdata.yaml", "range: 0 20\ngrader_flags: min",
                                "range: 0 20\ngrader_flags: avg"),
                         "output_validators/v.py",
                         "print(20 * share, file=open(sys.argv[3] + 'score.txt', 'w'), "
                         "flush=True); sys.exit(42)")),
        87.5);
    row("kattis, a constant",
        kattis(newer + "constants: {slack: 1}",
               validated({}, "output_validator/v.py",
                         "sys.exit(42 if share * 2 >= {{slack}} else 43)")),
        100);
    row("kattis, newer groups",
        kattis(newer + "type: scoring",
               scores("test_group.yaml", "max_score: 45", "max_score: 55")),
        45);
    row("kattis, newer shares",
        kattis(newer + "type: scoring",
               validated(scores("test_group.yaml", "max_score: 40",
                                "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a"),
                         "output_validator/v.py",
                         "print(share, file=open(sys.argv[3] + 'score_multiplier.txt', 'w'), "
                         "flush=True); sys.exit(42)")),
        85);
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT
    Programs programs_;
    int packages_ = 0;

    Task taskFor(const Files& files) {
        return taskOn(programs_.writeAll(QString::number(++packages_), files));
    }

    Report checkOn(const Task& task, const QString& name, const QByteArray& source) const {
        return check({programs_.write("solution/" + name, source)}, task);
    }

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void marks_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<double>("mark");
        addPolygonRows();
        addKattisRows();
        const Files halves{
            {"check/checker.py", checkerReading("open(sys.argv[3])", "2", "print(share)")}};
        row("tps", tps(R"(, "has_grader": false, "has_checker": false)"), 30);
        row("cms, a sum", cms(streams + "n_input: 4\ntotal_value: 200"), 75);
        row("cms, subtasks",
            cms(streams, {{"gen/GEN", "# ST: 15\n1\n#COPY: x\n\n#ST: 85\n3 # note\n4\n"}}), 15);
        row("cms, a product",
            cms(streams + "n_input: 4\nscore_type: GroupMul\nscore_type_parameters: [[20, 1], [80, "
                          "'00[123]']]",
                halves),
            60);
        row("quera, packages",
            quera(
                {{"config.json",
                  R"({"packages": [{"score": 1, "tests": [1, 2, 3]}, {"score": 2, "tests": [4]}]})"}}),
            33.33);
    }
    void marks() {
        QFETCH(Files, files);
        QFETCH(double, mark);
        const Task task = taskFor(files);
        const Report report = checkOn(task, "nearly.py", nearly);
        QCOMPARE(report.mark.value_or(-1), mark);
        QCOMPARE(report.verdict, mark == 100 ? Verdict::Accepted : Verdict::WrongAnswer);
        QCOMPARE(checkOn(task, "right.py", "print(2 * int(input()))").mark.value_or(-1), 100);
    }

    void refusals_data() {
        QTest::addColumn<Files>("files");
        const auto refusal = [](const char* words, const Files& files) {
            QTest::newRow(words) << files;
        };
        refusal("problem.xml: it asks for an interactive task",
                polygon("", "<assets><interactor/></assets>"));
        refusal("run-count: 2", polygon("", "", {}, "run-count='2'"));
        refusal("tests/03.a: it is missing: the package's tests are not generated",
                lacking(polygon(""), "tests/03.a"));
        refusal("check.pas: it asks for a checker in a language",
                polygon("", "<assets><checker><source path='check.pas'/></checker></assets>",
                        {{"check.pas", ""}}));
        refusal("a file named ../x", polygon("", "", {}, "output-file='../x'"));
        refusal("problem.xml:1: cannot be read", polygon("<tests>"));
        refusal("problem.yaml: it asks for an interactive task",
                kattis("validation: custom interactive"));
        refusal("type: multi-pass", kattis(newer + "type: [pass-fail, multi-pass]"));
        refusal("objective: min", kattis("type: scoring\ngrading:\n  objective: min"));
        refusal("grading: custom",
                kattis("type: scoring", {{"data/testdata.yaml", "grading: custom"}}));
        refusal("bonus: 3", kattis(newer, {{"data/secret/test_group.yaml", "bonus: 3"}}));
        refusal("validator_flags: fuzzy", kattis("validator_flags: fuzzy"));
        refusal("problem.yaml:2: memory has a value of the wrong kind",
                kattis("limits:\n  memory: lots"));
        refusal("an interactive task (Communication)", tps(R"(, "type": "Communication")"));
        refusal("type: TwoSteps", tps(R"(, "type": "TwoSteps")"));
        refusal("tests/mapping: it is missing", lacking(tps(""), "tests/mapping"));
        refusal("checker.cpp: the package needs this file", tps(R"(, "has_checker": true)"));
        refusal("GEN: its subtasks do not hold",
                cms("n_input: 4", {{"gen/GEN", "# ST: 100\n1\n2\n"}}));
        refusal("and some are not", kattis(newer + "type: scoring",
                                           {{"data/secret/a/test_group.yaml", "max_score: 9"}}));
        refusal("an output-only task", cms("output_only: true"));
        refusal("check/manager.cpp: it asks for an interactive task",
                cms("", {{"check/manager.cpp", ""}}));
        refusal(
            "score_type: GroupThreshold",
            cms("n_input: 4\nscore_type: GroupThreshold\nscore_type_parameters: [[100, 4, 1]]"));
        refusal("input9.txt: the package needs",
                quera({{"config.json", R"({"packages": [{"score": 1, "tests": [9]}]})"}}));
        refusal("several problems, such as a/ and b/",
                {{"a/task.yaml", ""}, {"b/problem.xml", ""}});
    }
    void refusals() {
        QFETCH(Files, files);
        const QString error = errorOf([&] { readPackage(taskFor(files).pack); });
        QVERIFY2(error.contains(QTest::currentDataTag()), qPrintable(error));
    }

    void gradersAreBuiltWithTheSolution() {
        MOHREH_NEED_TOOL("g++");
        Files graders{{"grader/cpp/twice.h", "int twice(int n);\n"},
                      {"grader/cpp/grader.cpp",
                       "#include \"twice.h\"\n#include <cstdio>\n"
                       "int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", twice(n)); }"},
                      {"grader/py/grader.py", "import twice\nprint(twice.twice(int(input())))"}};
        Files solutions{{"a.cpp", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }"},
                        {"b.py", "def twice(n): return n * n"},
                        {"c.c", "int twice(int n) { return 2 * n; }"},
                        {"d/grader.cpp", "int main() {}"},
                        {"d/work.cpp", "int twice(int n) { return n < 3 ? 2 * n : 0; }"}};
        QStringList marks{"a.cpp 100", "b.py 0", "d/work.cpp 30"};
        if (!QStandardPaths::findExecutable("javac").isEmpty()) {
            graders["grader/java/grader.java"] =
                "public class grader { public static void main(String[] words) {\n"
                "System.out.println(twice.of(new java.util.Scanner(System.in).nextInt())); } }";
            solutions["e.java"] = "public class twice { static int of(int n) { return 2 * n; } }";
            marks << "e.java 100";
        }
        const auto rows =
            rowsOf(programs_.writeAll("graded", solutions), taskFor(tps("", graders)));
        QCOMPARE(marksOf(rows), marks);
        QVERIFY(allSaidIn(rows[2]).contains("has no grader"));
        QCOMPARE(rows[1].passed, 1);
    }

    void aProblemMayHaveInputAndOutputFiles() {
        const Task task = taskFor(cms("n_input: 4"));
        const QByteArray doubled = "print(2 * int(open('input.txt').read())";
        QCOMPARE(
            checkOn(task, "a.py", doubled + ", file=open('output.txt', 'w'), flush=True)").mark,
            100);
        QCOMPARE(
            mistakesIn(checkOn(task, "a.py", doubled + ')')),
            QStringList("it uses the standard output, but must write its answer to output.txt"));
        QCOMPARE(mistakesIn(checkOn(taskFor(quera()), "a.py", doubled + ')')),
                 QStringList("it reads input.txt in place of the standard input"));
        QCOMPARE(mistakesIn(checkOn(taskFor(quera()), "a.py",
                                    "log = open('result.txt', 'w'), 'input.txt'\nprint(0)")),
                 QStringList(""));
    }

    void aQueraTesterGetsTheAnswerBeforeTheOutput() {
        MOHREH_NEED_TOOL("g++");
        const QByteArray tester =
            "#include <cstdio>\nint main(int, char** files) { int right = 0, given = -1;\n"
            "fscanf(fopen(files[2], \"r\"), \"%d\", &right); fscanf(fopen(files[3], \"r\"), "
            "\"%d\", &given);\n"
            "return given >= right ? 0 : 3; }";
        QCOMPARE(checkOn(taskFor(quera({{"tester.cpp", tester}})), "a.py", "print(5)").mark, 50);
        QVERIFY(errorOf([&] {
                    checkOn(taskFor(quera({{"tester.cpp", "int main() {}"}})), "a.py", "print(5)");
                }).contains("junk"));
    }

    void limitsComeFromThePackageUnlessTheyAreGiven() {
        const QByteArray hungry = "room = b'x' * (150 << 20)\nprint(2 * int(input()))";
        Task task = taskFor(kattis("limits:\n  memory: 100",
                                   {{"submissions/accepted/a.py", "print(2 * int(input()))"}}));
        const Report report = checkOn(task, "a.py", hungry);
        QCOMPARE(report.verdict, Verdict::MemoryLimit);
        QVERIFY(allSaidIn(report).contains("its right solutions give"));
        task.megabytes = 400;
        task.seconds = 20;
        QCOMPARE(checkOn(task, "a.py", hungry).verdict, Verdict::Accepted);
        QCOMPARE(readPackage(taskFor(polygon("")).pack).seconds, 2);
        QCOMPARE(readPackage(taskFor(kattis("", {{".timelimit", "1.5\n"}})).pack).seconds, 1.5);
    }

    void eachJudgeHasItsOwnWhiteSpace() {
        using enum Matching::Ignores;
        const auto accepted = [](const char* output) {
            QString judges;
            for (const auto ignores :
                 {Nothing, LineEnds, Amount, AmountAndBlankLines, AmountAndIndentation, All})
                judges += Matching{ignores}.matches(output, "1 2\n3\n") ? 'y' : '-';
            return judges;
        };
        QCOMPARE(accepted("1 2\n3\n"), "yyyyyy");
        QCOMPARE(accepted("1 2 \r\n3\n\n"), "-yyyyy");
        QCOMPARE(accepted("1 \t 2\n3"), "--yyyy");
        QCOMPARE(accepted("\n1 2\n \n3"), "---y-y");
        QCOMPARE(accepted(" 1 2\n 3"), "----yy");
        QCOMPARE(accepted("1\n2 3"), "-----y");
        QCOMPARE(accepted("12\n3"), "------");
        QCOMPARE(checkOn(taskFor(quera()), "a.py", "print('\\n\\n%d  ' % (2 * int(input())))").mark,
                 100);
    }

    void aToleranceIsAbsoluteOrRelative() {
        const Matching matching{Matching::Ignores::All, false, 0.01, 0.01};
        QVERIFY(matching.matches("x 0.11 1.005e3", "x 0.1 1000"));
        for (const char* output :
             {"x 0.12 1000", "x 0.1 1011", "x nan 1000", "x 0.1 inf", "X 0.1 1000", "x 0.1"})
            QVERIFY2(!matching.matches(output, "x 0.1 1000"), output);
        QVERIFY(differsOnlyInDecimals("1.41 7", "1.41421 7.000"));
        QVERIFY(!differsOnlyInDecimals("0.1", "0.9") &&
                !differsOnlyInDecimals("1000000", "1000001"));
    }
};

MOHREH_SUITE(PackageTest)
#include "package_test.moc"
