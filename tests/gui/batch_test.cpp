#include "gui/driver.h"
#include "gui/wall/score_plot.h"
#include "support/exhaustive.h"
#include "support/public_data.h"
#include "support/suite.h"
#include "wall/generators.h"
#include "wall/wall_text.h"

#include <QDoubleSpinBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace mohreh;
using test::Driver;

namespace {

QString answers(const Driver& app) {
    return app.text("partA/answer") + ' ' + app.text("partB/answer") + ' ' +
           app.text("partC/answer");
}

// No search proves this wall.
void startLongSearch(const Driver& app) {
    app.press(Qt::Key_4);
    app.type("partC/side", "15");
    app.type("partC/colours", "11");
    app.choose("batchMenu", "runC");
    EVENTUALLY(app.text("partC/exactTitle"), "So far");
}

} // namespace

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void runAllGivesTheThreeAnswers() {
        const Driver app;
        app.choose("batchMenu", "runAll");
        EVENTUALLY(answers(app), "4080 8914 6480");
        app.click("showWorking");
        QCOMPARE(app.copied([&] { app.click("partA/copyExact"); }), "3293533319877");
        for (const QString part : {"partA", "partB", "partC"})
            QVERIFY(app.get<gui::ScorePlot>(part + "/plot")->scoreLine().size() > 1);
    }

    void theBatchMenuFindsTheAnswersFromAnyTab() {
        for (const Qt::Key tab : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            const Driver app;
            app.press(tab);
            app.press(Qt::Key_B, Qt::AltModifier);
            EVENTUALLY(app.widget("batchMenu")->isVisible(), true);
            QTest::keyClick(app.widget("batchMenu"), Qt::Key_Return);
            EVENTUALLY(answers(app), "4080 8914 6480");
            QVERIFY(app.widget("partA/answer")->isVisible());
        }
    }

    void anAnswerGreysOutWhenItsValuesChange() {
        const Driver app;
        const auto current = [&] {
            QString parts;
            for (const QString part : {"A", "B", "C"})
                parts += app.widget("part" + part + "/answer")->isEnabled() ? part : "";
            return parts;
        };
        app.press(Qt::Key_R);
        EVENTUALLY(current(), "ABC");
        app.settle();
        app.type("partA/side", "49");
        app.type("partB/colours", "4");
        QCOMPARE(current(), "C");
        app.click("reset");
        QCOMPARE(current(), "ABC");
        app.type("delta", "1000");
        QCOMPARE(current(), "");
        app.press(Qt::Key_R);
        EVENTUALLY(current() + answers(app), "ABC877 914 480");
    }

    void partAShowsEachStatusAndTheRemainder() {
        const Driver app;
        app.press(Qt::Key_4);
        app.type("partA/side", "3");
        app.type("delta", "100");
        app.click("partA/run");
        app.settle();
        app.click("partA/showOnBoard");
        EVENTUALLY(app.text("remainderTitle"), "Sum mod 100");
        int sum = 0;
        for (int step = 1; step <= 9; ++step) {
            EVENTUALLY(app.text("robotStep").toInt(), step);
            sum += app.text("robotStatus").toInt();
            QCOMPARE(app.text("robotSum").toInt(), sum);
            QCOMPARE(app.text("robotRemainder").toInt(), sum % 100);
            app.click("wall/moves/forward");
        }
        QCOMPARE(app.text("partA/exact").toInt(), sum);
    }

    void theMethodsFiguresAreRight() {
        const Driver app;
        app.press(Qt::Key_4);
        app.get<QTabWidget>("batch/pages")->setCurrentIndex(1);
        QString text;
        for (const QLabel* label : app.widget("method")->findChildren<QLabel*>())
            text += label->text() + '\n';
        const auto best =
            test::Exhaustive(wall::Rules::Olympiad).best(wall::readWall("010\n010\n020"));
        QVERIFY(text.contains(QString("two others, and scores %1.").arg(best)));

        std::uint64_t x = 0;
        while (wall::Rand()(x, std::uint64_t{1} << 60) <= std::numeric_limits<std::int32_t>::max())
            ++x;
        QVERIFY2(text.contains(QString("from x = %1,").arg(x)), qPrintable(QString::number(x)));

        const auto task = wall::PartTask::asSet(wall::ContestPart::C);
        test::Exhaustive contest(wall::Rules::Olympiad);
        contest.best(wall::formulaWall(task.size, task.colours));
        QVERIFY2(text.contains(QString("only %1 states").arg(contest.wallsSeen() + 1)),
                 qPrintable(QString::number(contest.wallsSeen())));
    }

    void theRobotReplaysOnTheBoard() {
        const Driver app;
        app.choose("batchMenu", "runB");
        EVENTUALLY(app.text("partB/answer"), "8914");
        app.click("partB/showOnBoard");
        EVENTUALLY(app.text("robotCall"), "rand(2501, 2500)");
        QCOMPARE(app.text("robotRand"), "1202");
        QCOMPARE(app.text("robotBrick"), "row 2, column 24");
        app.click("wall/moves/forward");
        EVENTUALLY(app.text("robotStep"), "2");
        app.click("wall/moves/play");
        EVENTUALLY(app.text("robotStep").toInt() > 4, true);
        app.press(Qt::Key_End, {});
        EVENTUALLY(app.text("robotSum"), "8914");
        QCOMPARE(app.text("robotStep"), "done, after 1934");
        app.clickMove("wall", 1930);
        EVENTUALLY(app.text("robotStep"), "1931");
    }

    void boardsStayPlayableAndCancelKeepsTheBest() {
        const Driver app;
        startLongSearch(app);
        app.choose("batchMenu", "runC");
        app.press(Qt::Key_1);
        app.paste("f5d6c3");
        EVENTUALLY(app.text("dark/count"), "5");
        app.press(Qt::Key_4);
        QCOMPARE(app.text("partC/run"), "Cancel");
        app.click("partC/run");
        EVENTUALLY(app.text("partC/jobState").startsWith("Cancelled"), true);
        QVERIFY(app.text("partC/detail").contains("No play exceeds"));
        app.click("partC/showOnBoard");
        EVENTUALLY(app.moveList("wall").size() > 1, true);
        app.press(Qt::Key_End, {});
        EVENTUALLY(app.text("wall/score").remove(','), app.text("partC/exact"));

        app.press(Qt::Key_4);
        app.click("reset");
        app.click("partC/run");
        EVENTUALLY(app.text("partC/answer"), "6480");
    }

    void closingEndsEverySearch() {
        Driver app;
        startLongSearch(app);
        app.type("partA/side", "4096");
        app.click("partA/run");
        app.press(Qt::Key_3);
        app.click("studyMode");
        app.click("solve");
        app.click("wall/values");
        EVENTUALLY(app.text("solve"), "Stop");
        app.press(Qt::Key_Q);
        QVERIFY(!app.window()->isVisible());
        app.quit(); // would never return if a search went on
    }

    void aFolderBecomesATableAndExports() {
        const QTemporaryDir walls;
        const QTemporaryDir exports;
        for (const auto& [name, text] : {std::pair("=1+1.txt", "11\n11\n"),
                                         {"bad.txt", "12\n.2\n"},
                                         {"desktop.ini", "[.ShellClassInfo]\n"},
                                         {"a-moves.txt", "0 1\n0 1\n0 0\n1 1\n0 0\n"},
                                         {"id.txt", "3x1c3s1:1,1,1"}}) {
            QFile file(walls.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0);
        }
        const Driver app;
        app.withFileDialog(walls.path(), [&] { app.choose("batchMenu", "solveFolder"); });
        app.click("batch/folder/run");
        EVENTUALLY(app.text("batch/folder/summary"), "4 of 4; total 68");

        app.withFileDialog(exports.filePath("t.csv"), [&] { app.click("batch/folder/exportCsv"); });
        EVENTUALLY(app.notice(), "Saved as t.csv.");
        const QString csv = test::contentsOf(exports.filePath("t.csv"));
        QVERIFY2(csv.contains("\n\"'=1+1.txt\",olympiad,64,true,64,"), qPrintable(csv));
        QVERIFY(
            csv.contains("\"bad.txt, line 1: the brick in column 0 is above an empty cell\"\r\n"));
        app.withFileDialog(exports.filePath("t.jsonl"), [&] { app.click("exportJson"); });
        EVENTUALLY(app.notice(), "Saved as t.jsonl.");
        const auto lines = test::contentsOf(exports.filePath("t.jsonl")).trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(QJsonDocument::fromJson(lines.last())["rules"], "tatham1");
    }

    void aFolderRunsAgainFromItsLastRunBesideItsRecords() {
        const QTemporaryDir walls;
        const QTemporaryDir home;
        const auto put = [&](const QString& name, const std::string& text) {
            QFile file(walls.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(text.c_str()) > 0;
        };
        QVERIFY(put("01.txt", "11\n11\n"));
        QVERIFY(put("large.txt", wall::writeWall(wall::seededWall(16, 16, 4, 1))));
        QVERIFY(put("records.tsv", "wall\tours\ttheirs\n1\t60\t70\nlarge\t3.5\n"));
        const auto cell = [](const Driver& app, int row, int column) {
            const QTreeWidgetItem* item =
                app.get<QTreeWidget>("batch/folder/table")->topLevelItem(row);
            return item->text(column).remove(QRegularExpression("[^-\\d]")).toInt();
        };
        const auto runFor = [](const Driver& app, double seconds) {
            app.get<QDoubleSpinBox>("batch/folder/seconds")->setValue(seconds);
            app.click("batch/folder/run");
            app.settle();
        };
        int score = 0;
        {
            const Driver app(home.path());
            app.withFileDialog(walls.path(), [&] { app.choose("batchMenu", "solveFolder"); });
            app.type("batch/folder/records", walls.filePath("records.tsv"));
            runFor(app, 1);
            QVERIFY2(app.notice().contains("records.tsv, line 3"), qPrintable(app.notice()));
            QVERIFY(put("records.tsv", "wall\tours\ttheirs\n1\t60\t70\n"));
            runFor(app, 1);
            QVERIFY(app.text("batch/folder/summary").startsWith("2 of 2"));
            score = cell(app, 1, 1);
        }
        const Driver app(home.path());
        app.choose("batchMenu", "runA");
        app.get<QTabWidget>("batch/pages")->setCurrentIndex(2);
        app.settle();
        QCOMPARE(cell(app, 0, 2), 70);
        QCOMPARE(cell(app, 0, 3), -6);
        runFor(app, 0.1);
        QVERIFY(cell(app, 1, 1) >= score);
        const int tenthsOfBoth = cell(app, 1, 5);
        QVERIFY(tenthsOfBoth >= 11);
        app.click("goesOn");
        runFor(app, 0.1);
        QVERIFY(cell(app, 1, 5) < tenthsOfBoth);
    }
};

MOHREH_SUITE(BatchTest)
#include "batch_test.moc"
