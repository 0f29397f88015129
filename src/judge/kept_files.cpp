#include "judge/kept_files.h"

#include "io/files.h"
#include "judge/error.h"
#include "judge/run/own_files.h"

#include <QCryptographicHash>
#include <QDir>

namespace mohreh::judge {

using Role = KeptFile::Role;

KeptFiles keepFiles(const QString& path, const ProgramOptions& options) {
    const Source source(path);
    const OwnFiles own = ownFilesOf(source, options.boundary, options.companions);
    KeptFiles files;
    qint64 bytes = 0;
    try {
        for (const QString& part : own.paths) {
            files.push_back({QDir(own.folder).relativeFilePath(part),
                             QByteArray::fromStdString(io::readFile(part)),
                             own.companions.contains(part) ? Role::Companion : Role::Source});
            bytes += files.back().bytes.size();
            io::checkFileSize(bytes, io::maxFileBytes);
        }
    } catch (const core::InputError&) {
        return {};
    }
    if (source.language() == Language::Executable)
        files.front().role = Role::Executable;
    return files;
}

QString digestOf(const KeptFiles& files) {
    QCryptographicHash all(QCryptographicHash::Sha256);
    for (const KeptFile& file : files)
        all.addData(QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256));
    return all.result().toHex();
}

QString restoreFiles(const KeptFiles& files, const TemporaryFolder& folder,
                     const QString& subfolder, ProgramOptions& options) {
    options.boundary = folder.path(subfolder);
    QStringList paths;
    for (const KeptFile& file : files) {
        const QString path = QDir::cleanPath(*options.boundary + '/' + file.name);
        if (!liesUnder(path, *options.boundary))
            throw Error(file.name, core::tr("the file is damaged"));
        QDir().mkpath(QFileInfo(path).path());
        paths << folder.write(path, file.bytes);
        if (file.role == Role::Companion)
            options.companions << path;
        if (file.role == Role::Executable)
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return paths.value(0);
}

} // namespace mohreh::judge
