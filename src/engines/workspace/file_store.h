#pragma once

#include "engines/job.h"
#include "engines/messages.h"
#include "io/input.h"

#include <deque>

namespace mohreh::engines {

// A file that no other write, of any running copy, can touch until the work in hand has ended.
// Each call gives the new version, and throws core::InputError if the disk refuses.
struct LockedFile {
    io::FileVersion version; // as it was found
    core::Progress progress;

    // The old file stays whole until the new one is.
    io::FileVersion replace(const std::string& bytes) const;
    io::FileVersion append(const QString& lines) const;
    [[noreturn]] void refuseAsChanged() const;
};

struct FileWrite {
    // What the worker thread is to do once the file is written. It may be empty.
    using Done = std::function<void()>;
    enum class Kind {
        Asked,     // by Save or an export, so a failure is for the person to deal with
        Automatic, // its folder is made, and it is kept and tried again if the disk refuses
    };

    QString path;
    Kind kind;
    // Runs on a job's thread. What it throws, but for the disk's refusal, is final.
    std::function<Done(const LockedFile&)> work;
    // It takes the place of any earlier write with the same one that has not begun.
    const void* supersedes = nullptr;
};

// The one queue through which a user's files are written. It lives on the worker thread. Writes
// take their turns in order, and each failure stays in the window until its file is written.
class FileStore : public QObject {
    Q_OBJECT

public:
    // `locks` is a folder that all running copies share.
    FileStore(QString locks, Messages& messages, QObject* parent);

    void write(FileWrite write);
    // Calls `then` once each write of this file has been tried, which may be at once.
    void afterWrites(const QString& path, std::function<void()> then);

    bool isQueued(const QString& path) const;
    // The files whose writes the disk has refused.
    QStringList unwritten() const;
    // Tries all that is left, and waits. False if a write that was asked for fails meanwhile.
    bool flush();

signals:
    void written(const QString& path);

private:
    struct Entry {
        FileWrite write;
        bool isRefused = false; // it waits to be tried again
        QString failure = {};   // that the window has been told of
    };
    struct Waiter {
        QString path;
        std::function<void()> then;
    };

    bool hasTurnToCome(const QString& path) const;
    bool hasLaterVersion(const FileWrite& write) const;
    void retry();
    void startNext();
    void finish(const JobStatus& status, bool diskRefused);
    void callWaiters();

    const QString locks_;
    Messages& messages_;
    Job* const writing_;
    std::optional<Entry> running_;
    std::deque<Entry> queue_;
    std::vector<Waiter> waiters_;
    int failuresOfAsked_ = 0;
    QTimer retrying_{this};
};

} // namespace mohreh::engines
