// Through the window: classes of 30 and 300, opening a stored run, and a click beside a program.
#include "engines/check/program_beside.h"
#include "gui/check_driver.h"
#include "gui/chess/chess_board.h"
#include "gui/othello_moves.h"
#include "judge/programs.h"

#include <QApplication>
#include <QTreeWidget>

using namespace mohreh;
using namespace mohreh::test;

namespace {

constexpr int clicks = 30;

// A third are right, a third make a known mistake, and a third an unknown one. No two are alike.
QString classOf(int students, const Programs& programs) {
    const std::array<QByteArrayList, 3> edits{
        {{}, {"if not flips(move, side)", "if False"}, {"flipped += run", "flipped += run[:2]"}}};
    for (int number = 0; number < students; ++number)
        programs.write(QString("%1/student %2/main.py").arg(students).arg(number),
                       spoiled("judge/solutions/othello.py", edits.at(number % 3)) +
                           "mine = " + QByteArray::number(number));
    return programs.path(QString::number(students));
}

// With no pause between looks, which a test's own wait has.
double secondsUntil(const std::function<void()>& ask, const std::function<bool()>& isDone) {
    const core::Stopwatch clock;
    QTimer waking;
    waking.start(1000);
    for (ask(); !isDone();) {
        if (clock.seconds() > 10)
            qFatal("there was no answer");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return clock.seconds();
}

void timeClasses(const Driver& app, const Programs& programs) {
    useFewCases(app);
    for (const int students : {300, 30}) {
        const QString folder = classOf(students, programs);
        const core::Stopwatch clock;
        enter(app, "program", folder);
        app.settle();
        fmt::print("a class of {}, on 20 cases: {:.1f} s. {}\n", students, clock.seconds(),
                   app.widget("tally")->accessibleName().toStdString());
    }
    const auto* table = app.get<QTreeWidget>("check/table");
    const double seconds =
        secondsUntil([&] { QTest::keyClick(app.widget("check/runs"), Qt::Key_Down); },
                     [&] { return table->topLevelItemCount() == 300; });
    fmt::print("opening the stored run of 300: {:.0f} ms\n", 1000 * seconds);
}

void timeClicks(const Driver& app, const QString& page, const std::function<void(int)>& click) {
    // The panel has each view before this does.
    int answeredMoves = 0;
    const QObject receiver;
    QObject::connect(worker->findChild<engines::ProgramBeside*>(page + "-beside"),
                     &engines::ProgramBeside::viewChanged, &receiver,
                     [&](const engines::BesideView& view) {
                         if (*view.answer && (*view.answer)->agrees)
                             answeredMoves = view.cursor;
                     });
    std::vector<double> times;
    for (int number = 0; number < clicks; ++number) {
        const int before = answeredMoves;
        times.push_back(
            1000 * secondsUntil([&] { click(number); }, [&] { return answeredMoves > before; }));
        app.settle();
    }
    const double first = times.front();
    std::ranges::sort(times);
    fmt::print(
        "a click beside Python in {}: median {:.0f} ms, slowest {:.0f} ms, first {:.0f} ms\n",
        page.toStdString(), times[clicks / 2], times.back(), first);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("MOHREH_PATIENCE", "900000");
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const QApplication application(argc, argv);
    const Programs programs;
    const Driver app;
    app.emptyOthelloBoard();
    app.click("analyseMode");
    app.withFileDialog(MOHREH_TESTS "/judge/solutions/othello.py",
                       [&] { app.chooseUnder("othello/more", "playBesideProgram"); });
    app.settle();
    timeClicks(app, "othello", [&](int /*number*/) {
        clickSquare(app, *othello::each(scene(app).snapshot.legal));
    });
    app.press(Qt::Key_2);
    const QByteArray chess = spoiled("chess/solution.py");
    app.withFileDialog(programs.write("solution.py", chess.left(chess.indexOf("def main"))),
                       [&] { app.click("chooseProgram"); });
    app.click("whiteTool");
    app.settle();
    auto* board = app.get<gui::ChessBoard>("chess/board");
    timeClicks(app, "chess", [&](int number) {
        app.clickAt("chess/board", board->view().rectOf({number % 6, number / 6}).center());
    });
    timeClasses(app, programs);
}
