#pragma once

#include "judge/run/program.h"

// A program's files as bytes, so that it can be shown and judged again when the originals are gone.
namespace mohreh::judge {

struct KeptFile {
    enum class Role { Source, Companion, Executable };

    QString name; // within the program's folder
    QByteArray bytes;
    Role role = Role::Source;
};

// The main file first. None at all if one cannot be read, or they pass 32 MB.
using KeptFiles = std::vector<KeptFile>;

KeptFiles keepFiles(const QString& path, const ProgramOptions& options = {});
// Equal only for the same bytes.
QString digestOf(const KeptFiles& files);
// Writes them into a new subfolder, and gives the main file's path. Throws Error.
QString restoreFiles(const KeptFiles& files, const TemporaryFolder& folder,
                     const QString& subfolder, ProgramOptions& options);

} // namespace mohreh::judge
