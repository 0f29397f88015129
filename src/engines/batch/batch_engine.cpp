#include "engines/batch/batch_engine.h"

namespace mohreh::engines {

BatchEngine::BatchEngine(const QString& name, Workspace& workspace, QObject* hub)
    : Engine(hub), autosave_(new Autosave(workspace, name, [this] { return stored(); }, this)) {}

void BatchEngine::resumeWith(const std::function<std::function<void()>(JsonValue)>& read) {
    autosave_->resume([this, read](JsonValue state, StateFolder&, const core::Progress&) {
        return [this, use = read(state)] {
            if (hasRun_)
                return;
            use();
            publishAll();
        };
    });
}

void BatchEngine::run(const Job::Work& work) {
    hasRun_ = true;
    const auto publish = [this](const JobStatus& /*status*/) {
        resultsChanged();
        publishAll();
    };
    running->start(work, publish);
    publish({});
}

} // namespace mohreh::engines
