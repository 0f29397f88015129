#include "judge/run/typed_command.h"

#include "judge/error.h"
#include "judge/run/toolchains/tools.h"

#include <QDir>

namespace mohreh::judge {
namespace {

bool hasFolder(const QString& word) {
    return QDir::fromNativeSeparators(word).contains('/');
}

bool namesFile(const QString& word) {
    return (hasFolder(word) || word.contains('.')) && QFileInfo::exists(word);
}

QString anchoredClassPath(const QString& classPath) {
    QStringList entries = classPath.split(QDir::listSeparator());
    for (QString& entry : entries)
        entry = QDir().absoluteFilePath(entry);
    return entries.join(QDir::listSeparator());
}

Command typedJavaCommand(const QString& java, QStringList arguments, const Limits& limits) {
    for (qsizetype index = 0; index + 1 < arguments.size(); ++index) {
        if (QStringList{"-cp", "-classpath", "--class-path"}.contains(arguments[index]))
            arguments[index + 1] = anchoredClassPath(arguments[index + 1]);
    }
    Command command = javaCommand(java, arguments, limits);
    command.variables["CLASSPATH"] = anchoredClassPath(qEnvironmentVariable("CLASSPATH", "."));
    return command;
}

} // namespace

Command typedCommand(const QStringList& words, const Limits& limits) {
    const QFileInfo file(words.first());
    if (file.isFile() && !file.isExecutable())
        throw StartError(
            words.first(),
            core::tr("this is neither an executable nor C, C++, Python or Java source"));
    const QString program = file.isFile() || hasFolder(words.first()) ? file.absoluteFilePath()
                                                                      : toolNamed({words.first()});
    if (QFileInfo(program).baseName() == "java")
        return typedJavaCommand(program, anchored(words.mid(1)), limits);
    return {QStringList(program) + anchored(words.mid(1))};
}

QStringList anchored(const QStringList& words) {
    QStringList result;
    for (const QString& word : words)
        result << (namesFile(word) ? QFileInfo(word).absoluteFilePath() : word);
    return result;
}

QStringList filesAmong(const QStringList& words) {
    QStringList files = words;
    files.removeIf([](const QString& word) { return !namesFile(word); });
    return anchored(files);
}

} // namespace mohreh::judge
