#include "judge/run/confinement.h"

#include "judge/run/paths.h"

#include <QDir>

#include <filesystem>

namespace mohreh::judge {
namespace {

constexpr qint64 blockBytes = 4096;
constexpr int mostDepth = 32;

void addWithout(const QString& path, const QStringList& hidden, QStringList& kept) {
    const auto hidesIt = [&](const QString& other) { return liesUnder(path, other); };
    const auto liesInIt = [&](const QString& other) { return liesUnder(other, path); };
    if (path.isEmpty() || std::ranges::any_of(hidden, hidesIt))
        return;
    if (std::ranges::none_of(hidden, liesInIt)) {
        kept << path;
        return;
    }
    const auto entries = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : QDir(path).entryInfoList(entries))
        addWithout(entry.filePath(), hidden, kept);
}

} // namespace

qint64 bytesUnder(const QString& folder, qint64 most) {
    namespace fs = std::filesystem;
    qint64 bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(QDir(folder).filesystemPath(), error);
         !error && entry != fs::end(entry) && bytes <= most; entry.increment(error)) {
        if (entry.depth() > mostDepth)
            return most + 1;
        std::error_code isNoFile;
        const std::uintmax_t size = entry->file_size(isNoFile);
        bytes += blockBytes + (isNoFile ? 0 : static_cast<qint64>(size));
    }
    return error == std::errc::filename_too_long ? most + 1 : bytes;
}

QStringList systemFolders() {
#ifdef Q_OS_WIN
    return {}; // Windows itself lets every AppContainer read them
#else
    // Of /etc, only the tools' own settings.
    const QStringList settings{"ld.so.*", "localtime", "java*", "python3*", "crypto-policies"};
    QStringList paths{"/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store"};
    for (const QFileInfo& entry : QDir("/etc").entryInfoList(settings))
        paths << entry.filePath();
    return paths + QStringList{"/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"};
#endif
}

QStringList without(const QStringList& paths, const QStringList& hidden) {
    QStringList real;
    for (const QString& path : hidden)
        real << QFileInfo(path).canonicalFilePath();
    real.removeAll(QString());
    QStringList kept;
    for (const QString& path : paths)
        addWithout(QFileInfo(path).canonicalFilePath(), real, kept);
    kept.removeDuplicates();
    return kept;
}

} // namespace mohreh::judge
