#include "engines/batch/part_job.h"

#include "engines/batch/stored_results.h"
#include "engines/wall/wall_advisor.h"
#include "wall/generators.h"

namespace mohreh::engines {

PartTask PartTask::asSet(Part part) {
    if (part == Part::C)
        return {part, wall::partCSize, wall::partCColours};
    return {part};
}

wall::RobotTask PartTask::robot() const {
    return {part == Part::A ? wall::RobotTask::Part::A : wall::RobotTask::Part::B, size, colours};
}

std::optional<wall::Sum> PartReport::answer() const {
    return exact ? std::optional(*exact % task.delta) : std::nullopt;
}

PartReport runPart(const PartTask& task, const wall::SearchLimits& limits,
                   const std::stop_token& stop,
                   const std::function<void(const PartReport&)>& interim) {
    const core::Stopwatch clock;
    PartReport report;
    report.task = task;
    report.phase = JobPhase::Running;
    const auto tell = [&] {
        report.seconds = clock.seconds();
        if (interim)
            interim(report);
    };
    bool done = false;
    if (task.part == Part::C) {
        report.search =
            wall::solve(wall::formulaWall(task.size, task.colours), wall::Rules::Olympiad, limits,
                        stop, [&](const wall::SearchStatus& status) {
                            report.search = {status, {}};
                            report.exact = status.score;
                            tell();
                        });
        report.exact = report.search.score;
        report.steps = report.search.moves.size();
        done = report.search.optimal();
    } else {
        const auto progress = [&](double part) {
            report.progress = part;
            tell();
        };
        if (const auto totals = wall::runRobot(task.robot(), {stop, progress})) {
            report.exact = totals->asked(task.robot().part);
            report.steps = totals->steps;
            done = true;
        }
    }
    report.phase = done ? JobPhase::Done : JobPhase::Cancelled;
    report.seconds = clock.seconds();
    return report;
}

PartJob::PartJob(QObject* parent) : WorkspacePart(parent) {
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        publish({.task = report_.task, .phase = JobPhase::Failed, .failure = cause});
    });
}

void PartJob::start(const PartTask& task) {
    publish({.task = task, .phase = JobPhase::Running});
    task_.start([this, task](const BackgroundTask::Link& link) {
        const auto deliver = [&](const PartReport& report) {
            link.deliver([this, report] { publish(report); });
        };
        deliver(runPart(task, windowSearchLimits(), link.stop(), deliver));
    });
}

void PartJob::publish(const PartReport& report) {
    report_ = report;
    emit reported(report);
    emit touched();
}

PartFolder::Writer PartJob::stored() const {
    return [report = report_](PartFolder&) { return storedForm(report); };
}

void PartJob::resume(const QJsonObject& state, const PartFolder& /*folder*/) {
    report_ = partReportIn(state);
}

} // namespace mohreh::engines
