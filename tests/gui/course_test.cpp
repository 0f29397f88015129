// The course for beginners, and worksheets.
#include "gui/othello_moves.h"
#include "io/game_files.h"
#include "othello/practice/card.h"
#include "othello/practice/history.h"
#include "support/files.h"
#include "support/late_games.h"
#include "support/suite.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QStringEncoder>

using namespace mohreh;
using namespace mohreh::test;
using othello::each;
using othello::only;
using othello::Square;

namespace {

engines::ExerciseView exercise(const Driver& app) {
    return scene(app).snapshot.exercise.value_or(engines::ExerciseView());
}

void startLesson(const Driver& app, int number) {
    app.click("practiseMode");
    QTest::keyClick(app.widget("course/lesson"), Qt::Key_Home);
    for (int step = 1; step < number; ++step)
        QTest::keyClick(app.widget("course/lesson"), Qt::Key_Down);
    app.click("startLesson");
    app.settle();
}

void play(const Driver& app, Square move) {
    clickSquare(app, move);
    app.settle();
}

void pressKey(const Driver& app, Qt::Key key) {
    app.press(key, {});
    app.settle();
}

// The first legal move that turns the marked disc, or the first that does not.
Square moveOnMarkedDisc(const Driver& app, bool turnsIt) {
    const othello::Position position = scene(app).snapshot.board.position();
    for (const Square move : each(position.moves())) {
        if (((position.flips(move) & exercise(app).hinted) != 0) == turnsIt)
            return move;
    }
    qFatal("the task has no such move");
}

void openWorksheetDialog(const Driver& app) {
    app.click("practiseMode");
    app.settle();
    app.click("worksheet");
}

void pressSave(const Driver& app) {
    const auto* buttons = app.get<QDialogButtonBox>("WorksheetDialog/buttons");
    QTest::mouseClick(buttons->button(QDialogButtonBox::Save), Qt::LeftButton);
}

void saveWorksheet(const Driver& app, const QString& path) {
    app.withFileDialog(path, [&] { pressSave(app); });
    app.settle();
}

qsizetype pagesIn(const QString& path) {
    return contentsOf(path).count("/Type /Page\n");
}

// Qt writes a title in UTF-16.
bool hasInTitle(const QString& path, const QString& words) {
    return contentsOf(path).contains(QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(words)));
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonIsDoneOnTheBoardAndTheNextIsRemembered() {
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            startLesson(app, 1);
            QCOMPARE(app.text("exercise/title"), "Trap and turn");
            const othello::Setup asked = scene(app).snapshot.board;
            const Square wrong = moveOnMarkedDisc(app, false);
            play(app, wrong);
            QVERIFY(exercise(app).verdict.contains("does not trap"));
            QCOMPARE(scene(app).mistake, wrong);
            QCOMPARE(scene(app).snapshot.board, asked);
            for (int task = 1; task <= 3; ++task) {
                if (task > 1)
                    pressKey(app, Qt::Key_N);
                QCOMPARE(exercise(app).source, QString("Lesson 1: task %1 of 3").arg(task));
                const Square right = moveOnMarkedDisc(app, true);
                play(app, right);
                QVERIFY(exercise(app).verdict.startsWith("Right"));
                QCOMPARE(scene(app).snapshot.lastMove, right);
            }
            QCOMPARE(app.text("exercise/next"), "Next lesson");
            pressKey(app, Qt::Key_Q);
            QCOMPARE(app.moveList("othello").size(), 1);
        }
        const Driver app(home.path());
        app.click("practiseMode");
        app.click("startLesson");
        EVENTUALLY(app.text("exercise/title"), "Several lines");
    }

    void anIdeaHasAnExampleAndReasonsAndTheCourseEnds() {
        const Driver app;
        startLesson(app, 10);
        QVERIFY(app.text("exercise/task").contains("odd region"));
        QVERIFY(scene(app).mistake && scene(app).best && !exercise(app).asks);
        QVERIFY(app.text("cardReasons").contains("the region of"));

        app.click("exercise/next");
        app.settle();
        QVERIFY(exercise(app).asks && !scene(app).mistake && !scene(app).best);
        pressKey(app, Qt::Key_S);
        const Square tempting = scene(app).mistake.value();
        const Square answer = scene(app).best.value();
        play(app, tempting);
        QVERIFY(exercise(app).verdict.startsWith(engines::textOf(tempting) + " loses"));
        QVERIFY(app.text("cardReasons").contains("the region of"));
        QCOMPARE(exercise(app).line.at(0), tempting);
        play(app, answer);
        QCOMPARE(exercise(app).verdict, "Right: " + engines::textOf(answer) + '.');
        pressKey(app, Qt::Key_R);
        QVERIFY(exercise(app).asks && (scene(app).snapshot.legal & only(answer)) != 0);

        for (int task = 1; task <= 3; ++task)
            pressKey(app, Qt::Key_N);
        QCOMPARE(app.text("exercise/title"), "The course is over");
    }

    void theLastMoveOfAGameIsPlayedOut() {
        const Driver app;
        startLesson(app, 4);
        pressKey(app, Qt::Key_S);
        play(app, scene(app).best.value());
        EVENTUALLY(app.text("othello/state").contains(" wins, "), true);
    }

    void aWorksheetAndItsKeyAreWrittenInTheChosenLanguage() {
        const QTemporaryDir folder;
        const Driver app;
        openWorksheetDialog(app);
        QVERIFY(!app.widget("fromDeck")->isEnabled());
        QTest::keyClick(app.widget("worksheetIdea"), Qt::Key_End);
        QTest::keyClick(app.widget("worksheetPages"), Qt::Key_Up);
        QTest::keyClick(app.widget("worksheetLanguage"), Qt::Key_Down);
        saveWorksheet(app, folder.filePath("club"));
        QCOMPARE(app.notice(), "Positions on the worksheet: 12. Its key is saved as club-key.pdf.");
        QCOMPARE(pagesIn(folder.filePath("club.pdf")), 2);
        QVERIFY(hasInTitle(folder.filePath("club.pdf"), "ناحیه‌ها"));
        QVERIFY(hasInTitle(folder.filePath("club-key.pdf"), "ناحیه‌ها"));
    }

    void aKeyReplacesAFileOnlyIfThatIsWanted() {
        const QTemporaryDir folder;
        const QString sheet = folder.filePath("club.pdf");
        const QString key = folder.filePath("club-key.pdf");
        writeFile(key, "last week's");
        const Driver app;
        openWorksheetDialog(app);
        QTest::keyClick(app.widget("fromEndgames"), Qt::Key_Space);
        const auto save = [&] { saveWorksheet(app, sheet); };
        QCOMPARE(app.withQuestion("Cancel", save), "club-key.pdf exists already. Replace it?");
        QCOMPARE(contentsOf(key), "last week's");
        QVERIFY(!QFile::exists(sheet));
        app.withQuestion("Replace", save);
        QVERIFY(hasInTitle(key, "Endgames with 6 empty squares"));
        QCOMPARE(pagesIn(sheet), 1);
    }

    void aCancelledWorksheetLeavesNoFile() {
        const QTemporaryDir folder;
        const Driver app;
        openWorksheetDialog(app);
        QTest::keyClick(app.widget("fromEndgames"), Qt::Key_Space);
        for (const char* box : {"worksheetEmpties", "worksheetPages"}) {
            for (int step = 0; step < 2; ++step)
                QTest::keyClick(app.widget(box), Qt::Key_PageUp);
        }
        app.withFileDialog(folder.filePath("long.pdf"), [&] { pressSave(app); });
        EVENTUALLY(app.widget("notices/cancel")->isVisible(), true);
        app.click("notices/cancel");
        app.settle();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
    }

    void aWorksheetFromTheDeckHasTheGamesCardsDueOrNot() {
        const QTemporaryDir home;
        const QString file = home.filePath("My games/a.sgf");
        writeFile(file, lateGames(1, "Ada").replace("GM[2]", "GM[2]XM[BW]"));
        Driver(home.path()).settle();
        const othello::Tree reviewed = io::readWholeGame(file);
        const auto cards = cardsIn(reviewed, reviewed.mainEnd(), {true, true});
        QVERIFY(!cards.empty() && cards.size() < 6);
        const othello::Day today = QDate(1970, 1, 1).daysTo(QDate::currentDate());
        std::string history = historyLine(othello::Slip{today, {}, 37, 19, 640, false});
        for (const othello::Card& card : cards)
            history += historyLine(
                othello::CardAnswer{today, 1, card.position.setup(), othello::Grade::Right});
        writeFile(home.filePath("practice-1.txt"), QByteArray::fromStdString(history));

        const Driver app(home.path());
        openWorksheetDialog(app);
        QVERIFY(app.text("deckState")
                    .startsWith(QStringLiteral("Due today: 1 of %1.").arg(cards.size() + 1)));
        QTest::keyClick(app.widget("fromDeck"), Qt::Key_Space);
        saveWorksheet(app, home.filePath("deck.pdf"));
        QCOMPARE(app.notice(),
                 QStringLiteral("Positions on the worksheet: %1. Its key is saved as deck-key.pdf.")
                     .arg(cards.size()));
    }
};

MOHREH_SUITE(CourseTest)
#include "course_test.moc"
