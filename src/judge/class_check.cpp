#include "judge/class_check.h"

#include "core/in_parallel.h"
#include "judge/series.h"

namespace mohreh::judge {
namespace {

using core::Message;

constexpr double shrinkingSeconds = 4;

// Checks several programs at a time, each on one thread, so that no core waits for a compiler.
class ClassCheck {
public:
    ClassCheck(Judge& judge, const std::vector<ListedSubmission>& listed, std::stop_source stop,
               const core::Progress& progress, const TakeRow& take)
        : judge_(judge), listed_(listed), stop_(std::move(stop)), progress_(progress), take_(take),
          rows_(listed.size()) {}

    void run() {
        const int threads = judge_.settings().threads;
        const auto programs = static_cast<int>(std::ranges::count_if(
            listed_, [](const ListedSubmission& one) { return one.row.isAttempt; }));
        const int threadsForEach = std::max(1, threads / std::max(1, programs));
        core::inParallel(std::clamp(programs, 1, threads), static_cast<int>(rows_.size()),
                         [&](int /*thread*/, int index) { begin(index, threadsForEach); });
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (!rows_[index].series)
                continue;
            give(index, *guarded(index, [&] {
                     rows_[index].series->run(threads);
                     return rows_[index].series->report(shrinkingSeconds);
                 }));
            rows_[index].series.reset();
        }
    }

    // Why there is no mark at all, unless there is one or the run was stopped.
    std::optional<Message> whyNoneWasJudged() const {
        return hasJudged_ ? std::nullopt : firstReason_;
    }

private:
    struct Row {
        std::unique_ptr<Series> series; // of a program that has timed out, and waits for the others
        std::optional<Report> report;   // until those before it are given
        KeptFiles files;
        bool hasBegun = false;
        double done = 0;
    };

    // What goes wrong with one program becomes its row. None if it has timed out.
    std::optional<Report> guarded(std::size_t index,
                                  const std::function<std::optional<Report>()>& work) {
        try {
            if (stop_.stop_requested())
                throw core::Cancelled();
            return work();
        } catch (const core::Cancelled&) {
            return Report{.verdict = Verdict::Interrupted, .stopped = true};
        } catch (const CompileError& error) {
            Report report = reportOf(error, listed_[index].submission.path);
            report.total = judge_.cases().count();
            report.mark = 0;
            return report;
        } catch (const MissingTool& error) {
            return Report{.verdict = Verdict::Skipped, .lacksTool = true, .notes = {error.message}};
        } catch (const StartError& error) {
            return Report{.verdict = Verdict::Skipped, .notes = {error.message}};
        } catch (const CheckerFailure& error) {
            return Report{.verdict = Verdict::CheckerError, .notes = {error.message}};
        } catch (...) {
            hasFailed_ = true;
            stop_.request_stop();
            throw;
        }
    }

    std::optional<Report> runUntilTimeOut(std::size_t index, int threads) {
        const Submission& submission = listed_[index].submission;
        rows_[index].files = keepFiles(submission.path, submission.options);
        if (submission.isAnswer) {
            Report report = judge_.problem().judgeAnswerFile(Source(submission.path));
            report.mark = 100 * report.passed;
            return report;
        }
        auto series = std::make_unique<Series>(
            judge_, QStringList(submission.path), submission.options, Series::Aim::Mark,
            [this, index](double done) { setDone(index, done); });
        if (series->runUntilTimeOut(threads))
            return series->report(shrinkingSeconds);
        rows_[index].series = std::move(series);
        return std::nullopt;
    }

    void begin(std::size_t index, int threads) {
        const Message& whySkipped = listed_[index].submission.whySkipped;
        std::optional<Report> report = Report{.verdict = Verdict::Skipped, .notes = {whySkipped}};
        if (whySkipped.empty())
            report = guarded(index, [&] { return runUntilTimeOut(index, threads); });
        const std::scoped_lock lock(giving_);
        rows_[index].report = std::move(report);
        rows_[index].hasBegun = true;
        for (; !hasFailed_ && given_ < rows_.size() && rows_[given_].hasBegun; ++given_) {
            if (rows_[given_].report)
                give(given_, std::move(*rows_[given_].report));
        }
    }

    void give(std::size_t index, Report report) {
        report.name = listed_[index].submission.name;
        if (listed_[index].submission.whySkipped.empty()) {
            const bool hasRun = report.verdict != Verdict::Skipped;
            report.wasUnconfined = hasRun && !judge_.sandbox().whatIsOpen().empty();
            if (hasRun && report.verdict != Verdict::CheckerError)
                hasJudged_ = true;
            else if (!firstReason_)
                firstReason_ = report.notes.front();
        }
        setDone(index, 1);
        ClassRow row = listed_[index].row;
        static_cast<Report&>(row) = std::move(report);
        row.files = std::move(rows_[index].files);
        if (!row.files.empty()) {
            row.digest = digestOf(row.files);
            row.likeness = likenessOf(row.files, listed_[index].submission.language);
        }
        take_(row);
    }

    void setDone(std::size_t index, double done) {
        const std::scoped_lock lock(giving_);
        allDone_ += done - rows_[index].done;
        rows_[index].done = done;
        if (progress_)
            progress_(std::clamp(allDone_ / static_cast<double>(rows_.size()), 0.0, 1.0));
    }

    Judge& judge_;
    const std::vector<ListedSubmission>& listed_;
    std::stop_source stop_;
    const core::Progress& progress_;
    const TakeRow& take_;
    std::atomic<bool> hasFailed_ = false;
    std::recursive_mutex giving_;
    std::vector<Row> rows_;
    std::size_t given_ = 0;
    double allDone_ = 0;
    bool hasJudged_ = false;
    std::optional<Message> firstReason_;
};

} // namespace

void prepareFor(const std::vector<Submission>& submissions, Judge& judge) {
    std::vector<Language> languages;
    for (const Submission& row : submissions) {
        if (row.whySkipped.empty() && !row.isAnswer &&
            std::ranges::count(languages, row.language) == 0)
            languages.push_back(row.language);
    }
    core::inParallel(judge.settings().threads, static_cast<int>(languages.size()),
                     [&](int /*thread*/, int index) {
                         try {
                             judge.sandbox().require(languages[index]);
                         } catch (const MissingTool&) {
                             return;
                         }
                     });
    judge.cases().complete();
}

std::optional<Message> checkListed(Judge& judge, const std::vector<ListedSubmission>& listed,
                                   const std::stop_source& stop, const core::Progress& progress,
                                   const TakeRow& take) {
    ClassCheck check(judge, listed, stop, progress, take);
    check.run();
    return check.whyNoneWasJudged();
}

} // namespace mohreh::judge
