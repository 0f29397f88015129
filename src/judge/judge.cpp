#include "judge/judge.h"

#include "core/in_parallel.h"
#include "judge/error.h"
#include "judge/tester.h"

#include <cmath>

namespace mohreh::judge {
namespace {

constexpr double mostSecondsOfJury = 60;

void setPointsOfCases(Scoring& scoring, std::span<const PackedCase> cases) {
    if (scoring.rule == Scoring::Rule::Case)
        scoring.points = cases[scoring.test].checkerScale.value_or(scoring.points);
    for (Scoring& part : scoring.parts)
        setPointsOfCases(part, cases);
}

// None if it does not run here, as a solution in Python 2 does not.
std::optional<double> slowestCaseOf(const QString& solution, Judge& judge) {
    try {
        const Tester tester(judge, {solution}, {.isOtherPeoples = true, .boundary = QString()});
        double slowest = 0;
        for (int index = 0; const std::optional<Case> test = judge.cases().at(index); ++index) {
            const Run run = tester.run(*test);
            if (!run.succeeded())
                return std::nullopt;
            slowest = std::max(slowest, run.seconds);
        }
        return slowest;
    } catch (const StartError&) {
        return std::nullopt;
    }
}

} // namespace

Judge::Judge(const ProblemMaker& makeProblem, Settings settings, Sandbox& sandbox,
             std::stop_token stop)
    : settings_(std::move(settings)), sandbox_(sandbox), stop_(std::move(stop)),
      package_(settings_.pack.isEmpty()
                   ? Package()
                   : readPackage(settings_.pack, stop_, settings_.encodingOf(settings_.pack))),
      problem_(makeProblem(sandbox, stop_)), limits_(problem_->usualLimits()) {
    limits_.seconds = settings_.seconds.value_or(package_.seconds.value_or(limits_.seconds));
    limits_.megabytes =
        settings_.megabytes.value_or(package_.megabytes.value_or(limits_.megabytes));
    prepareChecker();
    if (checker_ && package_.takesCheckersPoints && package_.scoring)
        takePointsFromAnswers();
    if (!settings_.seconds && !package_.seconds && !package_.timeRule.solutions.isEmpty())
        takeTimeLimitFromSolutions();
}

void Judge::prepareChecker() {
    const bool isUsers = !settings_.checker.isEmpty();
    CheckerProgram program =
        isUsers ? CheckerProgram{settings_.checker, CheckerStyle::Testlib, true} : package_.checker;
    if (program.command.isEmpty())
        return;
    if (!isUsers && settings_.tolerance) {
        package_.notes.emplace_back(
            core::tr("A tolerance was given, so the package's checker was not used."));
        return;
    }
    if (settings_.checkerStyle) {
        program.style = *settings_.checkerStyle;
        program.isStyleGuessed = false;
    }
    checker_.emplace(sandbox_, program, settings_.limitsOfHelpers(), !isUsers);
    if (!program.isStyleGuessed)
        return;
    // Where nothing is to be printed, a sound checker may read nothing.
    Case test = *cases().at(0);
    for (int index = 1; sameOutput(test.expected, "") && index < std::min(10, cases().count());
         ++index)
        test = cases().at(index).value_or(test);
    checker_->refuseIfItAcceptsJunk(test, rulesOf(test));
}

void Judge::takePointsFromAnswers() {
    core::inParallel(settings_.threads, cases().count(), [this](int /*thread*/, int index) {
        PackedCase& packed = package_.cases[index];
        if (!packed.checkerScale)
            packed.checkerScale = checker_->pointsOfAnswer(*cases().at(index), packed);
        if (!packed.checkerScale && packed.points > 0)
            packed.checkerScale = packed.points;
    });
    for (const int test : package_.scoring->tests()) {
        if (!package_.cases[test].checkerScale && !package_.fullPoints)
            throw Error(package_.cases[test].name,
                        core::tr("the package sets no bound on its points, and the checker gives "
                                 "its answer none, so there is no full mark"));
    }
    setPointsOfCases(*package_.scoring, package_.cases);
}

void Judge::takeTimeLimitFromSolutions() {
    const auto& [solutions, factor, step] = package_.timeRule;
    const double usual = limits_.seconds;
    limits_.seconds = mostSecondsOfJury;
    std::vector<std::optional<double>> times(solutions.size());
    core::inParallel(settings_.threads, static_cast<int>(solutions.size()),
                     [&](int /*thread*/, int index) {
                         times[index] = slowestCaseOf(package_.timeRule.solutions[index], *this);
                     });
    const std::optional<double> slowest = std::ranges::max(times);
    limits_.seconds = slowest ? std::max(1.0, std::ceil(*slowest * factor / step)) * step : usual;
    package_.notes.emplace_back(
        slowest
            ? core::tr("The package states no time limit. By its rule, its right solutions give "
                       "{0} s on this machine.")
            : core::tr("The package states no time limit, and none of its right solutions runs "
                       "here, so the limit is {0} s."),
        limits_.seconds);
}

CaseList& Judge::casesOf(const Problem& problem) {
    const std::scoped_lock lock(mutex_);
    return cases_.try_emplace(&problem, problem, package_.cases, settings_, stop_).first->second;
}

PackedCase Judge::rulesOf(const Case& test) const {
    PackedCase rules =
        test.index < 0 ? PackedCase{{}, {}, {}, {}, Matching()} : package_.cases[test.index];
    if (settings_.tolerance)
        rules.matching.absoluteError = rules.matching.relativeError = settings_.tolerance;
    return rules;
}

void Judge::grade(Trial& trial) const {
    const PackedCase rules = rulesOf(trial.test);
    if (checker_)
        checker_->grade(trial, rules);
    else if (rules.matching.matches(trial.run.output, trial.test.expected))
        trial.grade = {1, true};
    if (!package_.takesCheckersPoints)
        trial.grade.share = std::min(1.0, trial.grade.share);
}

std::vector<core::Message> Judge::notes() {
    std::vector<core::Message> notes = cases().notes();
    std::ranges::copy(package_.notes, std::back_inserter(notes));
    return notes;
}

} // namespace mohreh::judge
