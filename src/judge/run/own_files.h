#pragma once

#include "judge/run/source.h"

// Which other source files belong to a program. Only those in `boundary` can, after any links are
// followed. The paths are clean and absolute.
namespace mohreh::judge {

// Those that it includes, imports or names as a class.
QStringList filesUsedBy(const Source& source, const QString& boundary);
// The same for all of these, and for whatever is found.
QStringList withFilesUsed(const QStringList& paths, const QString& boundary);

// For a file that the user has named: its folder, or the one above if that is a project's `src` or
// a Java package.
QString usualBoundaryOf(const Source& source);

} // namespace mohreh::judge
