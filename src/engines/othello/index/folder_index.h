#pragma once

#include "core/folder.h"
#include "engines/othello/index/schema.h"
#include "io/game_files.h"

#include <QMap>

namespace mohreh::engines {

// The games and the mistakes of the files in My games, so that a file is read only when it has
// changed. One job's thread at a time may call `scan`, `refresh` and `list`. Each `progress` may
// throw, and what was done by then is kept.
class FolderIndex {
public:
    FolderIndex(QString folder, CachePtr cache)
        : folder_(std::move(folder)), cache_(std::move(cache)) {}

    // Finds the files that have come, changed or gone. Throws core::InputError.
    void scan(const core::Progress& progress);
    // For files that are known to have changed.
    void refresh(const QStringList& names, const core::Progress& progress);
    // What is wrong with any file.
    QStringList remarks() const;
    // The same pointer for as long as no row has changed. A game that has a file to itself has only
    // its main line and its tags.
    io::GameFilesPtr list();

    // Any thread may ask. They are the files that we have written and not reviewed, the last first.
    QStringList awaitingReview() const;

private:
    struct File;
    struct Remarks {
        QStringList faults;
        qint64 faultCount;
        QStringList notes;

        bool operator==(const Remarks&) const = default;
    };

    File read(const core::FolderEntry& entry, const core::Progress& progress) const;
    void index(const std::vector<core::FolderEntry>& entries, const core::Progress& progress);
    void forget(const QStringList& names);
    Remarks allRemarks() const;

    const QString folder_;
    const CachePtr cache_;
    QMap<QString, Remarks> remarks_; // by file; they are in the window's language, so not stored
    io::GameFilesPtr list_;
    std::vector<quint64> listed_; // the checksums of its rows
};

} // namespace mohreh::engines
