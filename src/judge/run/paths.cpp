#include "judge/run/paths.h"

#include "judge/error.h"

#include <QDir>

#include <filesystem>

namespace mohreh::judge {

bool liesUnder(const QString& path, const QString& folder) {
    const QString start = folder.endsWith('/') ? folder : folder + '/';
    return !folder.isEmpty() &&
           (path + '/').startsWith(start, onWindows ? Qt::CaseInsensitive : Qt::CaseSensitive);
}

void removeFolder(const QString& path) {
    std::error_code leftForTheSystem;
    std::filesystem::remove_all(QDir(path).filesystemPath(), leftForTheSystem);
}

TemporaryFolder::TemporaryFolder() {
    if (!folder_.isValid())
        throw Error({core::tr("a temporary folder cannot be made: {0}"),
                     folder_.errorString().toStdString()});
}

QString TemporaryFolder::path(const QString& name) const {
    return name.isEmpty() ? folder_.path() : QDir(folder_.path()).filePath(name);
}

QString TemporaryFolder::write(const QString& name, QByteArrayView bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        throw Error({core::tr("a temporary file cannot be written: {0}"),
                     file.errorString().toStdString()});
    return file.fileName();
}

} // namespace mohreh::judge
