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
    if (!isUpdated_ || holds_ > 0)
        return;
    isUpdated_ = false;
    publish();
}

Job* Engine::makeJob(const core::Message& title) {
    auto* job = new Job(this, [this](const QString& error) { refuse(error); }, title);
    connect(job, &Job::statusChanged, this, &Engine::update);
    return job;
}

void Engine::holdViewUntilWritten(const QString& path) {
    ++holds_;
    workspace.files->afterWrites(path, [this] {
        --holds_;
        update();
    });
}

void Engine::say(Notice::Kind kind, const QString& text) const {
    workspace.messages->say({kind, text, objectName()});
}

void Engine::exportFile(const QString& path, const Export& contents) {
    exporting->add([this, path, contents](const Job::Context& context) {
        const QString name = io::fileNameOf(path);
        const std::string bytes = io::namingErrors(name, [&] { return contents(context); });
        if (!context.stop().stop_requested())
            context.deliver([=, this] { writeExport(path, bytes, tr("Saved as %1.").arg(name)); });
    });
}

void Engine::writeExport(const QString& path, std::string bytes, const QString& news) {
    const auto work = [this, news, bytes = std::make_shared<std::string>(std::move(bytes))](
                          const LockedFile& file) {
        file.replace(*bytes);
        return [this, news] { tell(news); };
    };
    workspace.files->write({path, FileWrite::Kind::Asked, work});
}

} // namespace mohreh::engines
