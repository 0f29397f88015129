// What the Check tab keeps, and its exports.
#include "engines/check/check_engine.h"
#include "engines/check/stored_check.h"
#include "engines/hub_driver.h"
#include "judge/programs.h"
#include "support/suite.h"

#include <QThread>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;

class CheckTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString home() const { return folder_->filePath("home"); }

private slots:
    void init() { folder_.emplace(); }

    void aSingleCheckLeavesTheMarksOfAClass() {
        MOHREH_NEED_PYTHON();
        writeFile(folder_->filePath("class/ali.py"), spoiled("judge/solutions/othello.py"));
        writeFile(folder_->filePath("class/mina.py"), "print(0, 0)\n");
        const auto marksIn = [](const HubDriver& app) {
            const auto sheet = app.hub.check->view().gradebook.sheet;
            return std::pair(sheet->students.at(0).total(), sheet->students.at(1).total());
        };
        const std::pair<std::optional<double>, std::optional<double>> marks(100, 0);
        {
            HubDriver app(home());
            app.hub.check->check(folder_->filePath("class"),
                                 settingsFor(problems::ProblemKind::Othello, 2));
            app.settle();
            app.hub.check->checkAnswer("87", settingsFor(problems::ProblemKind::WallA));
            app.settle();
            QCOMPARE(marksIn(app), marks);
            app.hub.flush();
        }
        HubDriver app(home());
        QCOMPARE(app.hub.check->view().latest->rows.size(), 1);
        QCOMPARE(marksIn(app), marks);
    }

    void anExportIsCancelledAndDoesNotHoldUpTheEnd() {
        HubDriver app(home());
        const QString path = folder_->filePath("export");
        writeFile(path, "old");
        app.hub.check->exportFile(path, [](const Job::Context& context) {
            while (!context.stop().stop_requested())
                QThread::msleep(1);
            return "half";
        });
        QVERIFY(app.hub.flush().exports);
        app.window().jobs.at(0).job->cancel();
        app.settle();
        QCOMPARE(contentsOf(path), "old");
        QVERIFY(app.hub.flush().isNothing());
    }

    void aPackTakesThePlaceOfAZip() {
        HubDriver app(home());
        problems::Task task = settingsFor(problems::ProblemKind::Othello, 3);
        const QString zip = folder_->filePath("pack.zip");
        writeFile(zip, "an older one");
        app.hub.check->exportPack(zip, task, {});
        app.settle();
        QCOMPARE(app.notice().text, "The pack is written. Cases: 3.");
        task.pack = zip;
        app.hub.check->check({}, task);
        app.settle();
        QCOMPARE(app.hub.check->view().latest->rows.at(0).passed, 3);
    }

    void aReleasedRowKeepsItsMarkAndItsFailure() {
        const QByteArray diagram = R"({"width":0,"cells":[],"marked":-1,"caption":""})";
        const QByteArray state =
            R"({"problem":"othello","folder":true,"rows":[{"name":"ali.py","verdict":"wrong-answer",)"
            R"("cases":3,"passed":168,"total":200,"stopped":false,"hidden":false,"notes":[],)"
            R"("faults":[{"verdict":"wrong-answer","input":"1","expected":"2","file":"","actual":"3",)"
            R"("mistake":["it prints nothing"],"kind":"","notes":[],"errors":"","comparison":)"
            R"({"game":"othello","title":"","rightSteps":0,"left":0,"top":0,"expected":)" +
            diagram + R"(,"actual":)" + diagram + "}}]}]}";
        const CheckResults released = checkResultsIn(io::parseJson(state.toStdString()));
        for (const CheckResults& results : {released, checkResultsIn(storedForm(released))}) {
            const judge::Report& row = results.rows.at(0);
            QCOMPARE(row.name, "ali.py");
            QCOMPARE(row.mark, 84);
            QCOMPARE(row.cases, 200);
            QCOMPARE(row.firstFailure, 3);
            QCOMPARE(row.mistakes(), "it prints nothing");
        }
    }

    void aFailedExportLeavesTheVerdict() {
        HubDriver app(home());
        problems::Task settings;
        settings.cases = 2;
        settings.pack = folder_->filePath("pack");
        app.hub.check->exportPack(settings.pack, settings, {});
        app.settle();
        app.hub.check->check({}, settings);
        app.settle();
        writeFile(folder_->filePath("file"), "");
        app.forgetNotice();
        app.hub.check->exportPack(folder_->filePath("file/pack"), settings, {});
        app.settle();
        QCOMPARE(app.notice().kind, Notice::Kind::Refusal);
        QCOMPARE(app.hub.check->view().checking.phase, JobStatus::Phase::Done);
        QCOMPARE(app.hub.check->view().latest->rows.at(0).passed, 2);
    }
};

MOHREH_SUITE(CheckTest)
#include "check_test.moc"
