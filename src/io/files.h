#pragma once

#include "core/folder.h"
#include "core/progress.h"
#include "io/errors.h"

#include <QIODevice>
#include <QStringList>

#include <memory>
#include <string>

// Reading and writing throw core::InputError with the cause; the caller adds the file's name.
namespace mohreh::io {

// For whatever is read whole. Scripts and lists of games stream through the command line.
constexpr qint64 maxFileBytes = qint64{32} << 20;

// For the scripts and lists of games that stream into the window, which keeps what they hold.
constexpr qint64 maxStreamedBytes = qint64{512} << 20;

void checkFileSize(qint64 bytes, qint64 limit);

std::unique_ptr<QIODevice> openForReading(const QString& path);
std::unique_ptr<QIODevice> openForReading(const core::FolderEntry& entry);
// Up to 64 KB, as soon as there are any. None means the end.
std::string readSome(QIODevice& device);
std::string readAll(QIODevice& device);
std::string readFile(const QString& path);
// Calls `progress` many times a second while it waits, so that a throw from there can end the wait.
std::string readPipe(const QString& path, const core::Progress& progress);

// The last name in a path, for messages.
QString fileNameOf(const QString& path);

// The path that a file:// URL stands for. Anything else is a path already.
QString localPath(const QString& pathOrUrl);
// A path or URL from a text field, cleaned if only that makes it name something.
QString pathAsMeant(const QString& text);
// A file as it is meant, or else the words of a command line.
QStringList commandIn(const QString& text);

// Leaves any old file whole unless the new one is complete. `lastCheck` is called just before
// the new one takes its place, and may throw to prevent that.
void writeFile(const QString& path, const std::string& bytes,
               const std::function<void()>& lastCheck = {});

// Adds lines to a file, in the encoding of its byte order mark, or else in UTF-8. They start on a
// new line even if its last one was cut short. If they do not all fit, the file stays as it was.
void appendLines(const QString& path, const QString& lines);

} // namespace mohreh::io
