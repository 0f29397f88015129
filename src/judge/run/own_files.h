#pragma once

#include "judge/run/source.h"

#include <optional>

// Which other source files belong to a program. Only those in `boundary` can, after any links are
// followed. The paths are clean and absolute.
namespace mohreh::judge {

// Those that it includes, imports or names as a class.
QStringList filesUsedBy(const Source& source, const QString& boundary);
// The same for all of these, and for whatever is found.
QStringList withFilesUsed(const QStringList& paths, const QString& boundary);

// All the files of a program, and the folder that holds them.
struct OwnFiles {
    QStringList paths;      // the main one first
    QStringList companions; // those of them that it does not include, and may be linked with
    QString folder;
};
OwnFiles ownFilesOf(const Source& source, const std::optional<QString>& boundary,
                    const QStringList& companions);
// For a file that the user has named: its folder, or the one above if that is a project's `src` or
// a Java package.
QString usualBoundaryOf(const Source& source);

} // namespace mohreh::judge
