#pragma once

#include "engines/job.h"
#include "engines/notice.h"

namespace mohreh::engines {

// An object on the worker thread that a page or panel of the window talks to, always through
// queued signals. It keeps all that the page shows, so that a new window can take the place of an
// old one.
class Engine : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // Brings back what the workspace holds for it, in the background.
    virtual void resume() = 0;
    // Emits its whole state again.
    virtual void publishAll() = 0;

    // The job's failures reach the window as this engine's notices.
    Job* makeJob(Notice::Kind ofFailures = Notice::Kind::Refusal);
    void tell(const QString& note) { emit noticed({Notice::Kind::Note, note}); }
    void refuse(const QString& reason) { emit noticed({Notice::Kind::Refusal, reason}); }

    // Makes and writes a file in the background, and says how that went.
    void exportFile(const QString& path, const std::function<std::string()>& contents);
    Job* const exporting = makeJob(Notice::Kind::NotSaved);
    // Those that the end of the program waits for.
    virtual QList<Job*> jobsThatSave() const { return {exporting}; }

signals:
    void noticed(const mohreh::engines::Notice& notice);
};

} // namespace mohreh::engines
