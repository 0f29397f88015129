#include "engines/engine.h"

#include "io/files.h"

#include <QFileInfo>

namespace mohreh::engines {

Engine::Engine(const QString& name, Workspace& itsWorkspace, QObject* hub)
    : QObject(hub), workspace(itsWorkspace) {
    setObjectName(name);
}

void Engine::update() {
    isUpdated_ = true;
    emit updated();
}

void Engine::publishIfUpdated() {
    if (!isUpdated_)
        return;
    isUpdated_ = false;
    publish();
}

Job* Engine::makeJob(const core::Message& title) {
    auto* job = new Job(this, [this](const QString& error) { refuse(error); }, title);
    connect(job, &Job::statusChanged, this, &Engine::update);
    return job;
}

Job* Engine::makeSavingJob() {
    const auto report = [this](const QString& error) {
        workspace.messages->setNotSaved(objectName(), error);
    };
    auto* job = new Job(this, report, core::tr("Saving…"));
    connect(job, &Job::statusChanged, this, [this, report](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Done)
            report({});
        update();
    });
    return job;
}

void Engine::say(Notice::Kind kind, const QString& text) const {
    workspace.messages->say({kind, text, objectName()});
}

void Engine::exportFile(const QString& path, const std::function<std::string()>& contents) {
    exporting->add([this, path, contents](const Job::Context& context) {
        const QString name = QFileInfo(path).fileName();
        io::namingErrors(name, [&] { io::writeFile(path, contents()); });
        context.deliver([this, name] { tell(tr("Saved as %1.").arg(name)); });
    });
}

} // namespace mohreh::engines
