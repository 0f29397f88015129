#include "judge/run/own_files.h"

#include "judge/run/paths.h"

#include <QDir>
#include <QSet>

namespace mohreh::judge {
namespace {

constexpr qsizetype mostFiles = 1000;

// An answer in a pack beside the program is never one of them.
bool canBeIncluded(const QString& name) {
    static const QStringList headers{"h", "hpp", "hh", "hxx", "h++", "inc", "inl", "ipp", "tpp"};
    return headers.contains(QFileInfo(name).suffix().toLower()) || Source::hasSourceSuffix(name);
}

QStringList includedBy(const Source& source) {
    static const QRegularExpression include(R"re(#\h*include\h*"([^"\n]+)")re");
    QStringList names;
    for (const QRegularExpressionMatch& match :
         include.globalMatch(QString::fromUtf8(source.bytes()))) {
        if (canBeIncluded(match.captured(1)) && QDir::isRelativePath(match.captured(1)))
            names << match.captured(1);
    }
    return names;
}

// Any short string may be one, in a file that touches sys.path.
QStringList foldersAddedToPathBy(const Source& source) {
    constexpr qsizetype most = 20;
    static const QRegularExpression text(R"(["']/?(\w[\w/-]*)["'])");
    QStringList folders;
    if (!source.code().contains("sys.path"))
        return folders;
    for (const QRegularExpressionMatch& match : text.globalMatch(QString::fromUtf8(source.bytes())))
        folders << match.captured(1);
    folders.removeDuplicates();
    return folders.mid(0, most);
}

// "a.b" may be a/b.py or a/b/__init__.py, and needs a/__init__.py too.
QStringList importedBy(const Source& source) {
    QStringList names;
    for (const QString& module : source.importedModules()) {
        QString path;
        for (const QString& part : module.split('.', Qt::SkipEmptyParts)) {
            names << path + part + ".py" << path + part + "/__init__.py";
            path += part + '/';
        }
    }
    QStringList onItsPath;
    for (const QString& folder : foldersAddedToPathBy(source)) {
        for (const QString& name : names)
            onItsPath << folder + '/' + name;
    }
    return names + onItsPath;
}

QStringList classesNamedBy(const Source& source) {
    static const QRegularExpression dotted(R"([\w$]+(\.[\w$]+)*(?<all>\.\*)?)");
    QStringList packages{""};
    QSet<QString> paths;
    for (const QRegularExpressionMatch& match : dotted.globalMatch(source.code())) {
        const QString path = match.captured().replace('.', '/');
        if (match.hasCaptured("all"))
            packages << path.chopped(1);
        for (int parts = 0; parts <= path.count('/'); ++parts)
            paths << path.section('/', 0, parts);
    }
    QStringList names;
    for (const QString& path : std::as_const(paths)) {
        for (const QString& package : packages)
            names << package + path + ".java";
    }
    return names;
}

QString commonFolderOf(const QStringList& paths) {
    QString folder = QFileInfo(paths.first()).path();
    for (const QString& path : paths) {
        while (!liesUnder(path, folder))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

QStringList filesUsedBy(const Source& source, const QString& boundary) {
    const QStringList names = source.language() == Language::Python ? importedBy(source)
                              : source.language() == Language::Java ? classesNamedBy(source)
                                                                    : includedBy(source);
    const QString realBoundary = QDir(boundary).canonicalPath();
    QStringList files;
    // Python and Java look from the folder in which a package starts, which is this or one above.
    for (QString folder = QFileInfo(source.path()).path(); liesUnder(folder, boundary);
         folder = QFileInfo(folder).path()) {
        for (const QString& name : names) {
            const QFileInfo file(QDir::cleanPath(folder + '/' + name));
            if (file.isFile() && file.filePath() != source.path() &&
                liesUnder(file.filePath(), boundary) &&
                liesUnder(file.canonicalFilePath(), realBoundary) &&
                canBeIncluded(file.canonicalFilePath()))
                files << file.filePath();
        }
        if (QDir(folder).isRoot())
            break;
    }
    files.removeDuplicates();
    return files;
}

QStringList withFilesUsed(const QStringList& paths, const QString& boundary) {
    QStringList files = paths;
    for (qsizetype next = 0; next < std::min(files.size(), mostFiles); ++next) {
        files << filesUsedBy(Source(files[next]), boundary);
        files.removeDuplicates();
    }
    return files;
}

OwnFiles ownFilesOf(const Source& source, const std::optional<QString>& boundary,
                    const QStringList& companions) {
    const QString within = boundary.value_or(usualBoundaryOf(source));
    const QStringList used =
        withFilesUsed(QStringList(source.path()) + filesUsedBy(source, within), within);
    OwnFiles files{withFilesUsed(used + companions, within), companions, {}};
    files.paths.removeDuplicates();
    files.companions.removeIf([&](const QString& path) { return used.contains(path); });
    files.folder = commonFolderOf(files.paths);
    return files;
}

QString usualBoundaryOf(const Source& source) {
    static const QRegularExpression package(R"(\bpackage\s+([\w.]+)\s*;)");
    const QString folder = QFileInfo(source.path()).path();
    const QString inPackage = '/' + package.match(source.code()).captured(1).replace('.', '/');
    if (source.language() == Language::Java && inPackage != "/" && folder.endsWith(inPackage))
        return QDir::cleanPath(folder.chopped(inPackage.size()) + '/');
    return folder.endsWith("/src") ? QFileInfo(folder).path() : folder;
}

} // namespace mohreh::judge
