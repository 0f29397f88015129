#pragma once

#include "engines/background_task.h"
#include "engines/workspace/part.h"
#include "wall/robot/robot.h"
#include "wall/search/solver.h"

namespace mohreh::engines {

enum class Part { A, B, C };

struct PartTask {
    Part part = Part::A;
    int size = wall::robotSize;
    wall::Colour colours = wall::partBColours;
    std::uint64_t delta = wall::problemDelta;

    // With the values in the problem's statement.
    static PartTask asSet(Part part);
    wall::RobotTask robot() const;
};

enum class JobPhase { Idle, Running, Done, Cancelled, Failed };

struct PartReport {
    PartTask task;
    JobPhase phase = JobPhase::Idle;
    double seconds = 0;
    std::optional<double> progress = {}; // a search cannot tell
    std::optional<wall::Sum> exact = {}; // for a search, the best so far
    std::uint64_t steps = 0;
    wall::Solution search = {};
    QString failure = {};

    std::optional<wall::Sum> answer() const;
};

// Runs one of the problem's three parts to its end, or until stopped.
PartReport runPart(const PartTask& task, const wall::SearchLimits& limits,
                   const std::stop_token& stop = {},
                   const std::function<void(const PartReport&)>& interim = {});

// One part, as a job of the batch panel. Starting it again replaces the run.
class PartJob : public WorkspacePart {
    Q_OBJECT

public:
    explicit PartJob(QObject* parent);

    void start(const PartTask& task);
    void cancel() { task_.cancel(); }

    PartFolder::Writer stored() const override;
    void resume(const QJsonObject& state, const PartFolder& folder) override;
    void announce() override { emit reported(report_); }

signals:
    void reported(const mohreh::engines::PartReport& report);

private:
    void publish(const PartReport& report);

    PartReport report_;
    BackgroundTask task_{this};
};

} // namespace mohreh::engines
