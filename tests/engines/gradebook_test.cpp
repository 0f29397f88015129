// What the gradebook keeps, through late work, damage and kills. MOHREH_KILLS asks for a long run.
#include "engines/check/check_engine.h"
#include "engines/check/earlier_marks.h"
#include "engines/check/stored_check.h"
#include "engines/hub_driver.h"
#include "judge/programs.h"
#include "problems/feedback.h"
#include "support/suite.h"

#include <QProcess>

#include <iostream>
#include <random>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::problems;
using namespace mohreh::test;

namespace {

constexpr int studentsInKilledClass = 12;

Shared<ClassSheet> sheetOf(const HubDriver& app) {
    return app.hub.check->view().gradebook.sheet;
}

QStringList totalsOf(const HubDriver& app) {
    QStringList totals;
    const auto sheet = sheetOf(app);
    for (const Student& student : sheet->students)
        totals << student.name + ' ' +
                      (student.total() ? QString::number(*student.total()) : "none");
    return totals;
}

// It says each mark as soon as it is shown, as "RUN STUDENT MARK".
int markUntilKilled(const QStringList& arguments) {
    HubDriver app(arguments[0]);
    QObject::connect(app.hub.check, &CheckEngine::viewChanged, [&](const CheckView& view) {
        for (const Student& student : view.gradebook.sheet->students) {
            if (student.total())
                std::cout << fmt::format("{} {} {}\n", view.gradebook.sheet->run.id,
                                         student.name.toStdString(), *student.total())
                          << std::flush;
        }
    });
    while (true) {
        app.hub.check->check(arguments[1], settingsFor(ProblemKind::WallB));
        app.settle();
        app.hub.check->marker->setOverride(sheetOf(app)->run.problems.front().id, "s0",
                                           Override{55});
        app.settle();
    }
}

} // namespace

class GradebookTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    const Task partB_ = settingsFor(ProblemKind::WallB);

    QString path(const QString& name) const { return folder_->filePath(name); }
    QString home() const { return path("home"); }

    void markAnswers(HubDriver& app) const {
        writeFile(path("class/ali.txt"), "8914");
        writeFile(path("class/sara.txt"), "1");
        app.hub.check->check(path("class"), partB_);
        app.settle();
    }

private slots:
    void init() { folder_.emplace(); }

    void lateWorkJoinsItsRunAndTheOthersAreNotJudgedAgain() {
        HubDriver app(home());
        markAnswers(app);
        ClassMarker& marker = *app.hub.check->marker;
        const qint64 run = sheetOf(app)->run.id;
        writeFile(path("late/second try.txt"), "8914");
        marker.addWork(run, {0}, {path("late/second try.txt"), "sara"});
        app.settle();
        QCOMPARE(app.notice().text, "Attempts that have joined the run: 1.");
        writeFile(path("class/reza.txt"), "8914");
        writeFile(path("class/ali.txt"), "2");
        marker.addWork(run, {0}, {});
        app.settle();
        QCOMPARE(app.notice().text, "Attempts that have joined the run: 2.");
        QCOMPARE(totalsOf(app), (QStringList{"ali 100", "reza 100", "sara 100"}));
        marker.setRule(run, AttemptRule::Latest);
        marker.addWork(run, {0}, {});
        app.settle();
        QCOMPARE(app.notice().text, "There is nothing new to judge.");
        QCOMPARE(totalsOf(app), (QStringList{"ali 0", "reza 100", "sara 100"}));
        QCOMPARE(app.hub.check->view().gradebook.runs->size(), 1U);
    }

    void aLateFileDoesNotTakeThePlaceOfAnAttemptThatWaits() {
        HubDriver app(home());
        markAnswers(app);
        ClassMarker& marker = *app.hub.check->marker;
        const ClassRun run = sheetOf(app)->run;
        judge::ClassRow waiting = *run.problems.front().rows.front();
        waiting.mark.reset();
        marker.gradebook->putRow(waiting);
        writeFile(path("late/ali.txt"), "3");
        writeFile(path("late/sara.txt"), "1");
        marker.addWork(run.id, {0}, {path("late")});
        app.settle();
        QCOMPARE(sheetOf(app)->run.problems.front().rows.size(), 3U);
        QVERIFY(!sheetOf(app)->students.front().total());

        marker.addProblems(run.id, {}, {settingsFor(ProblemKind::WallA)});
        app.settle();
        QVERIFY(app.notice().text.startsWith("This run does not know its folder"));
        QCOMPARE(sheetOf(app)->run.problems.size(), 1U);
    }

    void aStudentIsJudgedAgainFromTheKeptFiles() {
        MOHREH_NEED_PYTHON();
        writeFile(path("pack/1.in"), "2");
        writeFile(path("pack/1.out"), "5");
        writeFile(path("class/ali/main.py"),
                  "from parts.twice import twice\nprint(twice(int(input())))");
        writeFile(path("class/ali/parts/twice.py"), "def twice(x): return 2 * x");
        writeFile(path("class/sara.py"), "print(4)");
        HubDriver app(home());
        app.hub.check->check(path("class"), taskOn(path("pack")));
        app.settle();
        QCOMPARE(totalsOf(app), (QStringList{"ali 0", "sara 0"}));
        QVERIFY(QDir(path("class")).removeRecursively());
        writeFile(path("pack/1.out"), "4");
        app.hub.check->marker->judgeAgain(sheetOf(app)->run.id, "ali");
        app.settle();
        QCOMPARE(totalsOf(app), (QStringList{"ali 100", "sara 0"}));
        QVERIFY(QDir(path("pack")).removeRecursively());
        app.hub.check->marker->judgeAgain(sheetOf(app)->run.id, "ali");
        app.settle();
        QCOMPARE(app.notice().kind, Notice::Kind::Refusal);
        QCOMPARE(totalsOf(app), (QStringList{"ali 100", "sara 0"}));
    }

    void aDamagedFileGivesWayToItsBackup_data() {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("emptied") << QByteArray();
        QTest::newRow("written over") << QByteArray(9000, 'x');
    }

    void aDamagedFileGivesWayToItsBackup() {
        QFETCH(QByteArray, damage);
        {
            HubDriver app(home());
            markAnswers(app);
        }
        writeFile(home() + "/gradebook.sqlite", damage);
        HubDriver app(home());
        QCOMPARE(totalsOf(app), (QStringList{"ali 100", "sara 0"}));
        QVERIFY(app.window().warnings.join("").contains("its backup has taken its place"));
        QCOMPARE(
            contentsOf(QDir(home() + "/set-aside").entryInfoList(QDir::Files).at(0).filePath()),
            damage);
    }

    void earlierMarksComeOnceAndGiveNoAnswerAway() {
        const Report row{.name = "class/ali.py",
                         .verdict = Verdict::WrongAnswer,
                         .faults = {{.failed = {"50 12\n", "8914\n"}}},
                         .mark = 99};
        const Report other{.name = "class/sara.py", .mark = 100};
        const Json state = storedForm(
            CheckResults{.problem = ProblemKind::WallB, .rows = {row, other}, .isClass = true});
        Gradebook gradebook(home());
        for (int start = 0; start < 2; ++start)
            QVERIFY(moveMarksToGradebook(state, gradebook, QDateTime::currentDateTime()));
        QCOMPARE(gradebook.runs().size(), 1U);
        const ClassRun run = gradebook.load(gradebook.runs().front().id).value();
        const QString page = feedbackFor(studentsOf(run).at(0), run, "en");
        QVERIFY(page.contains("99 of 100") && !page.contains("8914"));
    }

    void aLaterReleasesFileIsLeftAsItIs() {
        QVERIFY(QDir().mkpath(home()));
        io::Database(home() + "/gradebook.sqlite").execute("PRAGMA user_version = 2");
        const QByteArray before = contentsOf(home() + "/gradebook.sqlite");
        HubDriver app(home());
        markAnswers(app);
        QVERIFY(app.notice().text.endsWith("a later release of Mohreh has written it"));
        QCOMPARE(contentsOf(home() + "/gradebook.sqlite"), before);
    }

    void theSampleOfVersion1OpensWhole() {
        writeFile(home() + "/gradebook.sqlite",
                  contentsOf(MOHREH_TESTS "/samples/gradebook-version-1.sqlite"));
        HubDriver app(home());
        QCOMPARE(totalsOf(app), (QStringList{"سارا 262.5", "ali 100"}));
        const auto sheet = sheetOf(app);
        QCOMPARE(sheet->run.rule, AttemptRule::Latest);
        QCOMPARE(sheet->run.problems.at(2).overrides.at("سارا").note, "دیر رسید");
        const StudentResult& result = sheet->students[1].results.at(1);
        QCOMPARE(result.counted->faults.at(0).comparison.rightSteps, 1673);
        QCOMPARE(app.hub.check->marker->gradebook->filesOf(result.counted->id).at(0).bytes,
                 "print(8734)\n");
    }

    void aKillLosesNoMarkThatWasShownAndLeavesNoneThatIsWrong() {
        for (int student = 0; student < studentsInKilledClass; ++student) {
            writeFile(path(QString("class/s%1/first.txt").arg(student)), "8734");
            writeFile(path(QString("class/s%1/second.txt").arg(student)), "8914");
        }
        std::mt19937_64 random(1);
        int interrupted = 0;
        for (int kill = 0; kill < qEnvironmentVariable("MOHREH_KILLS", "5").toInt(); ++kill) {
            QProcess marking;
            marking.start(QCoreApplication::applicationFilePath(),
                          {"--mark", home(), path("class")});
            QVERIFY(marking.waitForReadyRead(patience()));
            QVERIFY(!marking.waitForFinished(static_cast<int>(random() % 400)));
            marking.kill();
            QVERIFY(marking.waitForFinished());
            HubDriver app(home());
            QVERIFY(app.window().warnings.isEmpty());
            std::map<std::pair<qint64, QString>, double> shown;
            for (QStringList words; marking.canReadLine();
                 shown[{words[0].toLongLong(), words[1]}] = words[2].toDouble())
                words = QString(marking.readLine()).split(' ');
            for (const RunSummary& run : app.hub.check->marker->gradebook->runs()) {
                const std::vector<Student> students =
                    studentsOf(app.hub.check->marker->gradebook->load(run.id).value());
                QCOMPARE(students.size(), std::size_t{studentsInKilledClass});
                for (const Student& student : students) {
                    QCOMPARE(student.results[0].mark.value_or(100), 100);
                    const auto seen = shown.extract({run.id, student.name});
                    QVERIFY(!seen || student.total() == seen.mapped() || student.total() == 55);
                }
            }
            QVERIFY(shown.empty());
            interrupted += totalsOf(app).join(' ').contains("none") ? 1 : 0;
            app.hub.check->marker->addWork(sheetOf(app)->run.id, {0}, {});
            app.settle();
            QVERIFY(!totalsOf(app).join(' ').contains("none"));
            QCOMPARE(sheetOf(app)->run.problems[0].rows.size(),
                     2 * std::size_t{studentsInKilledClass});
        }
        qInfo("%d kills came in the middle of a run", interrupted);
    }
};

MOHREH_CHILD_PROCESS("--mark", markUntilKilled)
MOHREH_SUITE(GradebookTest)
#include "gradebook_test.moc"
