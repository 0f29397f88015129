#pragma once

#include "engines/workspace/fields.h"
#include "engines/workspace/state_folder.h"
#include "engines/workspace/workspace.h"

#include <deque>

namespace mohreh::engines {

// Keeps one game, or one batch result, in its folder of the workspace: it reads it back at the
// start, and writes it within a second of each change. It lives on the worker thread. What is in
// the folder is never written over before it has been read, or moved to safety, nor before every
// replaced game that it may hold has its own copy.
class Autosave : public QObject {
    Q_OBJECT

public:
    // Runs on a job's thread, and gives what the worker thread is to do with the result.
    using Reader =
        std::function<std::function<void()>(JsonValue state, StateFolder&, const core::Progress&)>;

    // `snapshot` is quick: it gives a writer of the state as it is at that moment.
    Autosave(Workspace& workspace, const QString& name,
             std::function<StateFolder::Writer()> snapshot, QObject* parent);

    // If it fails, the folder is set aside. If it is cancelled, it goes among the replaced games.
    Job* const reading;

    // `ended` is called in every case, even if nothing was stored. `earlierName` is the folder in
    // which an earlier release kept the same keys; whoever owns that one reports its faults.
    void resume(const Reader& read, const std::function<void()>& ended = {},
                const QString& earlierName = {});
    bool isResuming() const { return resuming_; }

    // The stored state is out of date.
    void schedule();
    // It is written before the state is written over.
    void keepReplacedGame(ReplacedGames::Copy copy);
    // Nothing is written while there are more holds than releases.
    void hold() { ++holds_; }
    void release();
    // Writes what is due, and waits.
    void flush();

    bool isUpToDate() const { return !due_ && !writing_->isBusy(); }
    bool hasCopiesToWrite() const { return !copies_.empty(); }

private:
    void finishResume(const JobStatus& status, bool delivered);
    void write();
    void finishWrite(const JobStatus& status);

    Workspace& workspace_;
    std::function<StateFolder::Writer()> snapshot_;
    std::shared_ptr<StateFolder> folder_; // one run at a time uses it
    std::deque<ReplacedGames::Copy> copies_;
    bool resuming_ = false;
    int holds_ = 0;
    bool due_ = false;
    bool mustNotWrite_ = false; // what is there could be neither read nor moved
    QTimer timer_{this};
    Job* const writing_;
};

} // namespace mohreh::engines
