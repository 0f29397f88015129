#include "judge/programs.h"
#include "support/suite.h"

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

// What the checker says of right and wrong solutions of our problems.
class CheckerTest : public QObject {
    Q_OBJECT
    Programs programs_;

    Report checkModule(const QByteArrayList& edits) {
        const QByteArray source = spoiled("chess/solution.py", edits);
        return check({programs_.write("solution.py", source.left(source.indexOf("def main")))},
                     settingsFor(ProblemKind::Chess, 70));
    }

    Report checkPartB(const QByteArrayList& edits) {
        return check({programs_.write("b.cpp", spoiled("judge/solutions/wall_b.cpp", edits))},
                     settingsFor(ProblemKind::WallB));
    }

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void solutions_data() {
        QTest::addColumn<ProblemKind>("problem");
        QTest::addColumn<QByteArrayList>("edits");
        QTest::addColumn<QStringList>("mistakes"); // a part of each; an empty one if none is named
        QTest::addColumn<int>("mostWords");        // of each input; for chess, its lines
        const auto row = [](const char* name, ProblemKind problem, const QByteArrayList& edits = {},
                            const QStringList& mistakes = {}, int most = 0) {
            QTest::newRow(name) << problem << edits << mistakes << most;
        };
        using enum ProblemKind;
        const QByteArrayList noPasses{"if not flips(move, side)", "if False"};
        const QByteArrayList noDiagonals{"if down or across", "if bool(down) != bool(across)"};
        const QByteArrayList swapped{"count(1), discs.count(-1)", "count(-1), discs.count(1)"};
        row("othello", Othello);
        row("othello, no passes", Othello, noPasses, {"passes"}, 1 + 12);
        row("othello, runs of five", Othello, {"while board", "while len(run) < 5 and board"},
            {"run of six"}, 1 + 40);
        row("othello, no diagonals", Othello, noDiagonals, {"diagonals"}, 1 + 3);
        row("othello, swapped", Othello, swapped, {"White's count"}, 1 + 1);
        row("othello, two bugs", Othello, noPasses + noDiagonals, {"passes", "diagonals"}, 1 + 14);
        row("othello, seven directions and no passes", Othello,
            noPasses + QByteArrayList{"in WAYS:", "in WAYS[1:]:"}, {"passes", "direction ↖"},
            1 + 20);
        row("othello, an exception in a thread", Othello,
            {"print(discs",
             "import threading\nthreading.Thread(target=lambda: [][0]).start()\n(discs"},
            {"IndexError"}, 1 + 1);
        row("othello, a prompt", Othello,
            noPasses + QByteArrayList{"input()\nside", "input('n? ')\nside"}, {"passes", "prompt"},
            1 + 12);
        row("othello, a bug and a crash", Othello,
            swapped + QByteArrayList{"    side = -side\ndiscs",
                                     "    side = -side\nif len(board) > 50:\n    [][0]\ndiscs"},
            {"White's count", "IndexError), on line 31"}, 1 + 47);
        row("othello, an unknown bug", Othello, {"(discs.count(1),", "(min(9, discs.count(1)),"},
            {""}, 1 + 12);
        const QByteArrayList oneDiagonal{"for dy in (-1, 0, 1)", "for dy in (dx,) if dx"};
        const QByteArrayList lostKing{"if piece.sort == \"K\":",
                                      "if piece.sort == \"K\" and there:"};
        const QByteArrayList anyPiece{" and p.sort == \"P\" and p.color != color", ""};
        row("chess", Chess);
        row("chess, one diagonal", Chess, oneDiagonal, {"one diagonal"}, 2);
        row("chess, own pawns", Chess, {" and p.color != color for", " for"}, {"own pawn"}, 2);
        row("chess, lost king", Chess, lostKing, {"loses track"}, 3);
        row("chess, removable king", Chess, {" or self.position[position].sort == \"K\"", ""},
            {"be removed"}, 1);
        row("chess, the hints", Chess, oneDiagonal + lostKing + anyPiece,
            {"one diagonal", "loses track", "any piece"}, 3);
        row("a", WallA);
        row("a, from zero", WallA, {"rand(step, len", "rand(step - 1, len"}, {"steps from 0"}, 1);
        row("a, numbers from one", WallA, {"enumerate(bricks)", "enumerate(bricks, 1)"}, {"from 1"},
            1);
        row("a, no remainder", WallA, {"total % 10289", "total"}, {"not reduced"}, 1);
        row("a, another delta", WallA, {"total % 10289", "total % 10007"}, {"Δ = 10007"}, 1);
        row("b", WallB);
        row("b, arrays of 52", WallB, {"    left, step", "    ([0] * 52)[n + 1]\n    left, step"});
        row("b, 32 bits", WallB,
            {"return (123", "return abs((2**31 + 123", "12345) % m", "12345) % 2**32 - 2**31) % m"},
            {"signed 32"}, 2);
        row("b, open columns", WallB, {" if stack)", ")"}, {"empty columns"}, 2);
        row("b, a constant", WallB, {"score % 10289", "8914"}, {"same answer"}, 2);
        row("c", WallC);
        row("c, upside down", WallC, {"[::-1]", ""}, {"upside down"}, 1 + 9);
        row("c, open columns", WallC, {" if stack)", ")"}, {"empty columns"}, 1 + 9);
    }
    void solutions() {
        QFETCH(ProblemKind, problem);
        QFETCH(QByteArrayList, edits);
        QFETCH(QStringList, mistakes);
        QFETCH(int, mostWords);
        const QString name = problem == ProblemKind::Othello ? "judge/solutions/othello.py"
                             : problem == ProblemKind::Chess ? "chess/solution.py"
                                                             : "judge/solutions/wall.py";
        if (isWall(problem))
            edits << "PART = \"a\"" << "PART = \"" + QByteArray(QTest::currentDataTag(), 1) + '"';
        Task settings = settingsFor(problem, problem == ProblemKind::Chess ? 70 : 30);
        settings.largest = problem == ProblemKind::WallA ? 12 : 0;
        settings.shrinkingSeconds = 300; // so that the sizes do not depend on the machine's speed
        const Report report = check({programs_.write("پاسخ ۱.py", spoiled(name, edits))}, settings);
        const QByteArray said = allSaidIn(report).toUtf8();
        QVERIFY2(report.verdict == (mistakes.isEmpty() ? Verdict::Accepted : Verdict::WrongAnswer),
                 said);
        QVERIFY2(std::ssize(report.faults) == mistakes.size(), said);
        for (const QString& part : mistakes)
            QVERIFY2(part.isEmpty() ? report.mistakes().empty()
                                    : mistakesIn(report).filter(part).size() == 1,
                     said);
        for (const Fault& fault : report.faults) {
            const QString input = QString::fromStdString(fault.failed.input);
            const qsizetype words = input.simplified().split(' ').size();
            QVERIFY2((problem == ProblemKind::Chess ? input.count('\n') : words) <= mostWords,
                     said);
        }
        QCOMPARE(report.passed == report.total, mistakes.isEmpty());
    }

    void modules_data() {
        QTest::addColumn<QByteArrayList>("edits");
        QTest::addColumn<QStringList>("mistakes"); // the first is the gravest
        const auto row = [](const char* name, const QByteArrayList& edits,
                            const QStringList& mistakes) {
            QTest::newRow(name) << edits << mistakes;
        };
        const QByteArrayList stale{"piece.position = to", "pass"};
        const QByteArrayList oneDiagonal{"for dy in (-1, 0, 1)", "for dy in (dx,) if dx"};
        const QString still = "after the move, the king's position is still (-10, -10)";
        row("right", {}, {});
        row("stale position", stale, {still});
        row("stale position over a wrong is_mate", stale + oneDiagonal,
            {"it looks for mate along one diagonal only", still});
        row("small letters", {"\"K\"", "\"k\"", "\"P\"", "\"p\""}, {"the sort is 'k', not 'K'"});
        row("no kings", {"in self.kings.items()}", "in ()}"}, {"a new Board has no kings"});
        row("another name", {"def is_mate", "def isMate"}, {"a Board has no is_mate"});
        row("another refusal", {"invalid query", "Invalid query!"},
            {"a refusal prints \"Invalid query!\", not 'invalid query'"});
        row("an exception", {"position not in self.position or ", ""},
            {"on removing from an empty square, it looks up a key that is not there (KeyError), on "
             "line 26"});
        row("own pawns only", {"p.color != color for", "p.color == color for"},
            {"it looks for the king's own pawns, not the enemy's"});
        row("no answer", {"return any(", "any("},
            {"is_mate gives None, not False", "is_mate is never True"});
        row("a demonstration",
            {"def main", "if __name__ == '__main__':\n    print(input())\ndef main"}, {});
        row("no capture", {"there.sort == \"K\" or there.color == piece.color", "True"},
            {"capturing a pawn is allowed, but it refuses"});
    }
    void modules() {
        QFETCH(QByteArrayList, edits);
        QFETCH(QStringList, mistakes);
        const Report report = checkModule(edits);
        QCOMPARE(mistakesIn(report), mistakes);
        QCOMPARE(report.verdict == Verdict::Accepted, mistakes.isEmpty());
        if (!mistakes.filter("KeyError").isEmpty())
            QVERIFY(allSaidIn(report).contains("Traceback"));
    }

    void aModuleFromTheHintsGetsAllTheirFaults() {
        const Report report =
            checkModule({"piece.position = to", "pass", "for dy in (-1, 0, 1)",
                         "for dy in (dx,) if dx", " and p.sort == \"P\" and p.color != color", "",
                         "if piece.sort == \"K\":", "if piece.sort == \"K\" and there:"});
        const QStringList mistakes = mistakesIn(report);
        QCOMPARE(mistakes.size(), 4);
        for (const char* part : {"one diagonal", "any piece", "loses track"})
            QCOMPARE(mistakes.first(3).filter(part).size(), 1);
        QVERIFY(mistakes.last().contains("position is still"));
        QVERIFY(allSaidIn(report).contains("contest's hints"));
    }

    void aProgramThatReadsNothingIsJudgedOnTheContestsInstance() {
        const Report right = checkPartB({});
        QCOMPARE(right.verdict, Verdict::Accepted);
        QVERIFY(allSaidIn(right).contains("reads no input"));

        const Report wrong = checkPartB({"step = 1;", "step = 0;"});
        QCOMPARE(mistakesIn(wrong), QStringList("it counts the steps from 0"));
        QVERIFY(wrong.faults.at(0).hidesAnswer && allSaidIn(wrong).contains("reads no input"));

        for (const char* output :
             {"A: 4080\nB: 8914\nC: 6480", "Answer 2 = 8914", "8914\nin 0.25 s",
              "8914\nTime: 15 ms", "8914 (mod 10289)", "8914.0", "8914\n1934 steps"})
            QCOMPARE(check({"echo", output}, settingsFor(ProblemKind::WallB)).verdict,
                     Verdict::Accepted);
        QCOMPARE(mistakesIn(check({"echo", "hello"}, settingsFor(ProblemKind::WallB))),
                 QStringList("it prints no number"));
    }

    void aListOfGuessesIsNoAnswer_data() {
        QTest::addColumn<bool>("passes");
        for (const char* output :
             {"4080", "4080 8914 6480", "4080\n1\n2", "Part A: 4080\nPart B: 1", "1) 4080 2) 7",
              "C = 1, A = 4080", "n = 50\nsteps: 2500\n4080", "sum = 3293533319877\nanswer = 4080",
              "3293533319877 4080", "1 2 3 4 5\nThe answer is 4080", "answer: 4080 1 2",
              "الف: 4080\nب: 5", "پاسخ:\n4080", "جواب: ۴۰۸۰", "4080\n0:00:01.234567",
              "4080\nTime taken: 0:00:01", "Answer: 14369 % 10289 = 4080",
              "total = 1234567\nresult = 4080"})
            QTest::newRow(output) << true;
        for (const char* output :
             {"1 2 3 4080 5", "1 2 3 5 4080", "4080 1", "1\n4080", "1 4080 2", "A: 1\nB: 4080",
              "B: 4080", "A: 4080\nA: 4081", "answer: 4080\nanswer: 4081", "4080\nanswer: 7",
              "answer: 1 4080 2 3", "Answer: 4080 or 4081", "A: 4080, 4081", "4080.5"})
            QTest::newRow(output) << false;
    }
    void aListOfGuessesIsNoAnswer() {
        QFETCH(bool, passes);
        const QString program =
            programs_.write("guess.py", QByteArray("print('''") + QTest::currentDataTag() + "''')");
        QCOMPARE(check({program}, settingsFor(ProblemKind::WallA)).verdict,
                 passes ? Verdict::Accepted : Verdict::WrongAnswer);
    }

    void aPauseAtTheEndIsNoInput() {
        const auto verdictOf = [&](const char* text) {
            return check({programs_.write("pause.py", text)}, settingsFor(ProblemKind::WallB, 12))
                .verdict;
        };
        QCOMPARE(verdictOf("print(8914)\ninput('Press Enter')"), Verdict::Accepted);
        QCOMPARE(verdictOf("input()\nprint(8914)"), Verdict::WrongAnswer);
#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
        for (const QByteArray pause : {"getchar()", "std::cin.get()", "system(\"pause\")"}) {
            const Report report =
                checkPartB({"#include", "#include <cstdlib>\n#include <iostream>\n#include",
                            "10289);", "10289);\n" + pause + ';'});
            QVERIFY2(report.verdict == Verdict::Accepted, pause + allSaidIn(report).toUtf8());
        }
        const Report constant =
            checkPartB({"int main() {", "int main() {\nint n = 0;\nscanf(\"%d%d\", &n, &n);"});
        QCOMPARE(constant.verdict, Verdict::WrongAnswer);
#endif
    }

    void theSanitizersNameTheLine() {
        const QString probe = programs_.write("probe.c", "int main(int n) { return n / (n - 1); }");
        if (Sandbox().prepare({probe}, {})->runSanitized({}, 60).empty())
            QSKIP("the compiler has no sanitizers");
        const Report overflow = checkPartB({"Number = long long", "Number = int"});
        QVERIFY(overflow.verdict != Verdict::Accepted);
        QVERIFY2(allSaidIn(overflow).contains("a signed integer overflows, on line 15") &&
                     allSaidIn(overflow).contains("Line 15: const Number value"),
                 qPrintable(allSaidIn(overflow)));
        QVERIFY(!overflow.faults.front().mistake.empty());

        const QByteArray source =
            spoiled("judge/solutions/othello.cpp", {"% 8] + 1]", "% 8] + 2]"});
        const Report badIndex =
            check({programs_.write("index.cpp", source)}, settingsFor(ProblemKind::Othello));
        QVERIFY2(allSaidIn(badIndex).contains("it uses an index that is out of range, on line 51"),
                 qPrintable(allSaidIn(badIndex)));

        const QByteArray harmless = spoiled(
            "judge/solutions/othello.cpp",
            {"int moves = 0;", "int moves = 0; volatile int large = 1 << 30; large = large * 4;",
             "counts[2], counts[0]", "counts[2] > 9 ? 9 : counts[2], counts[0]"});
        const Report unrelated =
            check({programs_.write("harmless.cpp", harmless)}, settingsFor(ProblemKind::Othello));
        QVERIFY(unrelated.mistakes().empty() && allSaidIn(unrelated).contains("overflows"));
    }
};

MOHREH_SUITE(CheckerTest)
#include "checker_test.moc"
