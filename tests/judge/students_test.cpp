// From the files of a class to each student's mark, and what is handed back.
#include "judge/programs.h"
#include "support/suite.h"

#ifndef Q_MOC_RUN
#include "io/json.h"
#include "io/zip_file.h"
#include "problems/feedback.h"
#endif

#include <QDateTime>
#include <QProcess>

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

namespace {

using Files = QMap<QString, QByteArray>;

const QString othello = "judge/solutions/othello.py";

ClassRun runOf(const QString& path, const std::vector<Task>& tasks) {
    ClassRun run;
    for (const Task& task : tasks) {
        auto& rows = run.problems.emplace_back(0, path, task).rows;
        checkSubmissions({path}, makerOf(task), task, {}, {}, [&](const ClassRow& row) {
            rows.push_back(std::make_shared<ClassRow>(row));
        });
    }
    return run;
}

QStringList totalsOf(const ClassRun& run) {
    QStringList totals;
    for (const Student& student : studentsOf(run))
        totals << student.name + ' ' +
                      (student.total() ? QString::number(*student.total()) : "none");
    return totals;
}

ClassRowPtr attempt(const QString& name, std::optional<double> mark, qint64 modified = 0) {
    ClassRow row{{.name = name, .mark = mark}, "ali", true, modified};
    return std::make_shared<ClassRow>(row);
}

bool areSame(const QByteArray& first, const QByteArray& second,
             Language language = Language::Python) {
    return likenessOf({{"a", first}}, language).isSameAs(likenessOf({{"b", second}}, language));
}

} // namespace

class StudentsTest : public QObject {
    Q_OBJECT

    Programs programs_;

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void eachStudentHasOneMark_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QStringList>("totals");
        const QByteArray right = "print(8914)";
        const QByteArray wrong = "print(1)";
        QTest::newRow("folders and files")
            << Files{{"ali/1.py", wrong}, {"ali/2.py", right},     {"s.9/a.py", wrong},
                     {"s.10.py", right},  {"mina/cv.pdf", "%PDF"}, {".git/x.py", right}}
            << QStringList{"ali 100", "mina 0", "s.9 0", "s.10 100"};
        QTest::newRow("wrapped") << Files{{"x/y/ali.py", right},
                                          {"x/y/ali.txt", "1"},
                                          {"x/y/sara.py", wrong}}
                                 << QStringList{"ali 100", "sara 0"};
        QTest::newRow("one project") << Files{{"ali/src/main.py", right}} << QStringList{"ali 100"};
        QTest::newRow("one program") << Files{{"ali/wall.py", right}, {"sara.pdf", "%PDF"}}
                                     << QStringList{"ali 100", "sara 0"};
        QTest::newRow("one name in two spellings")
            << Files{{"كريمي/1.py", wrong}, {"کریمی/2.py", right}} << QStringList{"كريمي 100"};
        QTest::newRow("answers") << Files{{"a.txt", "8914\r\n"},
                                          {"b.txt", "\xEF\xBB\xBFپاسخ: ۸۹۱۴"},
                                          {"c.txt", "8,914"},
                                          {"d.txt", "A: 1\nB: 8914"},
                                          {"e.txt", "8914 8915"},
                                          {"f.txt", "sorry, 8914 is a guess"},
                                          {"g/input.txt", "8914"},
                                          {"h.txt", "A: 8914"},
                                          {"i.txt", "1,8914,3"},
                                          {"j.txt", "A = ?, B = 8914, C = 1"},
                                          {"k.txt",
                                           "Kian 40112\nA: not solved\nB: 19203 mod 10289 = 8914"},
                                          {"l/a.txt", "8914"},
                                          {"l/c.txt", "1"}}
                                 << QStringList{"a 100", "b 100", "c 100", "d 100", "e 0",   "f 0",
                                                "g 0",   "h 0",   "i 100", "j 100", "k 100", "l 0"};
    }

    void eachStudentHasOneMark() {
        QFETCH(Files, files);
        QFETCH(QStringList, totals);
        const QString folder = programs_.writeAll(QTest::currentDataTag(), files);
        QStringList found = totalsOf(runOf(folder, {settingsFor(ProblemKind::WallB)}));
        found.replaceInStrings("کریمی", "كريمي");
        QCOMPARE(found, totals);
    }

    void theThreePartsMakeATotal() {
        const QString folder =
            programs_.writeAll("parts", {{"ali/a.py", "print(4080)"},
                                         {"ali/b.py", "print(8914)"},
                                         {"ali/c.py", "print(1)"},
                                         {"sara/answers.txt", "4080\n8914\n6480\n"},
                                         {"reza/a.py", "print(8914)"}});
        ClassRun run =
            runOf(folder, {settingsFor(ProblemKind::WallA), settingsFor(ProblemKind::WallB),
                           settingsFor(ProblemKind::WallC)});
        for (const AttemptRule rule : {AttemptRule::Best, AttemptRule::Latest}) {
            run.rule = rule;
            QCOMPARE(totalsOf(run), (QStringList{"ali 200", "reza 100", "sara 300"}));
        }
        run.problems[2].overrides["ali"] = {12.5, "=1+1"};
        const QStringList lines = QString::fromStdString(csvOf(run)).split("\r\n");
        QVERIFY(lines[0].startsWith("student,total,\"Part A: mark\""));
        QVERIFY2(lines[1].startsWith("\"ali\",212.5,100,\"ali/a.py\"") &&
                     lines[1].endsWith(",0,\"'=1+1\""),
                 qPrintable(lines[1]));
    }

    void aMarkIsKnownOnlyIfNoAttemptCouldChangeIt() {
        const auto markOf = [](const std::vector<ClassRowPtr>& rows, AttemptRule rule) {
            return standingsOf(rows, rule).at("ali").mark;
        };
        QCOMPARE(markOf({attempt("try 10", 20), attempt("try 9", 70)}, AttemptRule::Best), 70);
        QCOMPARE(markOf({attempt("try 10", 20), attempt("try 9", 70)}, AttemptRule::Latest), 20);
        QCOMPARE(markOf({attempt("a", 70), attempt("b", {})}, AttemptRule::Best), std::nullopt);
        QCOMPARE(markOf({attempt("a", {}), attempt("b", 100)}, AttemptRule::Best), 100);
        QCOMPARE(markOf({attempt("a", 70, 2), attempt("b", {}, 1)}, AttemptRule::Latest), 70);
    }

    void theLatestAttemptGoesByTheTimesInAZip() {
        const QString folder = programs_.writeAll(
            "times", {{"ali/a.txt", "1"}, {"ali/z.txt", "8914"}, {"sara/z.txt", "8914"}});
        QFile old(folder + "/ali/z.txt");
        QVERIFY(
            old.open(QIODevice::Append) &&
            old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        old.close();
        io::writeZip(programs_.path("times.zip"), folder, {"ali/a.txt", "ali/z.txt", "sara/z.txt"});
        ClassRun run = runOf(programs_.path("times.zip"), {settingsFor(ProblemKind::WallB)});
        run.rule = AttemptRule::Latest;
        QCOMPARE(totalsOf(run), (QStringList{"ali 0", "sara 100"}));
    }

    void onlyNamesCommentsAndSpacingMayDiffer() {
        const QByteArray own = spoiled(othello);
        QVERIFY(
            areSame(own, spoiled(othello, {"board", "تخته", "flipped", "count_", "    ", "\t",
                                           "\"A\"", "'A'", "\n", "  # mine\r\n\r\n", " = ", "="})));
        QVERIFY(areSame(own, own.mid(own.indexOf('\n'))));
        QVERIFY(!areSame(own, spoiled(othello, {"== side", "!= side"})));
        QVERIFY(!areSame(own, spoiled(othello, {"(down, across) for", "(across, down) for"})));
        QVERIFY(
            !areSame(own, spoiled(othello, {"    side = -side\ndiscs", "side = -side\ndiscs"})));
        QVERIFY(!areSame(own + "print(min(discs))", own + "print(max(discs))"));
        QVERIFY(!areSame("print(sum(map(int, input().split())))",
                         "print(sum(map(int, input().split())))"));
        const QString cpp = "judge/solutions/othello.cpp";
        QVERIFY(areSame(spoiled(cpp), spoiled(cpp, {"rank", "r", ";\n", "; /* x */\n\n"}),
                        Language::Cpp));
        QVERIFY(!areSame(spoiled(cpp), spoiled(cpp, {"int run", "long run"}), Language::Cpp));
    }

    void feedbackHoldsOnlyTheStudentsOwn() {
        const QByteArray onlyTheContests = spoiled(
            "judge/solutions/wall.py", {"PART = \"a\"", "PART = \"b\"", "return score % 10289",
                                        "return 1 if (n, colours) == (50, 12) else score % 10289"});
        const QString folder = programs_.writeAll("own", {{"alireza.py", onlyTheContests},
                                                          {"mahsa.py", onlyTheContests},
                                                          {"nima.txt", "8734"},
                                                          {"omid.py", "print('<script>')"}});
        const ClassRun run = runOf(folder, {settingsFor(ProblemKind::WallB, 3)});
        const std::vector<Student> students = studentsOf(run);
        QCOMPARE(students[0].results[0].same.at(0).other->student, "mahsa");
        for (const Student& student : students) {
            const QString page = feedbackFor(student, run, "en");
            QVERIFY(!page.contains("8914") && !page.contains("<script"));
            for (const Student& other : students)
                QCOMPARE(page.contains(other.name), &other == &student);
        }
        QVERIFY(feedbackFor(students[2], run, "en").contains("signed 32-bit int"));
        QVERIFY(feedbackFor(students[3], run, "en").contains("&lt;script&gt;"));
    }

    void feedbackShowsNoCaseOfAPack() {
        const QString pack = programs_.writeAll("pack", {{"1.in", "271828"}, {"1.out", "314159"}});
        const ClassRun run =
            runOf(programs_.writeAll("echo", {{"ali.py", "print(input())"}}), {taskOn(pack)});
        const QString page = feedbackFor(studentsOf(run).at(0), run, "en");
        QVERIFY(page.contains("1.in") && !page.contains("271828") && !page.contains("314159"));
    }

    void feedbackFilesHaveSafeAndDistinctNames() {
        QCOMPARE(feedbackNamesOf({{"Ali", {}}, {"ali", {}}, {"../x", {}}, {"con", {}}}),
                 (QStringList{"Ali", "ali (2)", "_._x", "_con"}));
    }

    void theCommandLineGivesARowForEachStudent() {
        const QString folder =
            programs_.writeAll("line", {{"ali/1.py", spoiled(othello)},
                                        {"ali/2.py", "print(0, 0)"},
                                        {"bita.py", spoiled(othello, {"board", "b"})},
                                        {"sara/cv.pdf", "%PDF"}});
        const auto run = [&](const QStringList& more) {
            QProcess process;
            process.start(MOHREH_CLI,
                          QStringList{"check", "othello", "--cases", "2", "--unconfined",
                                      "--submissions", folder, "--by-student"} +
                              more);
            process.waitForFinished(-1);
            return process.readAllStandardOutput().split('\n');
        };
        const QByteArrayList best = run({"--json", "--feedback", programs_.path("pages")});
        const io::Json ali = io::parseJson(best.at(0).toStdString());
        QCOMPARE(io::jsonLine({ali["student"], ali["mark"], ali["file"], ali["same_as"]}),
                 "[\"ali\",100,\"ali/1.py\",[\"bita\"]]\n");
        QCOMPARE(io::parseJson(best.at(2).toStdString())["mark"].dump(), "0");
        QCOMPARE(QDir(programs_.path("pages")).entryList(QDir::Files),
                 (QStringList{"ali.html", "bita.html", "sara.html"}));
        QVERIFY(run({"--attempt", "latest"}).at(1).startsWith("\"ali\",0,\"ali/2.py\""));
    }
};

MOHREH_SUITE(StudentsTest)
#include "students_test.moc"
