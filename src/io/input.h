#pragma once

#include "core/line_reader.h"
#include "core/progress.h"
#include "io/errors.h"

#include <QString>

#include <memory>

namespace mohreh::io {

// A file as it was at one moment.
struct FileVersion {
    QString path = {}; // absolute; empty if there is no file
    QString stamp = {};

    static FileVersion of(const QString& path);
    qint64 size() const { return stamp.section(' ', 0, 0).toLongLong(); }
    // Whether another file now stands at the path. One that is gone has nothing left to lose.
    bool isOutOfDate() const;

    bool operator==(const FileVersion&) const = default;
};

// What a reader reads: a file, a folder, a pipe or pasted text. It is a value, for a job's thread.
// Its functions throw core::InputError, and whatever `progress` throws.
class Input {
public:
    static Input ofText(std::string text, const QString& name);
    // Reads the start of a file, and the whole of a pipe.
    static Input ofPath(const QString& path, const core::Progress& progress);

    // Gives the bytes from the beginning, a few at a time, and reports how many it has given.
    core::LineReader::Source open(const core::Progress& progress) const;
    std::string readAll(const core::Progress& progress) const;
    // Enough to hold the longest line that is allowed.
    std::string_view start() const;

    QString name; // for messages
    // Taken before any byte was read, so that a change during the reading counts as a change.
    FileVersion file;
    qint64 size = 0;
    bool isFolder = false;
    core::EncodingChoice encoding;

private:
    std::shared_ptr<const std::string> bytes_; // the start of a file, or all of anything else
};

} // namespace mohreh::io
