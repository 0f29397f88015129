// The first wrong step of faults that are not among the known mistakes.
#include "judge/programs.h"
#include "support/suite.h"

#ifndef Q_MOC_RUN
#include "core/in_parallel.h"
#include "judge/report_json.h"
#include "problems/chess_mistakes.h"
#include "problems/othello_mistakes.h"
#include "problems/printed_answer.h"
#include "problems/robot_trace.h"
#include "problems/wall_mistakes.h"
#include "problems/worked_walls.h"
#include "wall/generators.h"
#endif

#include <random>

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

namespace {

constexpr int mostDistinctPrograms = 400; // that the changes are sure to give

// A right program, which tells its board after each step on standard error.
struct Subject {
    ProblemKind problem;
    QString source;
    QString from; // changes are made between these two texts
    QString to;
    QList<std::pair<QString, QStringList>>
        guards; // a statement, and cases in which to leave it out
    QStringList moreConditions{""};
};

Subject othelloSubject() {
    const QByteArray tell =
        "    side = -side\n    print(sorted(board.items()), file=sys.stderr)\ndiscs";
    return {ProblemKind::Othello,
            "import sys\n" +
                spoiled("judge/solutions/othello.py", {"    side = -side\ndiscs", tell}),
            "        if board.get(here) == side",
            "    print(sorted",
            {{"flipped += run",
              {"len(run) == #", "here[0] == #", "here[1] == #", "len(flipped) == # + 1",
               "square[0] + square[1] == # + 3"}},
             {"board[square] = side",
              {"square[0] == #", "square[1] == #", "square[0] - square[1] == #",
               "len(board) == 5 + 5 * #"}}},
            {"", " and side == 1", " and side == -1", " and len(board) > 9", " and len(board) % 2",
             " and len(board) > 30"}};
}

// What an operation prints is a part of its step.
Subject chessSubject(bool isModule) {
    const QByteArray main = R"(
def print(text):
    sys.stdout.write(f"{text}\n")
    sys.stderr.write(f"{text} ")

def told(operation):
    def run(self, *arguments):
        result = operation(self, *arguments)
        pieces = sorted((at, p.sort, p.color, p.position) for at, p in self.position.items())
        sys.stderr.write(f"{result} {pieces}\n")
        return result
    return run

for name in [name for name in vars(Board) if name[0] != "_"]:
    setattr(Board, name, told(getattr(Board, name)))
)";
    const QString whole = spoiled("chess/solution.py");
    const qsizetype end = whole.indexOf("def main");
    const QStringList near{"X[0] == 8 + # % 4", "X[1] < # - 12", "len(self.position) == 3 + # % 3",
                           "X[0] > X[1]"};
    const auto at = [&](const char* square) {
        return QStringList(near).replaceInStrings("X", square);
    };
    return {ProblemKind::Chess,
            whole.first(end) + main + (isModule ? QString() : whole.sliced(end)),
            "    def add",
            "\ndef print",
            {{"self.position[piece.position] = piece", at("piece.position")},
             {"del self.position[position]", at("position")},
             {"del self.position[piece.position]", at("to")},
             {"self.position[to] = piece", at("to")}}};
}

// One token for another, or one statement left out in some cases.
QString changed(const Subject& subject, std::mt19937_64& random) {
    static const QMap<QString, QStringList> swaps{{"==", {"!=", "<"}},
                                                  {"!=", {"=="}},
                                                  {" + ", {" - "}},
                                                  {" - ", {" + "}},
                                                  {" or ", {" and "}},
                                                  {" and ", {" or "}},
                                                  {"not ", {""}},
                                                  {"[0]", {"[1]"}},
                                                  {"[1]", {"[0]"}},
                                                  {"+= run", {"+= run[1:]", "+= run[:2]", "= run"}},
                                                  {"= -side", {"= side", "= 1"}},
                                                  {"[to]", {"[to[::-1]]"}},
                                                  {"(-1, 0, 1)", {"(0, 1)", "(-1, 0, 1, 2)"}},
                                                  {"\"K\"", {"\"P\""}},
                                                  {"+ [move]", {"+ [move[::-1]]"}}};
    const auto any = [&](const auto& list) {
        return list[static_cast<qsizetype>(random() % list.size())];
    };
    QString source = subject.source;
    if (random() % 2 == 0) {
        const auto [statement, cases] = any(subject.guards);
        return source.replace(statement,
                              "if not (" + any(cases).replace('#', QString::number(random() % 8)) +
                                  any(subject.moreConditions) + "): " + statement);
    }
    QList<std::pair<qsizetype, QString>> places;
    for (const QString& token : swaps.keys()) {
        for (qsizetype at = source.indexOf(token, source.indexOf(subject.from));
             at >= 0 && at < source.indexOf(subject.to); at = source.indexOf(token, at + 1))
            places.emplace_back(at, token);
    }
    const auto [at, token] = any(places);
    return source.replace(at, token.size(), any(swaps[token]));
}

struct Outcome {
    bool counts = false; // it fails, and by no known mistake
    int shown = 0;
    int truth = 0;
};

QStringList boardsOf(const QString& path, const std::string& input) {
    return QString::fromStdString(runAlone(path, input).errors).split('\n');
}

bool isKnown(const Fault& fault, ProblemKind problem) {
    const auto known = problem == ProblemKind::Othello ? othelloMistakes() : chessMistakes();
    return std::ranges::count(known, fault.kind, &KnownMistake::description) > 0 &&
           !fault.kind.empty();
}

std::string traceOf(const std::vector<RobotMove>& moves, const char* pattern) {
    std::string text;
    for (std::size_t step = 1; step < moves.size(); ++step) {
        const RobotMove& move = moves[step];
        text +=
            fmt::format(fmt::runtime(pattern), fmt::arg("s", step), fmt::arg("brick", move.number),
                        fmt::arg("size", move.removed), fmt::arg("left", move.left),
                        fmt::arg("t", moves[step - 1].left), fmt::arg("sum", move.sum),
                        fmt::arg("mod", move.sum % 10289), fmt::arg("row", move.cell.row));
    }
    return text;
}

QString allSaidIn(const Comparison& comparison) {
    return QString::fromStdString(comparison.title.text() + '\n' +
                                  core::textOf(comparison.explanation));
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

    Programs programs_;

    Outcome outcomeOf(const Subject& subject, const QString& source, const QString& right,
                      int number) const {
        Task task = settingsFor(subject.problem, 8);
        task.threads = 1;
        task.seconds = 10;
        if (subject.problem == ProblemKind::Othello) // which saves time, and makes it no easier
            task.shrinkingSeconds = 0;
        const Report report =
            check({programs_.write(QString("%1/a.py").arg(number), source.toUtf8())}, task);
        if (report.faults.empty() || isKnown(report.faults.front(), subject.problem))
            return {};
        const Fault& fault = report.faults.front();
        // A module has no main of its own, so it is given one to be seen from inside.
        const QString tail = source.contains("def main") || subject.problem == ProblemKind::Othello
                                 ? QString()
                                 : right.sliced(right.indexOf("def main"));
        const QStringList own =
            boardsOf(programs_.write(QString("%1/b.py").arg(number), (source + tail).toUtf8()),
                     fault.failed.input);
        const QStringList rights = boardsOf(
            programs_.write(QString("%1/c.py").arg(number), right.toUtf8()), fault.failed.input);
        return {true, fault.comparison.step,
                static_cast<int>(std::ranges::mismatch(own, rights).in1 - own.begin()) + 1};
    }

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    // MOHREH_FAULTS and MOHREH_SEED ask for more programs, and other ones.
    void theStepShownIsWhereTheProgramsOwnBoardGoesWrong() {
        const int wanted = qEnvironmentVariable("MOHREH_FAULTS", "100").toInt();
        const std::array subjects{othelloSubject(), chessSubject(false), chessSubject(true)};
        std::mt19937_64 random(qEnvironmentVariableIntValue("MOHREH_SEED"));
        QSet<QString> made;
        int failing = 0;
        int exact = 0;
        while (failing < wanted) {
            QVERIFY(made.size() < mostDistinctPrograms);
            std::vector<std::pair<std::size_t, QString>> batch;
            while (batch.size() < 10) {
                const std::size_t kind = std::array{0, 0, 0, 0, 0, 0, 1, 1, 1, 2}[batch.size()];
                const QString source = changed(subjects[kind], random);
                if (!made.contains(source))
                    batch.emplace_back(kind, *made.insert(source));
            }
            std::vector<Outcome> outcomes(batch.size());
            core::inParallel(2, static_cast<int>(batch.size()), [&](int /*thread*/, int index) {
                const auto& [kind, source] = batch[index];
                outcomes[index] = outcomeOf(subjects[kind], source,
                                            subjects[std::min<std::size_t>(kind, 1)].source, index);
            });
            for (std::size_t index = 0; const auto [counts, shown, truth] : outcomes) {
                const QString& source = batch[index++].second;
                QVERIFY2(
                    shown == 0 || shown >= truth,
                    qPrintable(QString("%1 before %2 in\n%3").arg(shown).arg(truth).arg(source)));
                failing += counts ? 1 : 0;
                exact += counts && shown == truth ? 1 : 0;
            }
        }
        qInfo("the step is exact for %d of %d faulty programs, of %d made", exact, failing,
              static_cast<int>(made.size()));
        QVERIFY(10 * exact >= 9 * failing);
    }

    void aMoveIsExplainedWithItsPassAndItsDiscs() {
        const QByteArrayList edits{
            "        side = -side\n    for",
            "        side = -side\n        board[3, 3] = -board[3, 3]\n    for"};
        const Report report =
            check({programs_.write("pass.py", spoiled("judge/solutions/othello.py", edits))},
                  settingsFor(ProblemKind::Othello, 8));
        const Comparison& step = report.faults.at(0).comparison;
        QVERIFY2(allSaidIn(step).contains("has no move here, and passes"),
                 qPrintable(allSaidIn(step)));
        QVERIFY(!step.before.outlined.empty());
        for (const int square : step.before.outlined)
            QCOMPARE(step.before.cells.at(square), 1 - step.expected.cells.at(square));
    }

    void aPromptIsBlamedOnNoMove() {
        const QByteArrayList edits{"input()\nside", "input('moves? ')\nside"};
        const Report report =
            check({programs_.write("prompt.py", spoiled("judge/solutions/othello.py", edits))},
                  settingsFor(ProblemKind::Othello, 4));
        QCOMPARE(report.faults.at(0).comparison.step, 0);
    }

    void aTraceIsReadWhateverItsForm_data() {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("bare") << "" << "{brick} {size} {left} {sum}\n";
        QTest::newRow("before the move") << "50 12\n" << "{t}\t{brick}\n";
        QTest::newRow("labelled") << "" << "step {s}: pick={brick}, score={mod}\r\n";
        QTest::newRow("two lines for a step") << "" << "take {brick}\nnow {left} remain\n";
        QTest::newRow("a table") << "step,row,brick\n" << "{s},{row},{brick}\n";
        QTest::newRow("one number") << "" << "{brick}\n";
        QTest::newRow("one line") << "" << "{brick} ";
    }

    void aTraceIsReadWhateverItsForm() {
        QFETCH(QString, heading);
        QFETCH(QString, pattern);
        const Task task = settingsFor(ProblemKind::WallB);
        const auto stepOf = [&](Mistakes made) {
            const auto moves = robotMoves({wall::RobotTask::Part::B}, made, 2500);
            return compareTrace(heading.toStdString() + traceOf(moves, qPrintable(pattern)), task)
                .value();
        };
        QCOMPARE(stepOf(0).title.text(), "Its numbers are right to the last step");
        QCOMPARE(stepOf(WallMistake::AbsoluteRand).step, 1674); // where 2500 + s first overflows
        QCOMPARE(stepOf(WallMistake::StepsFromZero).step, 1);
    }

    void aTraceOfPartAIsComparedToo() {
        auto moves = robotMoves({}, 0, 2500);
        moves[700].sum += 1;
        QCOMPARE(compareTrace(traceOf(moves, "{left} {sum}\n"), settingsFor(ProblemKind::WallA))
                     .value()
                     .step,
                 700);
    }

    void numbersThatAreSomethingElseAreNotBlamed() {
        std::mt19937_64 random(1);
        const auto moves = robotMoves({wall::RobotTask::Part::B}, 0, 200);
        for (const std::uint64_t range : {2, 12, 50, 2500, 1'000'000}) {
            std::string text;
            for (std::size_t step = 1; step < moves.size(); ++step)
                text += fmt::format("{} 2500 {}\n", random() % range, moves[step].number);
            QCOMPARE(
                compareTrace(text + "8000\n", settingsFor(ProblemKind::WallB)).value().title.text(),
                "Some columns are right as far as step 200, and others are not recognised");
        }
    }

    void noTraceGivesTheAnswerAway() {
        const Task task = settingsFor(ProblemKind::WallB);
        auto moves = robotMoves({wall::RobotTask::Part::B}, 0, 2500);
        moves.back().sum = 1;
        const Comparison last = compareTrace(traceOf(moves, "{brick} {sum}\n"), task).value();
        QCOMPARE(last.step, 1934);
        const Comparison fished =
            compareTrace("step 1932 score 0\nstep 1933 score 0\nstep 1934 score 0\n", task).value();
        QCOMPARE(fished.step, 1932);
        for (const Comparison* found : {&last, &fished})
            QVERIFY2(!allSaidIn(*found).contains(QRegularExpression("89[0-9][0-9]|88[0-9][0-9]")),
                     qPrintable(allSaidIn(*found)));
    }

    void aProgramsOwnTraceIsFoundOnEitherStream() {
        MOHREH_NEED_TOOL("g++");
        for (const QByteArray stream : {"stdout", "stderr"}) {
            const QByteArrayList edits{
                "left -= bricks;",
                "left -= bricks; score += step == 900 ? 1 : 0; std::fprintf(" + stream +
                    ", \"%d %d\\n\", left, score + bricks * bricks * bricks);",
                "\"%d\\n\", score % 10289", "\"answer %d\\n\", score % 10289"};
            const Report report =
                check({programs_.write("trace.cpp", spoiled("judge/solutions/wall_b.cpp", edits))},
                      settingsFor(ProblemKind::WallB));
            QCOMPARE(report.faults.at(0).comparison.step, 900);
        }
    }

    void aTraceDoesNotHideALabelledAnswer() {
        const auto moves = robotMoves({wall::RobotTask::Part::B}, 0, 2500);
        for (const char* pattern : {"{s}: {brick} {sum}\n", "{s}) {brick}\n", "b={brick}\n",
                                    "({row}, {size}) {left}\n"}) {
            for (const auto& steps : {moves, std::vector(moves.begin(), moves.begin() + 12)})
                QCOMPARE(answersIn(traceOf(steps, pattern) + "answer: 77\n", wall::ContestPart::B,
                                   10289),
                         std::vector<std::string>{"77"});
        }
    }

    void aProgramThatFailsOnlyOnTheContestsWallIsNotToldTheAnswer() {
        const QByteArrayList edits{"return total % 10289",
                                   "return 1 if n == 50 else total % 10289"};
        const Report report =
            check({programs_.write("fifty.py", spoiled("judge/solutions/wall.py", edits))},
                  settingsFor(ProblemKind::WallA, 2));
        QVERIFY(io::jsonLine(jsonOf(report, JsonFor::ScriptsRevealing)).find("4080") !=
                std::string::npos);
        QVERIFY(io::jsonLine(jsonOf(report, JsonFor::Scripts)).find("4080") == std::string::npos);
    }

    void tinyWallsEndWithTheirAnswersAndAreNotTheProblems() {
        Task task = settingsFor(ProblemKind::WallB);
        const auto answerOf = [](const WorkedWall& wall) {
            return wall.steps.back().explanation.back().values.at(0).english;
        };
        QCOMPARE(answerOf(workedWalls(task, {}).at(2)),
                 wall::decimal(wall::runRobot({wall::RobotTask::Part::B, 4, 3})->score));
        task.problem = ProblemKind::WallC;
        QCOMPARE(answerOf(workedWalls(task, {}).at(1)),
                 std::to_string(*bestScore(wall::seededWall(3, 3, 3, 1), 0)));
        task.problem = ProblemKind::WallA;
        task.wall.sizeA = 3;
        QCOMPARE(workedWalls(task, {}).size(), 2U);
    }
};

MOHREH_SUITE(StepsTest)
#include "steps_test.moc"
