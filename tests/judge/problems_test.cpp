#ifndef Q_MOC_RUN // Qt 6.4's moc cannot parse <chrono> before Qt's own headers
#include "judge/checker.h"
#include "judge/othello_traps.h"
#include "judge/wall_readings.h"
#include "othello/formats/transcript.h"
#include "wall/generators.h"
#endif

#include <QTemporaryDir>
#include <QTest>

using namespace mohreh;
using namespace mohreh::judge;

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void misreadingsGiveTheirKnownAnswers() {
        using enum WallFault;
        using Part = wall::RobotTask::Part;
        for (const auto& [fault, a, b] : {std::tuple(None, 4080U, 8914U),
                                          {AbsoluteRand, 4080, 8734},
                                          {NonNegativeRand, 4080, 9094},
                                          {UnsignedRand, 4080, 8914},
                                          {StepsFromZero, 358, 9076},
                                          {NumbersFromOne, 2382, 8914},
                                          {NoFirstState, 4262, 8914},
                                          {UpsideDown, 8794, 8866},
                                          {Transposed, 3643, 2975},
                                          {KeepsEmptyColumns, 4080, 8254}}) {
            QCOMPARE(playRobot({Part::A}, fault).answer, a);
            QCOMPARE(playRobot({Part::B}, fault).answer, b);
        }
        QCOMPARE(bestScore(wall::formulaWall(6, 4), None), 6480);
        QCOMPARE(bestScore(wall::formulaWall(6, 4), KeepsEmptyColumns), 1296);
    }

    void othellosTrapsAreWhatTheyAreSaidToBe() {
        using namespace othello;
        QSet<QString> seen;
        for (const char* trap : othelloTraps) {
            const Moves moves = movesIn({1, trap});
            const auto back = [&](std::size_t count) {
                return Game(std::span<const Square>(moves).first(moves.size() - count));
            };
            const Squares flips = back(1).position().flips(moves.back());
            const auto note = [&](bool holds, const QString& what, int which = 0) {
                if (holds)
                    seen << what + QString::number(which);
            };
            note(back(1).followsPass() && moves.size() <= 14, "pass",
                 static_cast<int>(back(1).sideToMove()));
            note(back(1).followsPass() && back(2).followsPass(), "passes in a row");
            note(back(0).position().mover == 0, "wipe-out", static_cast<int>(back(0).sideToMove()));
            note(back(0).isOver() && back(0).position().mover != 0 && moves.size() < 30,
                 "early end");
            note(std::popcount(flips & around(only(moves.back()))) == 8, "eight directions");
            for (int way = 0; way < 4; ++way) {
                note(std::popcount(flips & raysFrom[moves.back()].rising[way]) == 6, "six up", way);
                note(std::popcount(flips & raysFrom[moves.back()].falling[way]) == 6, "six down",
                     way);
            }
        }
        QCOMPARE(seen.size(), 2 + 1 + 2 + 1 + 1 + 8);
    }

    void theTrapsCatchEveryKnownMistake() {
        for (int kind = 0; kind < 5; ++kind) {
            const auto problem = makeProblem(static_cast<ProblemKind>(kind));
            QVERIFY(problem->fixedCases().size() < 60);
            for (const Mistake& mistake : problem->mistakes()) {
                // In part A, rand overflows only past the usual sizes.
                const bool hidden =
                    kind == 2 && mistake.description.find("32-bit") != std::string::npos;
                const auto shows = [&](const std::string& input) {
                    return mistake.output(input) != problem->answer(input);
                };
                QVERIFY2(hidden || std::ranges::any_of(problem->fixedCases(), shows),
                         mistake.description.c_str());
            }
        }
    }

    void casesAreValidRepeatableAndSimplifiable() {
        for (int kind = 0; kind < 5; ++kind) {
            const auto problem = makeProblem(static_cast<ProblemKind>(kind));
            for (int index = 0; index < 130; index += 9) {
                const std::string input = problem->caseAt(index, 1);
                QCOMPARE(makeProblem(static_cast<ProblemKind>(kind))->caseAt(index, 1), input);
                const auto simpler = problem->simplerCases(input);
                for (std::size_t i = 0; i < simpler.size(); i += 7) {
                    problem->answer(simpler[i]); // which throws if it is not valid
                    QVERIFY(simpler[i] != input && simpler[i].size() <= input.size());
                }
            }
            QVERIFY(problem->caseAt(120, 1) + problem->caseAt(121, 1) !=
                    problem->caseAt(120, 2) + problem->caseAt(121, 2));
        }
    }

    void onlyTrailingSpaceIsForgiven() {
        QVERIFY(sameOutput("6 1 \r\nTrue\t\n\n", "6 1\nTrue"));
        QVERIFY(!sameOutput("6  1", "6 1") && !sameOutput("a\n\nb", "a\nb") &&
                !sameOutput("", "0"));
    }

    void aPackIsWrittenReadAndRunOnOurEngines() {
        const QTemporaryDir folder;
        Settings settings;
        settings.problem = ProblemKind::WallC;
        settings.pack = folder.path();
        QVERIFY(writePack(*makeProblem(settings.problem), folder.path(), 12, 3));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 writePack(*makeProblem(settings.problem), folder.path(), 1, 3));
        QCOMPARE(check({}, settings).cases, 12);

        QFile expected(folder.filePath("out/output10.txt"));
        QVERIFY(expected.open(QIODevice::WriteOnly) && expected.write("-1\r\n") > 0 &&
                expected.flush());
        const Report report = check({}, settings);
        QCOMPARE(report.verdict, Verdict::WrongAnswer);
        QCOMPARE(report.cases, 10);
        QVERIFY(expected.remove());
        QVERIFY_THROWS_EXCEPTION(Error, check({}, settings));
    }
};

QTEST_APPLESS_MAIN(ProblemsTest)
#include "problems_test.moc"
