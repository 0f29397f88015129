#include "gui/banner.h"
#include "gui/check/statement.h"
#include "gui/check_driver.h"
#include "gui/driver.h"
#include "judge/old_kernel.h"
#include "judge/programs.h"
#include "support/suite.h"

#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

namespace {

const QString othelloSolution = "judge/solutions/othello.py";
const QByteArrayList noPasses{"if not flips(move, side)", "if False"};
const QString forgetsPasses = "It forgets that a player with no move passes.";

} // namespace

class CheckTest : public QObject {
    Q_OBJECT
    test::Programs programs_;

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void aWrongAnswerLeadsToTheStepWhereTheRobotsPart() {
        const Driver app;
        chooseProblem(app, problems::ProblemKind::WallB);
        QVERIFY(plainText(app, "statement").contains("rand(n² + s, t)"));
        enter(app, "myAnswer", "8734");
        EVENTUALLY(app.text("check/mistake"),
                   "It computes rand in a signed 32-bit int, and takes the absolute value.");
        QCOMPARE(verdict(app), "Wrong answer");

        // rand's argument, 2500 + s, first overflows at 4174.
        QCOMPARE(app.widget("difference")->accessibleName(),
                 "At step 1674, the two robots choose different bricks");
        wall::RobotStep right;
        wall::runRobot({wall::RobotTask::Part::B}, {.step = [&](const wall::RobotStep& step) {
                           right = step.totals.steps == 1674 ? step : right;
                       }});
        const auto overflowed =
            static_cast<std::int32_t>(123LL * 4174 * 4174 + 1234 * 4174 + 12345);
        QVERIFY(app.text("expectedCaption").contains(QString("brick %1,").arg(right.number)));
        QVERIFY(app.text("actualCaption")
                    .contains(QString("brick %1,").arg(std::abs(overflowed % right.bricksBefore))));
        QVERIFY(markedSquare(app, "expectedBoard")
                    .startsWith(QString("row %1, column %2, colour")
                                    .arg(right.cell.row)
                                    .arg(right.cell.column)));
        QVERIFY(markedSquare(app, "actualBoard").contains("colour"));
        QVERIFY(markedSquare(app, "actualBoard") != markedSquare(app, "expectedBoard"));

        app.press(Qt::Key_R);
        app.settle();
        QVERIFY(app.widget("check")->isVisible() && !app.widget("check/showOnBoard")->isVisible());
        for (const QObject* object : app.window()->findChildren<QWidget*>()) {
            for (const char* name : {"text", "plainText", "toolTip", "accessibleName"})
                QVERIFY2(!object->property(name).toString().contains("8914"),
                         qPrintable(object->objectName()));
        }
        app.click("reveal");
        QCOMPARE(plainText(app, "expected"), "8914\n");
        enter(app, "myAnswer", "۸۹۱۴");
        EVENTUALLY(verdict(app), "Accepted");
    }

    void aFaultyProgramLeadsToItsCaseOnTheBoard() {
        const QString path = programs_.write("my solution.py", spoiled(othelloSolution, noPasses));
        const Driver app;
        useFewCases(app);
        app.withFileDialog(path, [&] { app.click("check/chooseFile"); });
        app.click("check/run");
        EVENTUALLY(app.text("check/mistake"), forgetsPasses);
        QVERIFY(markedSquare(app, "expectedBoard") != markedSquare(app, "actualBoard"));
        QCOMPARE(markedSquare(app, "expectedBoard").left(3),
                 markedSquare(app, "actualBoard").left(3));
        app.click("check/showOnBoard");
        EVENTUALLY(app.widget("othello/board")->isVisible(), true);
        EVENTUALLY(app.moveList("othello").size() > 9, true);
        QVERIFY(app.moveList("othello").end()[-2].endsWith("passes"));

        app.press(Qt::Key_5);
        enter(app, "program", programs_.write("broken.c", "}"));
        EVENTUALLY(verdict(app), "Does not compile");
        QVERIFY(plainText(app, "note").contains("error"));
    }

    void aVerdictHasATone_data() {
        QTest::addColumn<gui::Tone>("tone");
        QTest::newRow("8914") << gui::Tone::Good;
        QTest::newRow("8915") << gui::Tone::Bad;
    }
    void aVerdictHasATone() {
        const Driver app;
        app.press(Qt::Key_5);
        app.get<QComboBox>("problemBox")->setCurrentIndex(3);
        app.type("myAnswer", QTest::currentDataTag());
        app.press(Qt::Key_R);
        app.settle();
        QTEST(dynamic_cast<gui::Banner*>(app.widget("check/verdict"))->tone(), "tone");
    }

    void aLinkersWordsAreMonospacedAndNameNoFileOfOurs() {
        if (QStandardPaths::findExecutable("g++").isEmpty())
            QSKIP("there is no g++");
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("a.cpp"),
                        "int missing();\nint main() { return missing(); }\n");
        const Driver app;
        app.press(Qt::Key_5);
        app.type("check/program", folder.filePath("a.cpp"));
        app.press(Qt::Key_R);
        app.settle();
        QCOMPARE(verdict(app), "Does not compile");
        const QTextDocument* note = app.get<QPlainTextEdit>("check/note")->document();
        QCOMPARE(note->find("missing").charFormat().font().family(),
                 app.widget("check/input")->font().family());
        QVERIFY(note->find("compile").charFormat().font().family() !=
                app.widget("check/input")->font().family());
        QVERIFY2(!note->toPlainText().contains(QDir::tempPath()) &&
                     !note->toPlainText().contains(".o:"),
                 qPrintable(note->toPlainText()));
    }

    void aDroppedFileIsCheckedAgainOnEachSave() {
        const QString path = programs_.write("saved/attempt", spoiled(othelloSolution, noPasses));
        const Driver app;
        useFewCases(app);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent arrival(QPoint(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window(), &arrival);
        QCoreApplication::sendEvent(app.window(), &drop);
        EVENTUALLY(app.text("check/program"), path);
        app.press(Qt::Key_Return, {});
        EVENTUALLY(app.text("check/mistake"), forgetsPasses);

        QTest::keyClick(app.widget("check/watch"), Qt::Key_Space);
        QSaveFile replaced(path);
        QVERIFY(replaced.open(QIODevice::WriteOnly) &&
                replaced.write(spoiled(othelloSolution)) > 0 && replaced.commit());
        EVENTUALLY(verdict(app), "Accepted: 20 of 20 cases passed");
        test::writeFile(path, spoiled(othelloSolution, noPasses));
        EVENTUALLY(app.text("check/mistake"), forgetsPasses);
    }

    void aDiagnosisFollowsTheLanguageAndOutlivesARestart() {
        const QTemporaryDir home;
        {
            const Driver app(home.path(),
                             {programs_.write("opened.py", spoiled(othelloSolution, noPasses))});
            EVENTUALLY(app.text("check/program"), programs_.path("opened.py"));
            useFewCases(app);
            app.press(Qt::Key_R);
            EVENTUALLY(app.text("check/mistake"), forgetsPasses);
            app.choose("viewMenu/languageMenu", "persian");
            EVENTUALLY(app.text("check/mistake").contains("پاس"), true);
            QVERIFY(plainText(app, "statement").startsWith("اتللو"));
        }
        const Driver app(home.path());
        EVENTUALLY(app.text("check/mistake").contains("پاس"), true);
        app.choose("viewMenu/languageMenu", "english");
        EVENTUALLY(app.text("check/mistake"), forgetsPasses);
        QVERIFY(markedSquare(app, "actualBoard").endsWith("marked"));
    }

    void aRowOfAClassOpensItsFailingCase() {
        programs_.write("class/ali/main.py", spoiled(othelloSolution));
        programs_.write("class/mina.py", spoiled(othelloSolution, noPasses));
        programs_.write("class/notes.txt", "late");
        const Driver app;
        useFewCases(app);
        enter(app, "program", programs_.path("class"));
        if (!test::canConfine()) {
            EVENTUALLY(app.widget("runUnconfined")->isVisible(), true);
            app.click("runUnconfined");
        }
        auto* table = app.get<QTreeWidget>("check/table");
        EVENTUALLY(table->isVisible() && table->topLevelItemCount() == 3, true);
        app.settle();
        QCOMPARE(table->topLevelItem(0)->text(1), "100");
        QVERIFY(table->topLevelItem(2)->text(3).contains("this is neither"));
        QCOMPARE(app.get<QTreeWidget>("common")->topLevelItem(0)->text(1),
                 "it forgets that a player with no move passes");
        app.withFileDialog(programs_.path("marks.csv"),
                           [&] { app.chooseUnder("exportClass", "exportCsv"); });
        EVENTUALLY(QFile::exists(programs_.path("marks.csv")), true);
        QTest::keyClick(table, Qt::Key_Down);
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(app.widget("check/mistake")->isVisible() && verdict(app).contains("mina.py"));
        QCOMPARE(app.text("check/mistake"), forgetsPasses);
    }

    void theEncodingOfAZipsNamesIsChosen() {
        if (!test::canConfine())
            QSKIP("this system cannot confine a class");
        const Driver app;
        useFewCases(app);
        enter(app, "program", MOHREH_TESTS "/samples/input/code-page-720.zip");
        EVENTUALLY(app.widget("notices/encoding")->isVisible(), true);
        app.chooseUnder("notices/encoding", "cp720");
        const auto* table = app.get<QTreeWidget>("check/table");
        EVENTUALLY(table->topLevelItemCount() == 2 &&
                       table->topLevelItem(1)->text(0).contains("دانش آموز دوم"),
                   true);
    }

    void theExampleProblemIsRemembered() {
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            app.choose("fileMenu/examplesMenu", "best-run");
            EVENTUALLY(app.text("check/program").endsWith("attempt.py"), true);
            app.click("addProblem");
            app.type("problemName", "مسئلهٔ دوم");
        }
        const Driver app(home.path());
        QCOMPARE(app.text("problemName"), "مسئلهٔ دوم");
        QTest::keyClick(app.widget("known"), Qt::Key_Up);
        QVERIFY(app.text("check/reference").endsWith("reference.py"));
        useFewCases(app);
        app.press(Qt::Key_R);
        EVENTUALLY(plainText(app, "actual"), "0\n");
        QVERIFY(plainText(app, "input").startsWith("1\n-"));
    }

    void aFreshVariantIsHandedOutSavedAndCheckedAgainst() {
        const Driver app;
        chooseProblem(app, problems::ProblemKind::WallA);
        showPage(app, "variant");
        EVENTUALLY(app.text("check/warning").contains("trivial: its wall"), true);
        app.click("fresh");
        EVENTUALLY(app.text("check/warning"), "Part C is proven, and is not trivial.");
        for (const QString name : {"saveVariant", "handout", "key"}) {
            const QString path =
                programs_.path(name + (name == "saveVariant" ? ".variant" : ".pdf"));
            app.withFileDialog(path, [&] { app.click("check/" + name); });
            EVENTUALLY(QFile::exists(path), true);
            QVERIFY(test::contentsOf(path).startsWith(name == "saveVariant" ? "mohreh" : "%PDF"));
        }
        const QString saved = programs_.path("saveVariant.variant");
        const problems::WallVariant variant =
            problems::readVariant(test::contentsOf(saved).toStdString());
        app.click("original");
        app.press(Qt::Key_1);
        app.withFileDialog(saved, [&] { app.choose("fileMenu", "open"); });
        EVENTUALLY(chosenProblem(app), "Your variant, part A");
        QVERIFY(plainText(app, "statement").contains(QString("Δ = %1").arg(variant.delta)));
        enter(app, "myAnswer",
              wall::decimal(problems::keyOf(variant).exact[0] % variant.delta).c_str());
        EVENTUALLY(verdict(app), "Accepted");
    }

    void aHandoutHasAFigureTheMarksAndALineForTheName() {
        for (const char* language : {"en", "fa"}) {
            const QString text = gui::handoutOf({}, language);
            QCOMPARE(text.count("(100 "), 3);
            QVERIFY(text.contains("](move-figure)") && text.section('\n', 2, 2).endsWith("\\_"));
        }
    }

    void aPackAndItsLimitsBelongToTheirProblem() {
        programs_.write("sum/1.in", "2 3");
        programs_.write("sum/1.out", "0.66667");
        const QString right = programs_.write("right.py", spoiled(othelloSolution));
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            useFewCases(app);
            chooseProblem(app, problems::ProblemKind::Custom);
            app.type("check/pack", programs_.path("sum"));
            app.type("check/megabytes", "77");
            QVERIFY(app.widget("packInUse")->isVisible());
            chooseProblem(app, problems::ProblemKind::Othello);
            QVERIFY(!app.widget("packInUse")->isVisible());
            QCOMPARE(app.text("check/megabytes"), "The problem’s own (256)");
            enter(app, "program", right);
            EVENTUALLY(verdict(app), "Accepted: 20 of 20 cases passed");
        }
        const Driver app(home.path());
        chooseProblem(app, problems::ProblemKind::Custom);
        QCOMPARE(app.text("check/megabytes"), "77");
        enter(app, "program", programs_.write("third.py", "print(2 / 3)"));
        EVENTUALLY(app.text("check/mistake").contains("only in its decimals"), true);
        showPage(app, "options");
        for (int decimals = 0; decimals < 4; ++decimals)
            QTest::keyClick(app.widget("tolerance"), Qt::Key_Down);
        app.press(Qt::Key_R);
        EVENTUALLY(verdict(app), "Accepted");
        showPage(app, "task");
        app.click("addProblem");
        QCOMPARE(app.text("check/pack"), "");
    }

    void aVariantIsAProblemOfItsOwn() {
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            chooseProblem(app, problems::ProblemKind::WallB);
            showPage(app, "variant");
            app.type("check/modulus", "7001");
            QCOMPARE(chosenProblem(app), "Your variant, part B");
        }
        const Driver app(home.path());
        QCOMPARE(chosenProblem(app), "Your variant, part B");
        enter(app, "myAnswer", "1913");
        EVENTUALLY(verdict(app), "Accepted");
        chooseProblem(app, problems::ProblemKind::WallB);
        enter(app, "myAnswer", "1913");
        EVENTUALLY(verdict(app), "Wrong answer");
        enter(app, "myAnswer", "8914");
        EVENTUALLY(verdict(app), "Accepted");
    }

    void theReleasedSettingsGoToTheProblemThatWasChosen() {
        const QTemporaryDir home;
        problems::WallVariant variant;
        variant.delta = 7001;
        {
            QSettings old(home.filePath("workspace-1/layout.ini"), QSettings::IniFormat);
            old.setValue("check/problemBox.currentIndex", 3);
            old.setValue("check/seconds.value", 2.5);
            old.setValue("check/megabytes.value", 1024);
            old.setValue("check/pack.text", "my pack");
            old.setValue("check/variant.numbers", problems::writeVariant(variant).c_str());
        }
        for (int start = 0; start < 2; ++start) {
            const Driver app(home.path());
            QCOMPARE(chosenProblem(app), "Your variant, part B");
            QCOMPARE(app.text("check/pack"), "my pack");
            QCOMPARE(app.widget("check/seconds")->property("value"), 2.5);
            QCOMPARE(app.text("check/megabytes"), "The problem’s own");
        }
    }

    // The last, since this program cannot get Landlock back.
    void aClassThatCannotBeConfinedNeedsConsentEachTime() {
        test::loseLandlock();
        if (test::canConfine())
            QSKIP("this system cannot be made to lack confinement");
        programs_.write("trusted/ali.py", spoiled(othelloSolution));
        const Driver app;
        useFewCases(app);
        for (int run = 0; run < 2; ++run) {
            enter(app, "program", programs_.path("trusted"));
            EVENTUALLY(app.widget("runUnconfined")->isVisible(), true);
            EVENTUALLY(app.text("trouble").contains("it can read files outside"), true);
            QCOMPARE(app.get<QTreeWidget>("check/table")->topLevelItemCount(),
                     run); // the last marks stay
            app.click("runUnconfined");
            app.settle();
            QVERIFY(app.text("trouble").startsWith("The programs were not confined"));
            QCOMPARE(app.widget("tally")->accessibleName(), "Students: 1. Full marks: 1.");
            QVERIFY(!app.widget("runUnconfined")->isVisible());
            QCOMPARE(app.notice(), "");
        }
    }
};

MOHREH_SUITE(CheckTest)
#include "check_test.moc"
