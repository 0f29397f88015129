#ifndef Q_MOC_RUN // Qt 6.4's moc cannot parse <chrono> before Qt's own headers
#include "core/input_error.h"
#include "judge/error.h"
#include "judge/run/sandbox.h"
#include "othello/formats/formats.h"
#include "othello/formats/transcript.h"
#include "problems/othello_traps.h"
#include "problems/wall_answer.h"
#include "problems/wall_mistakes.h"
#include "support/suite.h"
#include "wall/generators.h"
#endif

#include <QTest>

using namespace mohreh;
using namespace mohreh::problems;

namespace {

Task settingsFor(ProblemKind problem, std::uint64_t delta = wall::problemDelta) {
    Task settings;
    settings.problem = problem;
    settings.wall.delta = delta;
    return settings;
}

std::unique_ptr<Problem> makeProblem(const Task& task) {
    static Sandbox unused;
    return makerOf(task)(unused, {});
}

QString mistakeOf(ProblemKind problem, std::int64_t answer,
                  std::uint64_t delta = wall::problemDelta) {
    const Report report = checkAnswer(std::to_string(answer), settingsFor(problem, delta));
    return report.verdict == Verdict::Accepted ? "accepted"
                                               : QString::fromStdString(report.mistakes());
}

QString errorOfVariant(const std::string& text) {
    try {
        readVariant(text);
    } catch (const core::InputError& error) {
        return QString::fromStdString(error.describe("f"));
    }
    return "no error";
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void bareAnswersGetTheirKnownMisreadings() {
        using enum ProblemKind;
        for (const auto& [problem, answer, words] : {std::tuple(WallA, 4080, "accepted"),
                                                     {WallB, 8914, "accepted"},
                                                     {WallC, 6480, "accepted"},
                                                     {WallB, 8734, "absolute value"},
                                                     {WallB, 9094, "non-negative"},
                                                     {WallA, 358, "steps from 0"},
                                                     {WallB, 9076, "steps from 0"},
                                                     {WallA, 2382, "bricks from 1"},
                                                     {WallA, 4262, "first state"},
                                                     {WallA, 8794, "upside down"},
                                                     {WallB, 8866, "upside down"},
                                                     {WallA, 3643, "swaps"},
                                                     {WallB, 2975, "swaps"},
                                                     {WallB, 8254, "empty columns"},
                                                     {WallC, 1296, "empty columns"}})
            QVERIFY2(mistakeOf(problem, answer).contains(words),
                     qPrintable(QString::number(answer)));
        QCOMPARE(mistakeOf(WallA, 3'293'533'319'877), "it is not reduced modulo Δ");
        QCOMPARE(mistakeOf(WallC, 11664), "");
        QCOMPARE(mistakeOf(WallA, 877, 1000), "accepted");
        QCOMPARE(checkAnswer(" ۸٬۹۱۴ ", settingsFor(WallB)).verdict, Verdict::Accepted);
        QVERIFY_THROWS_EXCEPTION(Error, checkAnswer("89.14", settingsFor(WallB)));

        const std::int64_t both =
            robotSum({}, WallMistake::StepsFromZero | WallMistake::NumbersFromOne);
        const QString pair = mistakeOf(WallA, both % 10289);
        QVERIFY2(pair.contains("steps from 0") && pair.contains("bricks from 1"), qPrintable(pair));
        QVERIFY(mistakeOf(WallA, both).endsWith("not reduced modulo Δ"));
    }

    void aMisreadingIsNotNamedIfItMayFitByChance() {
        QCOMPARE(mistakeOf(ProblemKind::WallB, 8734 % 101, 101), "");
        std::mt19937_64 random(1);
        int named = 0;
        for (int tries = 0; tries < 40; ++tries)
            named +=
                mistakeOf(ProblemKind::WallB, static_cast<int>(random() % 10289)).isEmpty() ? 0 : 1;
        QCOMPARE(named, 0);
    }

    void aModelWithNoMistakeGivesTheAnswers() {
        for (int kind = 0; kind < 5; ++kind) {
            Task settings = settingsFor(static_cast<ProblemKind>(kind));
            settings.wall = freshVariant(kind);
            const auto problem = makeProblem(settings);
            int compared = 0;
            for (int index = 0; index < 130; index += 3) {
                const std::string input = problem->caseAt(index, 1);
                const auto plain = dynamic_cast<const ModelledProblem&>(*problem).misread(input, 0);
                compared += plain ? 1 : 0;
                QVERIFY2(!plain || plain == problem->answer(input), input.c_str());
            }
            QVERIFY(compared > 30);
        }
    }

    void theWallsCasesKeepToTheContestsSizes() {
        for (const auto& [kind, first] : {std::pair(ProblemKind::WallA, "50\n"),
                                          {ProblemKind::WallB, "50 12\n"},
                                          {ProblemKind::WallC, "6\n1 2 1 2 1 2\n"}}) {
            const auto problem = makeProblem(settingsFor(kind));
            QVERIFY(problem->caseAt(0, 0).starts_with(first));
            for (int index = 0; index < 1000; ++index)
                QVERIFY(std::stoi(problem->caseAt(index, 0)) <= std::stoi(first));
        }
    }

    void variantsAreFreshSavedAndAssessed() {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const WallVariant variant = freshVariant(seed);
            QVERIFY(variant == freshVariant(seed) && variant != freshVariant(seed + 1));
            QVERIFY(readVariant(writeVariant(variant)) == variant);
            QVERIFY(keyOf(variant).warnings.empty());
        }
        const VariantKey contest = keyOf({});
        QVERIFY(contest.exact == (std::array<wall::Sum, 3>{3'293'533'319'877, 8914, 6480}));
        QVERIFY(contest.warnings.at(0).text().starts_with("Part C is trivial"));
        WallVariant large;
        large.sizeC = 12;
        large.coloursC = 11;
        QVERIFY(keyOf(large).warnings.at(0).text().starts_with("Part C cannot be proven"));

        const std::string text = writeVariant({});
        QCOMPARE(errorOfVariant(text + "delta 5"), "f:11: delta is given twice");
        QCOMPARE(errorOfVariant(text + "colour 5"),
                 "f:11: \"colour\" is not one of a variant's numbers");
        QCOMPARE(errorOfVariant(text.substr(0, text.find("rand-c"))), "f: rand-c is missing");
        QCOMPARE(errorOfVariant("mohreh-wall-variant 1\nsize-c 13"),
                 "f:2: size-c must be a whole number from 1 to 12");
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

    void twentyCasesHoldFullGamesWithLatePassesAndForcedMoves() {
        using namespace othello;
        const auto problem = makeProblem(settingsFor(ProblemKind::Othello));
        int fullGames = 0;
        std::set<Side> passedLate;
        Squares forced = 0;
        for (int index = 0; index < 20; ++index) {
            const Moves moves = readRecords(problem->caseAt(index, 5)).front().moves;
            fullGames += moves.size() == 60 ? 1 : 0;
            Game game;
            for (int number = 1; const Square move : moves) {
                if (number++ > 50 && game.followsPass())
                    passedLate.insert(game.sideToMove());
                forced |= game.position().moves() == only(move) ? only(move) : 0;
                game.play(move);
            }
        }
        QCOMPARE(fullGames, 11);
        QCOMPARE(passedLate.size(), 2U);
        for (const Square corner : {0, 7, 56, 63})
            QVERIFY((forced & only(corner)) != 0);
    }

    void twentyCasesCatchEveryKnownMistake() {
        for (int kind = 0; kind < 5; ++kind) {
            Task settings = settingsFor(static_cast<ProblemKind>(kind));
            // An unsigned rand overflows only past the contest's sizes.
            settings.largest = kind == 2 ? 80 : kind == 3 ? 64 : 0;
            const auto made = makeProblem(settings);
            const auto& problem = dynamic_cast<const ModelledProblem&>(*made);
            const std::span first =
                std::span(problem.fixedCases())
                    .first(std::min<std::size_t>(20, problem.fixedCases().size()));
            for (const KnownMistake& mistake : problem.knownMistakes()) {
                const auto shows = [&](const std::string& input) {
                    return problem.misread(input, mistake.bit) != problem.misread(input, 0);
                };
                QVERIFY2(std::ranges::any_of(first, shows) != mistake.description.empty(),
                         mistake.description.text().c_str());
            }
        }
    }

    void casesAreValidRepeatableAndSimplifiable() {
        for (int kind = 0; kind < 5; ++kind) {
            const Task settings = settingsFor(static_cast<ProblemKind>(kind));
            const auto problem = makeProblem(settings);
            for (int index = 0; index < 130; index += 9) {
                const std::string input = problem->caseAt(index, 1);
                QCOMPARE(makeProblem(settings)->caseAt(index, 1), input);
                std::vector<std::string> simpler;
                problem->offerSimplerCases(input, [&](const std::string& offered) {
                    simpler.push_back(offered);
                    return false;
                });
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
};

MOHREH_SUITE(ProblemsTest)
#include "problems_test.moc"
