#include "judge/run/toolchains/tools.h"

#include "judge/error.h"
#include "judge/run/paths.h"

#include <QDir>
#include <QStandardPaths>

namespace mohreh::judge {
namespace {

core::Message howToGet(Language language) {
    if (language == Language::Python)
        return core::tr("Install Python 3.");
    if (language == Language::Java)
        return core::tr("Install a Java development kit (JDK).");
    if (onWindows)
        return core::tr(
            "Install MinGW-w64, as from MSYS2 or WinLibs, and add its bin folder to the "
            "PATH. Or compile the program yourself, and check its .exe file.");
    return core::tr("Install GCC or Clang.");
}

// A tool in ~/bin or ~/.local/bin must not open all that lies beside that folder.
QStringList foldersAround(const QString& tool) {
    static const QStringList ofTools{"bin",     "lib",        "lib32",     "lib64",    "libexec",
                                     "include", "conf",       "jre",       "DLLs",     "Lib",
                                     "Scripts", "pyvenv.cfg", "*-linux-*", "*-mingw32"};
    const QFileInfo folder(QFileInfo(tool).path());
    const bool isBin = folder.fileName() == "bin" || folder.fileName() == "Scripts";
    const QDir prefix(isBin ? folder.path() : folder.filePath());
    const bool holdsHome = liesUnder(QDir::homePath(), prefix.path());
    if (!isBin)
        return {holdsHome ? tool : prefix.path()};
    QStringList folders;
    const QDir::Filters kinds = QDir::AllEntries | QDir::CaseSensitive;
    for (const QFileInfo& entry : prefix.entryInfoList(ofTools, kinds))
        folders << entry.filePath();
    return folders;
}

} // namespace

QStringList foldersOfTool(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    QStringList folders = foldersAround(path) + foldersAround(real.isEmpty() ? path : real);
    // Those of the system would only lengthen the list.
    folders.removeIf([](const QString& folder) { return liesUnder(folder, "/usr"); });
    return folders;
}

void failToFind(const QString& tool, Language language) {
    const core::Message missing(core::tr("{0} is not on the PATH"), tool.toStdString());
    if (language == Language::None)
        throw MissingTool(missing);
    throw MissingTool({core::tr("{0}. {1}"), missing, howToGet(language)});
}

QString toolNamed(const QStringList& names, Language language) {
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    failToFind(names.first(), language);
}

QStringList allToolsNamed(const QStringList& names) {
    const QStringList folders =
        qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    QStringList paths;
    for (const QString& name : names) {
        for (const QString& folder : folders)
            paths << QStandardPaths::findExecutable(name, {folder});
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace mohreh::judge
