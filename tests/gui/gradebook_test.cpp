// A coach's whole job.
#include "gui/check/source_view.h"
#include "gui/check_driver.h"
#include "io/zip_file.h"
#include "judge/programs.h"
#include "support/suite.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

namespace {

const QString solution = "judge/solutions/othello.py";

QTreeWidget& tableOf(const Driver& app) {
    return *app.get<QTreeWidget>("check/table");
}

QString rowOf(const Driver& app, const QString& student) {
    const QTreeWidgetItem* item = tableOf(app).findItems(student, Qt::MatchExactly).at(0);
    QStringList cells;
    for (int column = 1; column < item->columnCount(); ++column)
        cells << item->text(column);
    return cells.join('|');
}

void clickRow(QTreeWidget& list, QTreeWidgetItem* item) {
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

void chooseStudent(const Driver& app, const QString& student) {
    clickRow(tableOf(app), tableOf(app).findItems(student, Qt::MatchExactly).at(0));
}

void accept(const Driver& app, const QString& dialog) {
    QTest::keyClick(app.widget(dialog), Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    app.settle();
}

} // namespace

class GradebookTest : public QObject {
    Q_OBJECT

    Programs programs_;

    QString zipOfTwelve() const {
        QMap<QString, QByteArray> files{
            {"ali/first.py", spoiled(solution, {"if not flips(move, side)", "if False"})},
            {"ali/second.py", spoiled(solution)},
            {"bita/main.py",
             "# my own work\n" + spoiled(solution, {"board", "table", "side", "who"})},
            {"cyrus/loop.py", "while True:\n    pass\n"},
            {"dara/notes.docx", "PK"},
            {"elham/a.py", spoiled(solution, {"if board.get(here) == side",
                                              "if board.get(here) == side and len(run) != 2"})},
            {"farid & co.py", "print(1 // 0)\n"}};
        for (int number = 1; number <= 6; ++number)
            files[QString("دانش‌آموز %1/a.py").arg(number)] =
                spoiled(solution) + QByteArray("side = 0\n").repeated(number);
        const QString zip = programs_.path("class.zip");
        io::writeZip(zip, programs_.writeAll("class", files), files.keys());
        return zip;
    }

    QDir exportFeedback(const Driver& app, const QString& name, bool inPersianHtml) const {
        const QDir folder(programs_.path(name));
        folder.mkpath(".");
        app.chooseUnder("exportClass", "exportFeedback");
        app.type("feedbackFolder", folder.path());
        for (const char* box : {"FeedbackDialog/format", "feedbackLanguage"})
            QTest::keyClick(app.widget(box), inPersianHtml ? Qt::Key_End : Qt::Key_Home);
        accept(app, "FeedbackDialog");
        return {folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).value(0).filePath()};
    }

private slots:
    void initTestCase() {
        MOHREH_NEED_PYTHON();
        if (!canConfine())
            QSKIP("this system cannot confine a class");
    }

    void twelveStudentsAreMarkedFoundAgainAndGivenFeedback() {
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            app.press(Qt::Key_5);
            showPage(app, "options");
            app.type("check/cases", "4");
            enter(app, "program", zipOfTwelve());
            app.settle();
            QVERIFY(tableOf(app).isVisible());
            QCOMPARE(tableOf(app).topLevelItemCount(), 12);
            enter(app, "program", programs_.writeAll("another", {{"x.py", spoiled(solution)}}));
            app.settle();
            QCOMPARE(tableOf(app).topLevelItemCount(), 1);
        }
        QVERIFY(QFile::remove(programs_.path("class.zip")));
        const Driver app(home.path());
        app.settle();
        auto& runs = *app.get<QTreeWidget>("check/runs");
        QCOMPARE(runs.topLevelItem(1)->text(1), "class.zip");
        clickRow(runs, runs.topLevelItem(1));
        app.settle();
        QCOMPARE(rowOf(app, "ali"), "100|Accepted|the same program as bita");
        QCOMPARE(tableOf(app).findItems("ali", Qt::MatchExactly).at(0)->childCount(), 2);
        QVERIFY(rowOf(app, "cyrus").startsWith("0|Time limit"));
        QVERIFY(rowOf(app, "dara").startsWith("0|No program|notes.docx: this is neither"));
        QCOMPARE(rowOf(app, "دانش‌آموز 1"), "100|Accepted|");

        chooseStudent(app, "bita");
        app.click("compare");
        QVERIFY(
            app.get<gui::SourceView>("ownSource")->toPlainText().contains("table[square] = who"));
        QVERIFY(app.get<gui::SourceView>("otherSource")
                    ->toPlainText()
                    .contains("board[square] = side"));
        QTest::keyClick(app.widget("SameProgramsDialog"), Qt::Key_Escape);

        chooseStudent(app, "dara");
        app.click("changeMark");
        app.type("MarkDialog/mark", "۴۵");
        app.type("markNote", "solved <on> paper");
        accept(app, "MarkDialog");
        QVERIFY(rowOf(app, "dara")
                    .startsWith("45|No program|your mark, in place of 0: solved <on> paper"));

        const QDir pdfs = exportFeedback(app, "pdf", false);
        QCOMPARE(pdfs.entryList({"*.pdf"}).size(), 12);
        QVERIFY(contentsOf(pdfs.filePath("elham.pdf")).startsWith("%PDF"));
        const QDir pages = exportFeedback(app, "html", true);
        const QString dara = contentsOf(pages.filePath("dara.html"));
        QVERIFY(dara.contains("45 از 100") && dara.contains("solved &lt;on&gt; paper"));
        QVERIFY(contentsOf(pages.filePath("elham.html")).contains("●"));
        QVERIFY(!contentsOf(pages.filePath("bita.html")).contains("ali/"));
        app.withFileDialog(programs_.path("marks.csv"),
                           [&] { app.chooseUnder("exportClass", "exportCsv"); });
        app.settle();
        QVERIFY(contentsOf(programs_.path("marks.csv")).contains("\r\n\"dara\",45,"));

        chooseStudent(app, "farid & co");
        QTest::keyClick(&tableOf(app), Qt::Key_Return);
        QVERIFY(app.widget("check/source")->isVisible() && !app.widget("playBeside")->isVisible());
        QCOMPARE(app.get<gui::SourceView>("check/source")->markedLine(), 1);
    }

    void theWallsPartsLateWorkAndTheRuleChangeTheTotal() {
        const Driver app;
        chooseProblem(app, problems::ProblemKind::WallC);
        enter(app, "program",
              programs_.writeAll("wall", {{"ali.txt", "4080 8914 1"}, {"sara.txt", "A: 4080"}}));
        app.settle();
        app.chooseUnder("sheet/add", "otherParts");
        app.settle();
        QVERIFY(rowOf(app, "ali").startsWith("200|100|100|0|Wrong answer"));
        app.chooseUnder("sheet/add", "lateWork");
        app.type("latePath", programs_.write("late/ali.txt", "1 8914 6480"));
        accept(app, "LateWorkDialog");
        QVERIFY(rowOf(app, "ali").startsWith("300|"));
        QTest::keyClick(app.widget("rule"), Qt::Key_Down);
        app.settle();
        QVERIFY(rowOf(app, "ali").startsWith("200|0|100|100|"));
        chooseStudent(app, "sara");
        app.click("judgeAgain");
        app.settle();
        QCOMPARE(app.notice(), "Attempts that were judged again: 3.");
        app.withQuestion("Delete", [&] { app.choose("gameMenu", "deleteRun"); });
        app.settle();
        QCOMPARE(tableOf(app).topLevelItemCount(), 0);
    }
};

MOHREH_SUITE(GradebookTest)
#include "gradebook_test.moc"
