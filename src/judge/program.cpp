#include "judge/program.h"

#include "core/phrase.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mohreh::embedded {
extern const std::string_view chessDriver;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

std::string toolNamed(const QStringList& names) {
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path.toStdString();
    }
    throw Error(core::tr("{0} is not on the PATH").with(names.first().toStdString()));
}

bool isPython(const QString& path) {
    return path.endsWith(".py", Qt::CaseInsensitive);
}

// The program runs in another folder, so a word that names a file here must become its full path.
QString anchored(const QString& word) {
    const bool looksLikePath = word.contains('/') || word.contains('.');
    return looksLikePath && QFileInfo::exists(word) ? QFileInfo(word).absoluteFilePath() : word;
}

} // namespace

bool Program::isSource(const QString& path) {
    return QStringList{"py", "cpp", "cc", "cxx"}.contains(QFileInfo(path).suffix().toLower());
}

bool Program::isChessModule(const QString& path) {
    QFile file(path);
    const QString text = isPython(path) && file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : "";
    return text.contains(QRegularExpression(R"(\bclass\s+Board\b)")) &&
           !text.contains(QRegularExpression(R"(\bstdin\b|\binput\s*\(|\bopen\(0|\bfileinput\b)"));
}

Program::Program(const QStringList& command, bool asModule, const std::stop_token& stop) {
    if (!folder_.isValid())
        throw Error(core::tr("a temporary folder cannot be made: {0}")
                        .with(folder_.errorString().toStdString()));
    const QFileInfo file(command.first());
    const QString path = file.absoluteFilePath();
    if ((asModule || isSource(path)) && !(file.isFile() && file.isReadable()))
        throw Error(core::tr("{0}: there is no such file, or it cannot be read")
                        .with(command.first().toStdString()));
    if (asModule || isPython(path)) {
        command_ = {toolNamed({"python3", "python"}), "-B"};
        if (asModule)
            command_.push_back(write("chess_driver.py", embedded::chessDriver).toStdString());
        command_.push_back(path.toStdString());
    } else if (isSource(path)) {
        compile(path, stop);
    } else {
        command_ = {file.isFile() || command.first().contains('/') ? path.toStdString()
                                                                   : toolNamed({command.first()})};
    }
    for (const QString& word : command.mid(1))
        command_.push_back(anchored(word).toStdString());
}

Program::~Program() {
    endMarked(folder_.path().toStdString());
}

void Program::compile(const QString& source, const std::stop_token& stop) {
    const std::string program = folder_.filePath("solution.exe").toStdString();
    const Run compiler = runProcess({{toolNamed({"g++", "clang++", "c++"}), "-std=c++20", "-O2",
                                      "-x", "c++", source.toStdString(), "-o", program},
                                     folder_.path().toStdString(),
                                     write("nothing", "").toStdString(),
                                     {120, 4096}},
                                    stop);
    if (compiler.end != Run::End::Stopped &&
        (compiler.end != Run::End::Exited || compiler.code != 0))
        throw CompileError(core::tr("{0} does not compile:\n{1}")
                               .with(QFileInfo(source).fileName().toStdString(), compiler.errors));
    command_ = {program};
}

QString Program::write(const QString& name, std::string_view bytes) const {
    QFile file(folder_.filePath(name));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) ||
        !file.flush())
        throw Error(core::tr("a temporary file cannot be written: {0}")
                        .with(file.errorString().toStdString()));
    return file.fileName();
}

Run Program::run(const std::string& input, const Limits& limits, std::size_t mostOutput,
                 const std::stop_token& stop) {
    if (stop.stop_requested())
        return {Run::End::Stopped};
    const QString name = QString::number(++runs_);
    QDir(folder_.path()).mkdir(name);
    Run run = runProcess({command_, folder_.filePath(name).toStdString(),
                          write(name + "/.input", input).toStdString(), limits, mostOutput,
                          folder_.path().toStdString()},
                         stop);
    QDir(folder_.filePath(name)).removeRecursively();
    return run;
}

} // namespace mohreh::judge
