#include "judge/series.h"

#include "core/in_parallel.h"
#include "judge/fault_finder.h"

#include <cmath>

namespace mohreh::judge {
namespace {

constexpr int mostFailuresForFaults = 1000;
constexpr double mostSlowSecondsForFaults = 5;
constexpr int mostTrialsKept = 300; // of those that pass, and of those that fail
constexpr int mostCasesListed = 1000;
constexpr std::size_t mostBytesKept = 128 << 20;

// Down, so that only full points give 100.
double rounded(double mark, double stepsInOne) {
    return std::floor(std::clamp(mark, 0.0, 100.0) * stepsInOne + 1e-6) / stepsInOne;
}

} // namespace

Series::Series(Judge& judge, const QStringList& command, const ProgramOptions& options, Aim aim,
               core::Progress progress)
    : tester_(judge, command, options), aim_(aim), progress_(std::move(progress)) {
    if (tester_.hasProgram() && !tester_.cases().isPack())
        withoutCases_ = tester_.problem().judgeWithoutCases(tester_);
}

bool Series::runUntilTimeOut(int threads) {
    runOn(threads, true);
    return slowSeconds_ == 0;
}

void Series::run(int threads) {
    runOn(threads, false);
}

void Series::runOn(int threads, bool pausesAtTimeOut) {
    const int workers = withoutCases_ ? 0 : std::min(threads, tester_.cases().count());
    core::inParallel(workers, workers,
                     [&](int /*thread*/, int /*index*/) { work(pausesAtTimeOut); });
}

void Series::work(bool pausesAtTimeOut) {
    try {
        while (const std::optional<int> index = nextCase(pausesAtTimeOut)) {
            if (const std::optional<Case> test = tester_.cases().at(*index))
                record(*index, tester_.attempt(*test));
        }
    } catch (const core::Cancelled&) {
        const std::scoped_lock lock(mutex_);
        isStopped_ = true;
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        isOver_ = true;
        throw;
    }
}

std::optional<int> Series::nextCase(bool pausesAtTimeOut) {
    const int count = tester_.cases().count();
    const std::scoped_lock lock(mutex_);
    while (next_ < std::ssize(canChangeMark_) && !canChangeMark_[next_])
        ++next_;
    if (isOver_ || next_ >= count || (pausesAtTimeOut && slowSeconds_ > 0))
        return std::nullopt;
    return next_++;
}

void Series::record(int index, Trial trial) {
    const int total = tester_.cases().count();
    const std::scoped_lock lock(mutex_);
    grades_.resize(std::max<std::size_t>(grades_.size(), index + 1));
    grades_[index] = trial.grade;
    if (index < mostCasesListed)
        results_.push_back(trial.result(index + 1));
    const bool passed = trial.verdict == Verdict::Accepted;
    const int count = passed ? ++passed_ : ++failed_;
    const Limits& limits = tester_.limits();
    if (trial.verdict == Verdict::TimeLimit) {
        slowSeconds_ +=
            trial.run.end == Run::End::Waiting ? limits.secondsByTheClock() : limits.seconds;
        // Time-outs are dear, so a subtask that is lost is not run to its end.
        if (const std::optional<Scoring>& scoring = tester_.judge().package().scoring) {
            canChangeMark_.assign(total, false);
            scoring->markOpenCases(grades_, canChangeMark_);
        }
    }
    if (aim_ == Aim::Faults &&
        (slowSeconds_ >= mostSlowSecondsForFaults || failed_ >= mostFailuresForFaults))
        isOver_ = true;
    const bool isFirstFailure = !passed && index < firstFailure_;
    if (isFirstFailure)
        firstFailure_ = index;
    const std::size_t bytes = trial.test.input.size() + 2 * trial.run.output.size();
    if (isFirstFailure || (count <= mostTrialsKept && bytesKept_ + bytes <= mostBytesKept)) {
        bytesKept_ += bytes;
        kept_.emplace(index, std::move(trial));
    }
    if (progress_)
        progress_(static_cast<double>(passed_ + failed_) / total);
}

void Series::addMark(Report& report) const {
    const Package& package = tester_.judge().package();
    if (package.scoring) {
        const double full = package.fullPoints.value_or(package.scoring->fullPoints());
        report.subtasks = package.scoring->subtasks(grades_);
        report.score = package.scoring->settledPoints(grades_);
        if (report.score && full > 0)
            report.mark = rounded(100 * *report.score / full, 100);
    } else if (report.cases == report.total) {
        double shares = 0;
        for (const std::optional<Grade>& grade : grades_)
            shares += grade->isFull() ? 1 : grade->share;
        report.mark = rounded(100 * shares / report.total, shares == passed_ ? 1 : 100);
    }
}

Report Series::report(double shrinkingSeconds) {
    if (withoutCases_) {
        if (aim_ == Aim::Mark)
            withoutCases_->mark = 100 * withoutCases_->passed;
        withoutCases_->source = tester_.listing();
        return *withoutCases_;
    }
    std::ranges::sort(results_, {}, &CaseResult::number);
    Report report{.verdict = isStopped_ ? Verdict::Interrupted : Verdict::Accepted,
                  .cases = passed_ + failed_,
                  .passed = passed_,
                  .total = tester_.cases().count(),
                  .stopped = isStopped_,
                  .results = results_,
                  .source = tester_.listing()};
    if (aim_ == Aim::Mark)
        addMark(report);
    if (const int unrun = report.total - report.cases; unrun > 0 && !isStopped_)
        report.notes.emplace_back(
            aim_ == Aim::Mark
                ? core::tr("Cases that could not change the mark were not run: {0}")
                : core::tr("After these failures, the remaining cases were not run: {0}"),
            unrun);
    if (failed_ == 0)
        return report;
    report.firstFailure = firstFailure_ + 1;
    std::vector<Trial> trials;
    trials.reserve(kept_.size());
    for (auto& [index, trial] : kept_)
        trials.push_back(std::move(trial));
    addFaults(report, tester_, std::move(trials), shrinkingSeconds);
    report.stopped = report.stopped || tester_.judge().stop().stop_requested();
    return report;
}

} // namespace mohreh::judge
