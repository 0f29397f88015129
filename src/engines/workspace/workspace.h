#pragma once

#include "engines/workspace/file_store.h"
#include "engines/workspace/replaced_games.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSet>

namespace mohreh::engines {

// A lock that is damaged, or from another host name, is stale by its age alone. The system's own
// lock on the file still guards one whose holder lives.
constexpr int staleLockMilliseconds = 50;

// The date and the time. Any thread may ask.
using Clock = std::function<QDateTime()>;

// The folder in which this running copy of the program keeps its work.
// Each copy locks a numbered folder of its own. It lives on the worker thread.
class Workspace : public QObject {
    Q_OBJECT

    // Made before the public members, which depend on the number.
    const QDir home_;
    std::optional<QLockFile> lock_;
    const int number_;

public:
    Workspace(const QString& home, Clock clock, QObject* parent);

    const Clock now;
    // Any thread may read it.
    const QString path;
    Messages* const messages = new Messages(this);
    FileStore* const files = new FileStore(sharedPath("locks"), *messages, this);
    ReplacedGames* const replaced;
    const ChosenEncodings encodings{sharedPath("encodings.ini")};

    // For what all running copies share.
    QString sharedPath(const QString& name) const { return home_.absoluteFilePath(name); }

    // Looks for the replaced games, and for work that other copies have left.
    void resume();

    // Takes the lock if it was not to be had before. Nothing may be written without it.
    bool holdsLock();
    // Moves a folder that cannot be read out of the way, with a warning. False if it cannot.
    bool setAside(const QString& folder, const QString& cause);

    // The window tells of failed writes, until each writer has given an empty `error`.
    void setWriteError(const QObject* writer, const QString& error);

private:
    int claimNumber();

    QSet<const QObject*> failingWriters_;
    Job* const lookingAround_ =
        new Job(this, [this](const QString& error) { messages->warn(error); });
};

} // namespace mohreh::engines
