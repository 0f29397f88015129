#include "io/files.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <QDir>
#include <QProcess>
#include <QSaveFile>
#include <QStringEncoder>
#include <QThread>
#include <QUrl>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace mohreh::io {
namespace {

// Windows replaces no file that is open, as it is for a moment while a virus scanner reads it.
#ifdef Q_OS_WIN
constexpr int attemptsToReplace = 20;
#else
constexpr int attemptsToReplace = 1;
#endif
constexpr int millisecondsBetweenAttempts = 100;

[[noreturn]] void fail(const core::Phrase& what, const QIODevice& device) {
    throw core::InputError(0, what.with(device.errorString().toStdString()));
}

} // namespace

void checkFileSize(qint64 bytes, qint64 limit) {
    if (bytes > limit)
        throw core::InputError(
            0, core::tr("the file is larger than the limit of {0} MB").with(limit >> 20));
}

std::unique_ptr<QIODevice> openForReading(const QString& path) {
    if (QFileInfo(path).isDir())
        throw core::InputError(0, core::tr("this is a folder, not a file"));
    // Qt has put this character in place of each byte that it could not decode.
    if (path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path))
        throw core::InputError(0, core::tr("its name is not UTF-8; rename it"));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail(core::tr("cannot be read: {0}"), *file);
    return file;
}

std::unique_ptr<QIODevice> openForReading(const core::FolderEntry& entry) {
    if (entry.isFolder)
        throw core::InputError(0, core::tr("this is a folder, not a file"));
    if (!entry.isFile)
        throw core::InputError(0, core::tr("this is not an ordinary file"));
    if (entry.nameIsUtf8)
        return openForReading(QFileInfo(entry.path).filePath());
    auto file = std::make_unique<QFile>();
    std::FILE* handle = std::fopen(entry.path.string().c_str(), "rb");
    if (handle == nullptr || !file->open(handle, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        throw core::InputError(0, core::tr("cannot be read: {0}").with(std::strerror(errno)));
    return file;
}

std::string readSome(QIODevice& device) {
    std::string bytes(1 << 16, '\0');
    const qint64 count = device.read(bytes.data(), std::ssize(bytes));
    if (count < 0)
        fail(core::tr("cannot be read: {0}"), device);
    bytes.resize(count);
    return bytes;
}

std::string readAll(QIODevice& device) {
    std::string bytes;
    for (std::string more = readSome(device); !more.empty(); more = readSome(device)) {
        bytes += more;
        checkFileSize(std::max<qint64>(std::ssize(bytes), device.size()), maxFileBytes);
    }
    return bytes;
}

std::string readFile(const QString& path) {
    return readAll(*openForReading(path));
}

QString fileNameOf(const QString& path) {
    const QString name = QFileInfo(QDir::cleanPath(path)).fileName();
    return name.isEmpty() ? path : name;
}

QString localPath(const QString& pathOrUrl) {
    if (!pathOrUrl.startsWith("file:", Qt::CaseInsensitive) || QFileInfo::exists(pathOrUrl))
        return pathOrUrl;
    QUrl url(pathOrUrl);
    if (url.host() == "localhost")
        url.setHost({});
    // A name that was typed after "file://" may hold a # or a ? as it is.
    QString path = url.toLocalFile();
    if (url.hasQuery())
        path += '?' + url.query(QUrl::FullyDecoded);
    if (url.hasFragment())
        path += '#' + url.fragment(QUrl::FullyDecoded);
    return path.isEmpty() ? pathOrUrl : path;
}

QString pathAsMeant(const QString& text) {
    const QString typed = localPath(text);
    const QString plain = QString::fromStdString(core::cleaned(typed.toStdString()));
    return !QFileInfo::exists(typed) && QFileInfo::exists(plain) ? plain : typed;
}

QStringList commandIn(const QString& text) {
    const QString path = pathAsMeant(text);
    return QFileInfo::exists(path) ? QStringList(path) : QProcess::splitCommand(text);
}

void writeFile(const QString& path, const std::string& bytes,
               const std::function<void()>& lastCheck) {
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly))
            fail(core::tr("cannot be saved: {0}"), file);
        // Qt 6.4's commit() overlooks a failure of its own last write, so that comes first.
        if (file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush()) {
            // The file's own error is "Unknown error" if some of the bytes did fit.
            throw core::InputError(
                0, core::tr("cannot be saved: {0}").with(qt_error_string().toStdString()));
        }
        if (lastCheck)
            lastCheck();
        if (file.commit())
            return;
        if (attempt == attemptsToReplace)
            fail(core::tr("cannot be saved: {0}"), file);
        QThread::msleep(millisecondsBetweenAttempts);
    }
}

void appendLines(const QString& path, const QString& lines) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        fail(core::tr("cannot be saved: {0}"), file);
    QStringEncoder encoder(
        QStringConverter::encodingForData(file.read(4)).value_or(QStringConverter::Utf8));
    const QByteArray lineBreak = encoder.encode(u"\n");
    const qint64 size = file.size();
    QByteArray bytes = encoder.encode(lines);
    if (size > 0 && file.seek(size - lineBreak.size()) && file.readAll() != lineBreak) {
        const QByteArray restOfCharacter(-size & (lineBreak.size() - 1), '\0');
        bytes = restOfCharacter + lineBreak + bytes;
    }
    if (!file.seek(size) || file.write(bytes) != bytes.size()) {
        const std::string cause = qt_error_string().toStdString();
        file.resize(size);
        throw core::InputError(0, core::tr("cannot be saved: {0}").with(cause));
    }
}

} // namespace mohreh::io
