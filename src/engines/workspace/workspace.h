#pragma once

#include "engines/workspace/replaced_games.h"

#include <QLockFile>

namespace mohreh::engines {

// The folder in which this running copy of the program keeps its work, and the warnings about it.
// Each copy locks a numbered folder of its own. It lives on the worker thread.
class Workspace : public QObject {
    Q_OBJECT

    // Made before the public members, which depend on the number.
    const QDir home_;
    std::optional<QLockFile> lock_;
    const int number_;

public:
    Workspace(const QString& home, QObject* parent);

    // Any thread may read it.
    const QString path;
    ReplacedGames* const replaced;

    // For what all running copies share.
    QString sharedPath(const QString& name) const { return home_.absoluteFilePath(name); }

    // Looks for the replaced games, and for work that other copies have left.
    void resume();
    void publishAll();

    // Takes the lock if it was not to be had before. Nothing may be written without it.
    bool holdsLock();
    // Moves a folder that cannot be read out of the way, with a warning. False if it cannot.
    bool setAside(const QString& folder, const QString& cause);

    // A warning stays in the window until it is dismissed.
    void warn(const QString& warning);
    void dismiss(const QString& warning);
    // The first warning tells of failed writes, until each writer has given an empty `error`.
    void setWriteError(const QObject* writer, const QString& error);

signals:
    void warningsChanged(const QStringList& warnings);

private:
    int claimNumber();

    QStringList warnings_;
    QMap<const QObject*, QString> writeErrors_;
    QString writeWarning_;
    Job* const lookingAround_ = new Job(this, [this](const QString& error) { warn(error); });
};

} // namespace mohreh::engines
