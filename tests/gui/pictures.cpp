// No test: it saves a picture of every page, empty and in use, for the eye and for the manual.
// MOHREH_PICTURES is "FOLDER WIDTH HEIGHT light|dark english|persian".
#include "gui/driver.h"
#include "gui/othello/review_graph.h"
#include "gui/othello_moves.h"
#include "gui/wall/wall_board.h"
#include "judge/programs.h"
#include "problems/wall_mistakes.h"
#include "support/files.h"
#include "support/suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

class Pictures : public QObject {
    Q_OBJECT

    QStringList wishes_ = qEnvironmentVariable("MOHREH_PICTURES").split(' ');
    std::optional<Driver> app_;
    QTemporaryDir files_;

    void saveNow(const QString& name, const QString& widget = {}) {
        app_->layOut();
        QVERIFY((widget.isEmpty() ? app_->window() : app_->widget(widget))
                    ->grab()
                    .save(wishes_[0] + '/' + name + ".png"));
    }
    void save(const QString& name, const QString& widget = {}) {
        app_->settle();
        saveNow(name, widget);
    }
    void saveEachPage(const QString& tab, const QString& prefix) {
        auto* pages = app_->get<QTabWidget>(tab + "/pages");
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            save(prefix + pages->currentWidget()->objectName());
        }
        pages->setCurrentIndex(0);
    }
    // The moves are poor, so that the review has much to say.
    void playEndgame(bool wins) {
        othello::Searcher searcher({.threads = 1, .memoryBytes = 1 << 20});
        app_->settle();
        if (!wins)
            return app_->click("showAnswer");
        const auto isOver = [&] { return scene(*app_).snapshot.board.position().isOver(); };
        while (waitFor([&] { return isOver() || scene(*app_).snapshot.exercise->asks; }) &&
               !isOver()) {
            clickSquare(
                *app_,
                searcher.analyse(scene(*app_).snapshot.board.position(), {}).moves.front().move);
            app_->settle();
        }
        app_->settle();
    }

    void playOthello(int moves) {
        for (app_->settle(); moves > 0 && scene(*app_).snapshot.legal != 0; --moves) {
            clickSquare(*app_, *othello::each(scene(*app_).snapshot.legal));
            app_->settle();
        }
    }
    void check(const QString& program) {
        app_->type("check/program", program);
        app_->click("check/run");
    }

    void writeProgram(const QString& name, const QByteArray& source) {
        writeFile(files_.filePath(name), source);
    }
    void saveDialog(const QString& name, const QString& dialog) {
        save(name, dialog);
        app_->widget(dialog)->close();
    }

    void aClass() {
        const QString right = "judge/solutions/othello.py";
        const QByteArrayList noPasses{"if not flips(move, side)", "if False"};
        writeProgram("class/student 1/first.py", spoiled(right, noPasses) + "pass");
        writeProgram("class/student 1/second.py", spoiled(right));
        writeProgram("class/student 2/main.cpp", "int main() {\n    return discs;\n}\n");
        writeProgram("class/student 3/othello.py",
                     spoiled(right, {"flipped += run", "flipped += run[:2]"}));
        writeProgram("class/student 4/mine.py", spoiled(right, {"board", "table"}));
        writeProgram("class/student 5/answer.pdf", "%PDF");
        writeProgram("class/student 6/a.py", spoiled(right, noPasses));
        writeProgram("class/student 7/a.py",
                     spoiled(right, {"board.get(here) == side", "board[here] == side"}));
        app_->get<QSpinBox>("check/cases")->setValue(40);
        check(files_.filePath("class"));
        app_->settle();
        app_->get<QLineEdit>("check/program")->setText("class");
        app_->get<QTreeWidget>("check/table")->topLevelItem(0)->setExpanded(true);
        save("check-class");
        app_->click("compare");
        saveDialog("check-same", "SameProgramsDialog");
        app_->click("changeMark");
        saveDialog("check-mark", "MarkDialog");
        app_->chooseUnder("sheet/add", "lateWork");
        saveDialog("check-late", "LateWorkDialog");
        app_->chooseUnder("exportClass", "exportFeedback");
        save("check-feedback", "FeedbackDialog");
        app_->type("feedbackFolder", wishes_[0]);
        QTest::keyClick(app_->widget("FeedbackDialog"), Qt::Key_Return);
        app_->settle();
    }

    void aStudentsBugs() {
        QVERIFY(QDir::setCurrent(files_.path())); // so that no picture has a long path
        for (const auto& [program, name] : {std::pair("2/main.cpp", "check-compiler"),
                                            {"7/a.py", "check-crash"},
                                            {"3/othello.py", "check-step"}}) {
            check(QString("class/student ") + program);
            save(name);
        }
        auto* views = app_->get<QTabWidget>("views");
        views->setCurrentWidget(app_->widget("caseList"));
        save("check-cases");
        views->setCurrentWidget(app_->widget("tryOwn"));
        app_->click("runOwn");
        save("check-try");
        app_->click("playBeside");
        save("othello-beside");
        app_->click("othello/stopBeside");
        const QByteArray chess =
            spoiled("chess/solution.py", {"        del self.position[piece.position]\n", ""});
        writeProgram("solution.py", chess.left(chess.indexOf("def main")));
        app_->press(Qt::Key_2);
        app_->click("startOver");
        app_->withFileDialog(files_.filePath("solution.py"), [&] { app_->click("chooseProgram"); });
        for (const char* line :
             {"add P black -8 -8", "is_mate white", "move P black -8 -8 -9 -9"}) {
            app_->type("operation", line);
            QTest::keyClick(app_->widget("operation"), Qt::Key_Return);
        }
        save("chess-beside");
        app_->press(Qt::Key_5);
    }

    void pastedSteps() {
        app_->get<QTabWidget>("check/pages")->setCurrentIndex(5);
        save("check-tiny");
        QString trace;
        for (const auto& move :
             problems::robotMoves({wall::RobotTask::Part::B}, problems::WallMistake::Squares, 400) |
                 std::views::drop(1))
            trace += QString("%1 %2 %3\n").arg(move.number).arg(move.left).arg(move.sum);
        app_->get<QPlainTextEdit>("trace")->setPlainText(trace);
        app_->click("findStep");
        save("check-steps");
        app_->get<QTabWidget>("check/pages")->setCurrentIndex(4);
        QFile::remove(wishes_[0] + "/handout.pdf"); // or the dialog would ask
        app_->withFileDialog(wishes_[0] + "/handout.pdf", [&] { app_->click("check/handout"); });
    }

private slots:
    void initTestCase() {
        QCOMPARE(wishes_.size(), 5);
        wishes_[0] = QDir(wishes_[0]).absolutePath();
        QVERIFY(QDir().mkpath(wishes_[0]));
        app_.emplace();
        app_->choose("viewMenu", "animations");
        app_->choose("viewMenu/themeMenu", wishes_[3] + "Theme");
        app_->choose("viewMenu/languageMenu", wishes_[4]);
        app_->window()->resize(wishes_[1].toInt(), wishes_[2].toInt());
    }

    void emptyPages() {
        app_->press(Qt::Key_Home, Qt::AltModifier);
        save("empty-home");
        for (const auto& [key, tab, modes] :
             {std::tuple(Qt::Key_1, "othello", "progress openings games practise analyse play"),
              {Qt::Key_3, "wall", "study walls play"}}) {
            app_->press(key);
            for (const QString& mode : QString(modes).split(' ')) {
                app_->click(QString("%1/%2Mode").arg(tab, mode));
                save(QString("empty-%1-%2").arg(tab, mode));
            }
        }
        app_->press(Qt::Key_2);
        save("empty-chess");
        app_->press(Qt::Key_4);
        saveEachPage("batch", "empty-batch-");
        app_->press(Qt::Key_5);
        saveEachPage("check", "empty-check-");
    }

    void othello() {
        app_->press(Qt::Key_1);
        app_->press(Qt::Key_N);
        app_->type("NewGameDialog/minutes", "10");
        save("othello-new", "NewGameDialog");
        QTest::keyClick(app_->widget("NewGameDialog"), Qt::Key_Return);
        playOthello(11);
        save("othello-play");
        playOthello(60);
        save("othello-end");
        app_->click("reviewGame");
        app_->settle();
        app_->clickAt("graph", app_->get<gui::ReviewGraph>("graph")->pointOf(26));
        save("othello");
        app_->press(Qt::Key_E);
        QTest::qWait(1500);
        saveNow("othello-values");
        app_->press(Qt::Key_E);
        app_->press(Qt::Key_P);
        app_->settle();
        app_->click("showAnswer");
        save("othello-practice");
        app_->click("endExercise");
        app_->choose("fileMenu/examplesMenu", "games.txt");
        save("othello-list");
        app_->press(Qt::Key_Home, {});
        app_->press(Qt::Key_Right, {});
        app_->press(Qt::Key_Right, {});
        showPage(*app_, 2);
        save("othello-explorer");
        app_->click("othello/edit");
        save("othello-edit");
        app_->press(Qt::Key_L);
        app_->settle();
        app_->click("sumUp");
        save("othello-summary", "PlayerDialog");
        app_->widget("PlayerDialog")->close();
    }

    void ownGames() {
        QString games;
        const QStringList played = QString(contentsOf(":/examples/games.txt"))
                                       .split('\n')
                                       .filter(QRegularExpression("^[a-h]\\d"));
        for (int number = 0; number < 14; ++number) {
            games += QStringLiteral("[Black \"%1\"]\n[White \"%2\"]\n[Date \"2026.11.%3\"]\n%4\n\n")
                         .arg(number % 2 == 0 ? "Me" : "Mohreh", number % 2 == 0 ? "Mohreh" : "Me",
                              QString::number(10 + number), played.at(number));
        }
        app_->press(Qt::Key_1);
        app_->click("gamesMode");
        app_->click("importGames");
        app_->get<QPlainTextEdit>("ImportDialog/pasted")->setPlainText(games);
        save("othello-import-names", "ImportDialog");
        app_->type("ImportDialog/names", "Me");
        save("othello-import", "ImportDialog");
        app_->click("ImportDialog/start");
        save("othello-imported");
        const QTemporaryDir folder;
        writeFile(folder.filePath("games.txt"), contentsOf(":/examples/games.txt"));
        app_->click("reference");
        save("empty-reference");
        app_->withFileDialog(folder.filePath("games.txt"), [&] { app_->click("addFiles"); });
        save("othello-reference");
        app_->click("openingsMode");
        for (const char* line : {"f5f6e6f4e3", "f5d6c5", "f5d6c3d3c4"}) {
            app_->paste(line);
            app_->click("addLine");
        }
        save("othello-lines");
        app_->get<QTabWidget>("lists")->setCurrentIndex(1);
        app_->press(Qt::Key_Left, {});
        save("othello-openings");
        app_->click("progressMode");
        for (const bool wins : {true, true, false, true}) {
            app_->click("rating/practise");
            playEndgame(wins);
            app_->click("progressMode");
            app_->settle();
        }
        save("othello-progress");
        app_->click("practiseMode");
        save("othello-practise-cards");
    }

    void chessAndTheWall() {
        app_->choose("fileMenu/examplesMenu", "mates.chess");
        save("chess");
        app_->press(Qt::Key_3);
        for (const auto& [preset, name] :
             {std::pair("smallPresetCommand", "wall-end"), {"mediumPresetCommand", "wall"}}) {
            app_->choose("gameMenu", preset);
            app_->settle();
            auto* board = app_->get<gui::WallBoard>("wall/board");
            for (int move = 0; !board->snapshot().over; ++move) {
                app_->press(Qt::Key_H, {});
                app_->settle();
                if (move == 3 && board->grid().width() > 5)
                    break;
                app_->clickAt("wall/board", board->wallLayout().rectOf(*board->hint()).center());
                app_->settle();
            }
            QEvent leave(QEvent::Leave);
            QCoreApplication::sendEvent(board, &leave);
            save(name);
        }
        app_->choose("fileMenu/examplesMenu", "greed.wall");
        app_->click("studyMode");
        app_->click("wall/values");
        app_->click("solve");
        save("wall-study");
        app_->click("wall/values");
        app_->press(Qt::Key_R);
        save("batch-answers");
        app_->click("showWorking");
        save("batch");
        app_->click("partB/showOnBoard");
        save("wall-robot");
    }

    void checker() {
        app_->press(Qt::Key_5);
        aClass();
        aStudentsBugs();
        app_->get<QLineEdit>("check/program")->clear();
        app_->get<QComboBox>("problemBox")->setCurrentIndex(3);
        for (const auto& [answer, name] :
             {std::pair("8914", "check-accepted"), {"8734", "check"}}) {
            app_->type("myAnswer", answer);
            app_->press(Qt::Key_R);
            save(name);
        }
        app_->get<QTabWidget>("check/pages")->setCurrentIndex(4);
        save("check-variant");
        pastedSteps();
        app_->press(Qt::Key_Home, Qt::AltModifier);
        save("home");
        app_->click("ownProblem");
        save("check-own");
    }

    void cleanupTestCase() { app_.reset(); }
};

MOHREH_SUITE(Pictures)
#include "pictures.moc"

#include <ranges>
