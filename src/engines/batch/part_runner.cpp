#include "engines/batch/part_runner.h"

#include "engines/batch/stored_results.h"
#include "engines/wall/wall_advisor.h"

namespace mohreh::engines {

PartRunner::PartRunner(wall::ContestPart part, Workspace& workspace, QObject* hub)
    : BatchEngine(QString("part-") + contestPartNames.at(static_cast<int>(part)), workspace, hub),
      result_{wall::PartTask::asSet(part)} {}

void PartRunner::start(const wall::PartTask& task) {
    const wall::PartTask& last = result_.task;
    if (result_.isFinal && task.size == last.size && task.colours == last.colours &&
        task.delta != last.delta) { // the exact value holds for any Δ
        result_.task = task;
        resultsChanged();
        return publishAll();
    }
    result_ = {task};
    run([this, task](const Job::Context& context) {
        const auto deliver = [&](const wall::PartResult& result) {
            context.deliver([this, result] {
                result_ = result;
                resultsChanged();
                publishAll();
            });
        };
        deliver(
            wall::runPart(task, windowSearchLimits(), context.stop(), context.progress(), deliver));
    });
}

void PartRunner::resume() {
    resumeWith([this](JsonValue state) {
        return [this, result = partResultIn(state), status = partStatusIn(state)] {
            result_ = result;
            running->setStatus(status);
        };
    });
}

StateFolder::Writer PartRunner::stored() const {
    return [result = result_, status = running->status()](StateFolder&) {
        return storedForm(result, status);
    };
}

} // namespace mohreh::engines
