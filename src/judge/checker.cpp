#include "judge/checker.h"

#include "judge/fault_finder.h"
#include "judge/output_only.h"
#include "judge/problems/chess_module.h"

#include <future>

namespace mohreh::judge {
namespace {

constexpr int mostFailures = 1000;
constexpr std::size_t mostTrialsKept = 300; // of those that pass, and of those that fail
constexpr std::size_t mostBytesKept = 128 << 20;

// A mark needs every case to be run, and a student who is waiting needs the first faults soon.
struct Patience {
    double slowSeconds; // spent on cases that run past the limit
    double shrinkingSeconds;
};
constexpr double slowSecondsForOneProgram = 5;
constexpr Patience forMarks{40, 4};

// Runs all the cases on several threads, and keeps the trials that a diagnosis needs.
class Series {
public:
    Series(CaseList& cases, const Tester& tester, double slowSeconds,
           const core::Progress& progress)
        : cases_(cases), tester_(tester), slowSecondsLeft_(slowSeconds), progress_(progress) {}

    Report run(int threadCount) {
        std::vector<std::future<void>> threads(std::min(threadCount, cases_.count()));
        for (auto& thread : threads)
            thread = std::async(std::launch::async, &Series::work, this);
        for (auto& thread : threads)
            thread.get();
        report_.total = cases_.count();
        report_.cases = failed_ > 0 ? firstFailure_ + 1 : report_.passed;
        report_.verdict = report_.stopped ? Verdict::Interrupted : Verdict::Accepted;
        const int unrun = report_.total - report_.passed - failed_;
        if (unrun > 0 && !report_.stopped)
            report_.notes.emplace_back(
                core::tr("After these failures, the remaining cases were not run: {0}"), unrun);
        return report_;
    }

    bool hasFailed() const { return failed_ > 0; }

    std::vector<Trial> takeTrials() {
        std::vector<Trial> trials;
        trials.reserve(kept_.size());
        for (auto& [index, trial] : kept_)
            trials.push_back(std::move(trial));
        return trials;
    }

private:
    void work() {
        try {
            while (!isOver_) {
                const int index = next_++;
                const std::optional<Case> test = cases_.at(index);
                if (!test)
                    return;
                record(index, tester_.attempt(*test));
            }
        } catch (const core::Cancelled&) {
            const std::scoped_lock lock(mutex_);
            report_.stopped = true;
        } catch (...) {
            isOver_ = true;
            throw;
        }
    }

    void record(int index, Trial trial) {
        const std::scoped_lock lock(mutex_);
        const bool passed = trial.verdict == Verdict::Accepted;
        const int count = passed ? ++report_.passed : ++failed_;
        const Limits& limits = tester_.limits();
        if (trial.verdict == Verdict::TimeLimit)
            slowSecondsLeft_ -=
                trial.run.end == Run::End::Waiting ? limits.secondsByTheClock() : limits.seconds;
        if (slowSecondsLeft_ <= 0 || failed_ >= mostFailures)
            isOver_ = true;
        const bool isFirstFailure = !passed && index < firstFailure_;
        if (isFirstFailure)
            firstFailure_ = index;
        const std::size_t bytes = trial.test.input.size() + 2 * trial.run.output.size();
        if (isFirstFailure ||
            (std::cmp_less_equal(count, mostTrialsKept) && bytesKept_ + bytes <= mostBytesKept)) {
            bytesKept_ += bytes;
            kept_.emplace(index, std::move(trial));
        }
        if (progress_)
            progress_(static_cast<double>(report_.passed + failed_) / total_);
    }

    CaseList& cases_;
    const Tester& tester_;
    double slowSecondsLeft_;
    const core::Progress& progress_;
    const int total_ = cases_.count();
    std::atomic<int> next_ = 0;
    std::atomic<bool> isOver_ = false;
    std::mutex mutex_;
    Report report_;
    int failed_ = 0;
    int firstFailure_ = std::numeric_limits<int>::max();
    std::map<int, Trial> kept_;
    std::size_t bytesKept_ = 0;
};

Report checkWith(const Patience& patience, CaseList& cases, Sandbox& sandbox,
                 const QStringList& command, const ProgramOptions& options,
                 const Settings& settings, const std::stop_token& stop,
                 const core::Progress& progress) {
    Tester tester(cases.problem(), command, settings.limits(), sandbox, options);
    if (isWall(settings.problem) && !cases.isPack() && !command.isEmpty()) {
        if (const auto report = checkAsOutputOnly(tester, settings, stop))
            return *report;
    }
    Series series(cases, tester, patience.slowSeconds, progress);
    Report report = series.run(settings.threads);
    if (series.hasFailed())
        addFaults(report, tester, series.takeTrials(), patience.shrinkingSeconds);
    report.stopped = report.stopped || (series.hasFailed() && stop.stop_requested());
    return report;
}

} // namespace

Report check(const QStringList& command, const Settings& settings, const std::stop_token& stop,
             const core::Progress& progress) {
    const bool asModule = settings.problem == ProblemKind::Chess && !command.isEmpty() &&
                          (settings.asModule || isChessModule(Source(command.first())));
    try {
        CaseList cases(settings, stop, asModule && settings.pack.isEmpty());
        const Patience patience{slowSecondsForOneProgram, settings.shrinkingSeconds};
        Sandbox sandbox(Sandbox::Refuses::OtherPeoples, {settings.pack}, stop);
        ProgramOptions options;
        if (asModule)
            options = {.extra = chessDriver(!cases.isPack()), .language = Language::Python};
        Report report =
            checkWith(patience, cases, sandbox, command, options, settings, stop, progress);
        std::ranges::copy(cases.notes(), std::back_inserter(report.notes));
        return report;
    } catch (const core::Cancelled&) {
        return {.verdict = Verdict::Interrupted, .stopped = true};
    }
}

Report checkOn(CaseList& cases, Sandbox& sandbox, const QStringList& command,
               const ProgramOptions& options, const Settings& settings, const std::stop_token& stop,
               const core::Progress& progress) {
    return checkWith(forMarks, cases, sandbox, command, options, settings, stop, progress);
}

} // namespace mohreh::judge
