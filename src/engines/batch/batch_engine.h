#pragma once

#include "engines/engine.h"
#include "engines/workspace/autosave.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {

// One job of the Batch or the Check tab and its results, on the worker thread. The results outlive
// a restart, and a run that the restart cut short comes back as cancelled.
class BatchEngine : public Engine {
    Q_OBJECT

public:
    // `name` is its folder in the workspace.
    BatchEngine(const QString& name, Workspace& workspace, QObject* hub);

    Job* const running = makeJob();

    // Gives the work of writing the results as they are now.
    virtual StateFolder::Writer stored() const = 0;

protected:
    // For `resume`. `read` runs on a job's thread, and gives the work of putting the stored results
    // in place, which is left undone if a run has begun by then.
    void resumeWith(const std::function<std::function<void()>(JsonValue)>& read);
    // Starts a run, after which the results are stored and published once more.
    void run(const Job::Work& work);
    void resultsChanged() { autosave_->schedule(); }

private:
    Autosave* autosave_;
    bool hasRun_ = false;
};

} // namespace mohreh::engines
