#include "engines/job.h"

#include <QCoreApplication>

#include <atomic>
#include <thread>

namespace mohreh::engines {

using Phase = JobStatus::Phase;

struct Job::Run {
    Ended ended;
    core::Stopwatch clock;
    std::atomic<double> progress = -1; // until the work tells any
    bool dropped = false;
    std::jthread thread;
};

namespace {

JobStatus outcomeOf(const std::function<void()>& work) {
    const auto outOfMemory = [] {
        return JobStatus{.phase = Phase::Failed, .error = Job::tr("There is not enough memory.")};
    };
    try {
        work();
        return {Phase::Done};
    } catch (const core::Cancelled&) {
        return {Phase::Cancelled};
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::resource_unavailable_try_again) // no room for a thread
            return outOfMemory();
        return {.phase = Phase::Failed, .error = QString::fromUtf8(error.what())};
    } catch (const std::exception& error) {
        return {.phase = Phase::Failed, .error = QString::fromUtf8(error.what())};
    }
}

} // namespace

core::Progress Job::Context::progress() const {
    return [this](double fraction) { run_.progress.store(fraction, std::memory_order_relaxed); };
}

core::Progress Job::Context::progressOrCancel() const {
    return [this](double fraction) {
        if (stop_.stop_requested())
            throw core::Cancelled();
        run_.progress.store(fraction, std::memory_order_relaxed);
    };
}

void Job::Context::deliver(std::function<void()> use) const {
    const auto useUnlessDropped = [job = &job_, run = &run_, use = std::move(use)] {
        if (run->dropped)
            return;
        if (const JobStatus outcome = outcomeOf(use); outcome.phase == Phase::Failed)
            job->showFailure_(outcome.error);
    };
    QMetaObject::invokeMethod(&job_, useUnlessDropped, Qt::QueuedConnection);
}

void Job::Context::deliverInPlaceOfEarlierRuns(std::function<void()> use) const {
    deliver([job = &job_, run = &run_, use = std::move(use)] {
        job->dropRunsBefore(run);
        use();
    });
}

Job::Job(QObject* parent, FailureHandler showFailure, core::Message title)
    : QObject(parent), showFailure_(std::move(showFailure)),
      status_{.title = std::move(title), .job = this} {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &Job::publishOldestRun);
}

Job::~Job() {
    join();
}

void Job::join() {
    cancel();
    runs_.clear();
}

void Job::start(Work work, Ended ended) {
    dropRunsBefore(nullptr);
    add(std::move(work), std::move(ended));
}

void Job::add(Work work, Ended ended) {
    Run& run = runs_.emplace_back();
    run.ended = std::move(ended);
    const JobStatus launch = outcomeOf([&] {
        run.thread =
            std::jthread([this, &run, work = std::move(work)](const std::stop_token& stop) mutable {
                execute(run, std::move(work), stop);
            });
    });
    if (launch.phase == Phase::Failed)
        QMetaObject::invokeMethod(
            this, [this, &run, launch] { finish(run, launch); }, Qt::QueuedConnection);
    ticker_.start();
    publishOldestRun();
}

void Job::execute(Run& run, Work work, const std::stop_token& stop) {
    JobStatus outcome = outcomeOf([&] { work(Context(*this, run, stop)); });
    outcome.seconds = run.clock.seconds();
    if (outcome.phase == Phase::Done && stop.stop_requested())
        outcome.phase = Phase::Cancelled;
    work = {}; // freeing a long game takes a while too
    QMetaObject::invokeMethod(
        this, [this, &run, outcome] { finish(run, outcome); }, Qt::QueuedConnection);
}

void Job::finish(Run& run, const JobStatus& outcome) {
    const bool dropped = run.dropped;
    const Ended ended = std::move(run.ended);
    runs_.remove_if([&run](const Run& other) { return &other == &run; });
    if (!dropped && !publishOldestRun())
        setStatus(outcome);
    if (!dropped && outcome.phase == Phase::Failed)
        showFailure_(outcome.error);
    if (ended)
        ended(dropped ? JobStatus{Phase::Cancelled} : outcome);
}

void Job::cancel() {
    for (Run& run : runs_)
        run.thread.request_stop();
}

void Job::drop() {
    dropRunsBefore(nullptr);
    if (status_.phase != Phase::Idle)
        setStatus({});
}

void Job::dropRunsBefore(const Run* first) {
    for (auto run = runs_.begin(); run != runs_.end() && &*run != first; ++run) {
        run->dropped = true;
        run->thread.request_stop();
    }
}

void Job::wait() {
    while (isBusy()) {
        if (runs_.front().thread.joinable())
            runs_.front().thread.join();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Job::waitUntil(QDeadlineTimer deadline) {
    while (isBusy() && !deadline.hasExpired()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

bool Job::isBusy() const {
    return !runs_.empty();
}

void Job::setStatus(JobStatus status) {
    status.title = status_.title;
    status.job = this;
    status_ = std::move(status);
    if (!status_.isRunning())
        ticker_.stop();
    emit statusChanged(status_);
}

bool Job::publishOldestRun() {
    const auto run = std::ranges::find(runs_, false, &Run::dropped);
    if (run == runs_.end())
        return false;
    JobStatus status{.phase = Phase::Running, .seconds = run->clock.seconds()};
    if (const double fraction = run->progress; fraction >= 0)
        status.progress = fraction;
    setStatus(status);
    return true;
}

} // namespace mohreh::engines
