#include "judge/submissions.h"

#include "core/in_parallel.h"
#include "judge/class_files.h"
#include "judge/series.h"

namespace mohreh::judge {
namespace {

using core::Message;

constexpr double shrinkingSeconds = 4;

// Checks several programs at a time, each on one thread, so that no core waits for a compiler.
class ClassCheck {
public:
    // A failure of the set-up requests `stop`, which is the judge's.
    ClassCheck(Judge& judge, const std::vector<Submission>& submissions, std::stop_source stop,
               const core::Progress& progress, const std::function<void(const Report&)>& take)
        : judge_(judge), submissions_(submissions), stop_(std::move(stop)), progress_(progress),
          take_(take), rows_(submissions.size()) {}

    void run() {
        const int threads = judge_.settings().threads;
        const auto programs =
            static_cast<int>(std::ranges::count(submissions_, Message(), &Submission::whySkipped));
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
            Report report = reportOf(error, submissions_[index].path);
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
        const Submission& submission = submissions_[index];
        auto series = std::make_unique<Series>(
            judge_, QStringList(submission.path), submission.options, Series::Aim::Mark,
            [this, index](double done) { setDone(index, done); });
        if (series->runUntilTimeOut(threads))
            return series->report(shrinkingSeconds);
        rows_[index].series = std::move(series);
        return std::nullopt;
    }

    void begin(std::size_t index, int threads) {
        const Message& whySkipped = submissions_[index].whySkipped;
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
        report.name = submissions_[index].name;
        if (submissions_[index].whySkipped.empty()) {
            const bool hasRun = report.verdict != Verdict::Skipped;
            report.wasUnconfined = hasRun && !judge_.sandbox().whatIsOpen().empty();
            if (hasRun && report.verdict != Verdict::CheckerError)
                hasJudged_ = true;
            else if (!firstReason_)
                firstReason_ = report.notes.front();
        }
        setDone(index, 1);
        take_(report);
    }

    void setDone(std::size_t index, double done) {
        const std::scoped_lock lock(giving_);
        allDone_ += done - rows_[index].done;
        rows_[index].done = done;
        if (progress_)
            progress_(std::clamp(allDone_ / static_cast<double>(rows_.size()), 0.0, 1.0));
    }

    Judge& judge_;
    const std::vector<Submission>& submissions_;
    std::stop_source stop_;
    const core::Progress& progress_;
    const std::function<void(const Report&)>& take_;
    std::atomic<bool> hasFailed_ = false;
    std::recursive_mutex giving_;
    std::vector<Row> rows_;
    std::size_t given_ = 0;
    double allDone_ = 0;
    bool hasJudged_ = false;
    std::optional<Message> firstReason_;
};

// Before any of the class runs. A language whose tools are missing only has its rows skipped.
void requireConfinement(Sandbox& sandbox, const std::vector<Submission>& submissions, int threads) {
    std::vector<Language> languages;
    for (const Submission& row : submissions) {
        if (row.whySkipped.empty() && std::ranges::count(languages, row.language) == 0)
            languages.push_back(row.language);
    }
    core::inParallel(threads, static_cast<int>(languages.size()), [&](int /*thread*/, int index) {
        try {
            sandbox.require(languages[index]);
        } catch (const MissingTool&) {
            return;
        }
    });
}

} // namespace

std::vector<Message> checkSubmissions(const QString& path, const ProblemMaker& makeProblem,
                                      const Settings& settings, const std::stop_token& stop,
                                      const core::Progress& progress,
                                      const std::function<void(const Report&)>& take) {
    using enum Sandbox::Refuses;
    const std::stop_source ownStop;
    const std::stop_callback passOn(stop, [source = ownStop]() mutable { source.request_stop(); });
    try {
        const io::FileTree tree(path, stop, whyToolsFolder, settings.encodingOf(path));
        Sandbox sandbox(settings.allowsUnconfined ? None : All, {settings.pack, path},
                        ownStop.get_token());
        Judge judge(makeProblem, settings, sandbox, ownStop.get_token());
        const std::vector<Submission> submissions = submissionsIn(tree, judge);
        requireConfinement(sandbox, submissions, settings.threads);
        judge.cases().complete();
        ClassCheck check(judge, submissions, ownStop, progress, take);
        check.run();
        if (std::ranges::count(submissions, Message(), &Submission::whySkipped) == 0)
            throw Error(path, core::tr("there is no program in it"));
        if (const std::optional<Message> reason = check.whyNoneWasJudged())
            throw Error(path, {core::tr("none of its programs could be judged: {0}"), *reason});
        std::vector<Message> notes = judge.notes();
        if (const Message open = sandbox.whatIsOpen(); !open.empty())
            notes.emplace_back(core::tr("The programs were not confined: {0}."), open);
        return notes;
    } catch (const core::Cancelled&) {
        return {};
    }
}

} // namespace mohreh::judge
