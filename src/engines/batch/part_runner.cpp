#include "engines/batch/part_runner.h"

#include "engines/batch/stored_results.h"
#include "engines/wall/wall_advisor.h"

namespace mohreh::engines {

PartRunner::PartRunner(wall::ContestPart part, Engine& itsEngine)
    : StoredRun(QString("part-") + contestPartNames.at(static_cast<int>(part)), itsEngine),
      result_(wall::PartResult{wall::PartTask::asSet(part)}) {}

void PartRunner::setResult(const wall::PartResult& result) {
    result_ = result;
    resultsChanged();
}

void PartRunner::start(const wall::PartTask& task) {
    if (wall::PartResult last = *result_;
        last.isFinal && task.size == last.task.size && task.colours == last.task.colours &&
        task.delta != last.task.delta) { // the exact value holds for any Δ
        last.task = task;
        return setResult(last);
    }
    setResult({task});
    run([this, task](const Job::Context& context) {
        const auto deliver = [&](const wall::PartResult& result) {
            context.deliver([this, result] { setResult(result); });
        };
        deliver(
            wall::runPart(task, windowSearchLimits(), context.stop(), context.progress(), deliver));
    });
}

void PartRunner::resume() {
    resumeWith([this](JsonValue state) {
        return [this, result = partResultIn(state), status = partStatusIn(state)] {
            if (hasRun())
                return;
            result_ = result;
            running->setStatus(status);
        };
    });
}

StateFolder::Writer PartRunner::stored() const {
    return [now = view()](StateFolder&) { return storedForm(*now.result, now.job); };
}

} // namespace mohreh::engines
