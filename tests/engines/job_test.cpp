#include "engines/job.h"
#include "support/suite.h"
#include "support/waiting.h"

#include <condition_variable>

using namespace mohreh;
using engines::Job;
using engines::JobStatus;
using Phase = JobStatus::Phase;

namespace {

void waitForStop(const Job::Context& context) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, context.stop(), [] { return false; });
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

    QStringList failures_;
    QStringList results_;
    std::optional<Job> job_;

    Job::Work delivering(const QString& result) {
        return [this, result](const Job::Context& context) {
            context.deliver([this, result] { results_ << result; });
        };
    }

    Job::Work deliveringOnceStopped(const QString& result) {
        return [deliver = delivering(result)](const Job::Context& context) {
            waitForStop(context);
            deliver(context);
        };
    }

private slots:
    void init() {
        failures_.clear();
        results_.clear();
        job_.emplace(nullptr, [this](const QString& error) { failures_ << error; });
    }

    void cleanup() { job_.reset(); }

    void workRunsElsewhereAndDeliversHere() {
        const std::thread::id here = std::this_thread::get_id();
        std::thread::id worked = here;
        std::thread::id delivered;
        job_->start([&](const Job::Context& context) {
            worked = std::this_thread::get_id();
            context.deliver([&] { delivered = std::this_thread::get_id(); });
        });
        QCOMPARE(job_->status().phase, Phase::Running);
        EVENTUALLY(job_->status().phase, Phase::Done);
        QVERIFY(worked != here && delivered == here);
        QVERIFY(failures_.isEmpty() && !job_->isBusy());
    }

    void theStatusHasProgressAndTime() {
        job_->start([](const Job::Context& context) {
            context.progress()(0.25);
            waitForStop(context);
        });
        EVENTUALLY(job_->status().progress, 0.25);
        const double before = job_->status().seconds;
        EVENTUALLY(job_->status().seconds > before, true);
    }

    void aCancelledRunGivesItsBestSoFar() {
        job_->start(deliveringOnceStopped("best"));
        job_->cancel();
        EVENTUALLY(job_->status().phase, Phase::Cancelled);
        QCOMPARE(results_, {"best"});
    }

    void workThatOnlyReportsProgressCanBeCancelled() {
        job_->start([deliver = delivering("whole")](const Job::Context& context) {
            waitForStop(context);
            context.progressOrCancel()(0.5);
            deliver(context);
        });
        job_->cancel();
        EVENTUALLY(job_->status().phase, Phase::Cancelled);
        QCOMPARE(results_ + failures_, {});
    }

    void aReplacedOrDroppedRunDeliversNothing() {
        std::optional<Phase> ended;
        job_->start(deliveringOnceStopped("old"), [&](const JobStatus& end) { ended = end.phase; });
        job_->start(delivering("new"));
        job_->wait();
        QCOMPARE(ended, Phase::Cancelled);
        QCOMPARE(job_->status().phase, Phase::Done);
        job_->start(delivering("dropped"));
        job_->drop();
        job_->wait();
        QCOMPARE(job_->status().phase, Phase::Idle);
        QCOMPARE(results_, {"new"});
    }

    void anAddedRunReplacesAnEarlierOneOnlyByItsResult() {
        job_->add(deliveringOnceStopped("slow"));
        job_->add([](const Job::Context&) { throw std::runtime_error("mistyped"); });
        EVENTUALLY(failures_, QStringList("mistyped"));
        QCOMPARE(job_->status().phase, Phase::Running);
        job_->add([this](const Job::Context& context) {
            context.deliverInPlaceOfEarlierRuns([this] { results_ << "quick"; });
        });
        EVENTUALLY(job_->isBusy(), false);
        QCOMPARE(results_, {"quick"});
    }

    void everyFailureIsShown() {
        job_->start([](const Job::Context&) { throw std::runtime_error("broken"); });
        job_->wait();
        QCOMPARE(job_->status().phase, Phase::Failed);
        QCOMPARE(job_->status().error, "broken");
        job_->start([](const Job::Context&) { throw std::bad_alloc(); });
        job_->wait();
        job_->start([](const Job::Context& context) {
            context.deliver([] { throw std::runtime_error("on delivery"); });
        });
        job_->wait();
        QCOMPARE(failures_, QStringList({"broken", "There is not enough memory.", "on delivery"}));
    }

    void theDestructorStopsTheWorkAndWaits() {
        std::atomic<bool> ended = false;
        job_->start([&, work = deliveringOnceStopped("late")](const Job::Context& context) {
            work(context);
            ended = true;
        });
        job_.reset();
        QVERIFY(ended);
        QCoreApplication::processEvents();
        QCOMPARE(results_, {});
    }
};

MOHREH_SUITE(JobTest)
#include "job_test.moc"
