#pragma once

#include "core/message.h"
#include "core/progress.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <list>
#include <optional>
#include <stop_token>

namespace mohreh::engines {

class Job;

struct JobStatus {
    enum class Phase { Idle, Running, Done, Cancelled, Failed };

    Phase phase = Phase::Idle;
    std::optional<double> progress = {}; // from 0 to 1, if the work can tell
    double seconds = 0;
    QString error = {};
    core::Message title = {};
    Job* job = nullptr; // for the window to post Cancel to

    bool isRunning() const { return phase == Phase::Running; }
};

// The one way to run anything slow. A Job lives on the worker thread, and gives each run of work a
// thread of its own, so the worker keeps answering. The work may use only what it has captured by
// value; it reaches the rest through `Context::deliver`. Whatever it throws is reported.
class Job : public QObject {
    Q_OBJECT

    struct Run;

public:
    // What the work is given. It is valid until the work returns.
    class Context {
    public:
        Context(Job& job, Run& run, std::stop_token stop)
            : job_(job), run_(run), stop_(std::move(stop)) {}

        const std::stop_token& stop() const { return stop_; }
        // For work that watches `stop` itself, and then gives its best result so far.
        core::Progress progress() const;
        // For other work: once it is asked to stop, the callback throws Cancelled.
        core::Progress progressOrCancel() const;
        // Calls `use` on the worker thread, unless this run has been dropped by then.
        void deliver(std::function<void()> use) const;
        // The same, and the runs that began before this one are dropped first.
        void deliverInPlaceOfEarlierRuns(std::function<void()> use) const;

    private:
        Job& job_;
        Run& run_;
        std::stop_token stop_;
    };

    using Work = std::function<void(const Context&)>;
    // Called on the worker thread when a run is over, even one that was dropped.
    using Ended = std::function<void(const JobStatus&)>;
    using FailureHandler = std::function<void(const QString& error)>;

    // There is no Job without somewhere for its failures to be shown.
    Job(QObject* parent, FailureHandler showFailure, core::Message title = {});
    ~Job() override;

    // In place of any earlier run.
    void start(Work work, Ended ended = {});
    // Beside any earlier run. The status is that of the oldest.
    void add(Work work, Ended ended = {});
    // The runs may still deliver their best results so far.
    void cancel();
    // Nothing more is delivered, and the status is idle at once.
    void drop();
    // Asks every run to stop, and waits for its thread. Nothing but its destruction may follow.
    void join();
    // Blocks until every run has ended and delivered. It is for the end of the program.
    void wait();
    // The same, but it gives up at the deadline.
    void waitUntil(QDeadlineTimer deadline);

    const JobStatus& status() const { return status_; }
    // Whether any thread is still at work, perhaps on a run that was dropped.
    bool isBusy() const;
    // For the status of a run before the last restart.
    void setStatus(JobStatus status);

signals:
    // Ten times a second while it runs, and once when it ends.
    void statusChanged(const mohreh::engines::JobStatus& status);

private:
    void execute(Run& run, Work work, const std::stop_token& stop);
    void finish(Run& run, const JobStatus& outcome);
    void dropRunsBefore(const Run* first);
    // False if no run that counts is left.
    bool publishOldestRun();

    FailureHandler showFailure_;
    JobStatus status_;
    std::list<Run> runs_;
    QTimer ticker_{this};
};

} // namespace mohreh::engines
