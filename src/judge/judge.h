#pragma once

#include "judge/case_list.h"
#include "judge/checker.h"
#include "judge/matching.h"

namespace mohreh::judge {

// All that the programs of one check share: the problem with its package, cases, limits and
// checker. Any thread may call it. It throws Error and core::Cancelled.
class Judge {
public:
    // The sandbox must outlive it.
    Judge(const ProblemMaker& makeProblem, Settings settings, Sandbox& sandbox,
          std::stop_token stop);

    const Settings& settings() const { return settings_; }
    const Package& package() const { return package_; }
    const Problem& problem() const { return *problem_; }
    const Limits& limits() const { return limits_; }
    Sandbox& sandbox() const { return sandbox_; }
    const std::stop_token& stop() const { return stop_; }

    CaseList& cases() { return casesOf(*problem_); }
    // Of the problem itself, or of the one whose answers its driver prints.
    CaseList& casesOf(const Problem& problem);
    // What the package says of a case; for one that was made, only how outputs are matched.
    PackedCase rulesOf(const Case& test) const;

    // Sets the grade of a run that succeeded, and perhaps its comments.
    void grade(Trial& trial) const;
    std::vector<core::Message> notes();

private:
    void prepareChecker();
    void takePointsFromAnswers();
    void takeTimeLimitFromSolutions();

    Settings settings_;
    Sandbox& sandbox_;
    std::stop_token stop_;
    Package package_;
    std::unique_ptr<Problem> problem_;
    Limits limits_;
    std::optional<Checker> checker_;
    std::mutex mutex_;
    std::map<const Problem*, CaseList> cases_;
};

} // namespace mohreh::judge
