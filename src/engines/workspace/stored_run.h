#pragma once

#include "engines/engine.h"
#include "engines/workspace/autosave.h"

namespace mohreh::engines {

// One job of the Batch or the Check tab and its results, on the worker thread. The results outlive
// a restart, and a run that the restart cut short comes back as cancelled.
class StoredRun : public QObject {
    Q_OBJECT

public:
    // `name` is its folder in the workspace.
    StoredRun(const QString& name, Engine& engine);

    Job* const running;

protected:
    // Gives the work of writing the results as they are now.
    virtual StateFolder::Writer stored() const = 0;
    // `read` runs on a job's thread, and gives the work of putting the stored results in place.
    void resumeWith(const std::function<std::function<void()>(JsonValue)>& read);
    // Whether a run has begun, whose results the stored ones must then give way to.
    bool hasRun() const { return hasRun_; }
    void run(const Job::Work& work);
    void resultsChanged();

    Engine& engine;

private:
    Autosave* autosave_;
    bool hasRun_ = false;
};

} // namespace mohreh::engines
