#pragma once

#include "engines/engine.h"
#include "io/game_files.h"

namespace mohreh::engines {

// What was added to the reference under one name.
struct ReferencePart {
    QString name;
    int games;

    bool operator==(const ReferencePart&) const = default;
};

// The collections of other people's games that the user has added, such as WTHOR, as one list in
// which each game counts once. Each is a packed copy in a folder that all running copies share. It
// lives on the worker thread, and reads nothing until it is asked to.
class ReferenceGames : public QObject {
    Q_OBJECT

public:
    explicit ReferenceGames(Engine& engine);

    const QString folder;
    Job* const reading;

    // Null until it has been read.
    const io::GameFilesPtr& files() const { return files_; }
    const QList<ReferencePart>& parts() const { return parts_; }

    // Does little if the folder is as it was.
    void read();
    // Each file or folder joins the part of its name.
    void add(const QStringList& paths);
    void remove(const QString& part);

signals:
    void changed();

private:
    QString pathOf(const QString& part) const;
    void store(const QString& part, std::string packed);
    void sayOnceStored(const QString& part, int gamesRead);

    Engine& engine_;
    Job* const adding_;
    io::GameFilesPtr files_;
    QList<ReferencePart> parts_;
    QString version_; // of the files that were read
    std::optional<int> gamesJustAdded_;
};

} // namespace mohreh::engines
