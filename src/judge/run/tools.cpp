#include "judge/run/tools.h"

#include "judge/error.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QStandardPaths>

namespace mohreh::judge {
namespace {

core::Message howToGet(Language language) {
    if (language == Language::Python)
        return core::tr("Install Python 3.");
    if (language == Language::Java)
        return core::tr("Install a Java development kit (JDK).");
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        return core::tr(
            "Install MinGW-w64, as from MSYS2 or WinLibs, and add its bin folder to the "
            "PATH. Or compile the program yourself, and check its .exe file.");
    return core::tr("Install GCC or Clang.");
}

} // namespace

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
