#include "engines/workspace/stored_run.h"

namespace mohreh::engines {

StoredRun::StoredRun(const QString& name, Engine& itsEngine)
    : QObject(&itsEngine), running(itsEngine.makeJob()), engine(itsEngine),
      autosave_(new Autosave(engine.workspace, name, [this] { return stored(); }, this)) {}

void StoredRun::resumeWith(const std::function<std::function<void()>(JsonValue)>& read) {
    autosave_->resume(
        [read](JsonValue state, StateFolder&, const core::Progress&) { return read(state); },
        [this] { engine.update(); });
}

void StoredRun::run(const Job::Work& work) {
    hasRun_ = true;
    running->start(work, [this](const JobStatus&) { resultsChanged(); });
    resultsChanged();
}

void StoredRun::resultsChanged() {
    autosave_->schedule();
    engine.update();
}

} // namespace mohreh::engines
