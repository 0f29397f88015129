#include "judge/run/program.h"

#include "judge/error.h"
#include "judge/run/own_files.h"

#include <QDir>
#include <QScopeGuard>

namespace mohreh::judge {
namespace {

constexpr Limits toolLimits{120, 4096};
constexpr qint64 mostBytesOfTools = qint64{512} << 20;

// Messages name the copies that we have made, and a linker names the compiler's temporary files.
std::string withoutOurPaths(const std::string& text, const QString& folder) {
    if (text.empty() || folder.isEmpty())
        return text;
    QByteArray bytes = QByteArray::fromStdString(text);
    for (const QString& path : {folder + '/', QDir::toNativeSeparators(folder + '/')})
        bytes.replace(path.toUtf8(), "");
    static const QRegularExpression object(R"((?<= )[\w-]+\.o: )");
    return QString::fromLatin1(bytes).remove(object).toLatin1().toStdString();
}

// A link might lead to a file that the program could not read itself.
std::optional<std::string> contentsOf(const QString& path, std::size_t most) {
    QFile file(path);
    if (const QFileInfo info(path);
        info.isSymLink() || !info.isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QByteArray bytes = file.read(std::min(file.size(), static_cast<qint64>(most)));
    return (onWindows ? bytes.replace("\r\n", "\n") : bytes).toStdString();
}

} // namespace

Program::Program(Source source, const Toolchain& toolchain, Enclosure enclosure,
                 const Limits& limits, std::stop_token stop, const ProgramOptions& options)
    : source_(std::move(source)), toolchain_(&toolchain), enclosure_(std::move(enclosure)),
      limits_(limits), stop_(std::move(stop)), arguments_(options.extra.arguments) {
    copySources(options);
    command_ = toolchain.build(build_);
}

Program::Program(Source source, Command command, const Limits& limits, std::stop_token stop)
    : source_(std::move(source)), limits_(limits), stop_(std::move(stop)),
      command_(std::move(command)) {}

void Program::copySources(const ProgramOptions& options) {
    using enum Toolchain::Role;
    const auto [all, companions, folder] =
        ownFilesOf(source_, options.boundary, options.companions);
    const QDir common(folder);
    for (const QString& path : all.mid(1)) {
        const Source part(path);
        const QString usual = common.relativeFilePath(path);
        const QString name =
            addFile(toolchain_->nameOfCopy(part, usual, Part), toolchain_->bytesOfCopy(part));
        if (companions.contains(path))
            build_.companions << name;
    }
    const ExtraFiles& extra = options.extra;
    build_.main = toolchain_->nameOfCopy(source_, common.relativeFilePath(source_.path()),
                                         all.size() == 1 && extra.files.isEmpty() ? Alone : Main);
    const QString beside = build_.main.first(build_.main.lastIndexOf('/') + 1);
    if (!extra.moduleName.isEmpty())
        build_.main = beside + extra.moduleName;
    addFile(build_.main, toolchain_->bytesOfCopy(source_));
    for (const auto& [name, bytes] : extra.files.asKeyValueRange())
        build_.extraFiles << addFile(beside + name, bytes);
    if (!extra.entry.isEmpty())
        build_.entry = beside + extra.entry;
}

QString Program::addFile(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(build_.pathOf(name)).path());
    try {
        folder_.write(build_.pathOf(name), bytes);
    } catch (const Error& error) { // the name is the program's choice, and may be too long
        throw StartError(name, error.message);
    }
    return name;
}

QString Program::fileNameInMessages() const {
    return source_.isCOrCpp() ? source_.fileName() : QFileInfo(build_.main).fileName();
}

Run Program::runTool(const QStringList& command) const {
    Launch launch{command, build_.folder, {}, toolLimits};
    launch.confinement = enclosure_.confinement;
    if (launch.confinement) {
        launch.confinement->tools = enclosure_.toolsForCompiling;
        launch.confinement->own.clear();
        launch.confinement->mostBytesWritten = mostBytesOfTools;
    }
    Run run = runProcess(launch, stop_);
    run.output = withoutOurPaths(run.output, build_.folder);
    run.errors = withoutOurPaths(run.errors, build_.folder);
    return run;
}

QString Program::takeEmptyFolder() const {
    const std::scoped_lock lock(mutex_);
    if (!emptyFolders_.isEmpty())
        return emptyFolders_.takeLast();
    QString name = QString::number(++folders_);
    QDir().mkdir(folder_.path(name));
    return name;
}

// Making and removing a folder for each case would take a tenth of the time.
void Program::giveBackFolder(const QString& name) const {
    QDir folder(folder_.path(name));
    folder.remove(".input");
    if (!folder.exists() || bytesUnder(folder.path(), 0) > 0)
        return removeFolder(folder.path());
    const std::scoped_lock lock(mutex_);
    emptyFolders_ << name;
}

Run Program::launch(const Command& command, Limits limits, const Request& request) const {
    const QString name = takeEmptyFolder();
    const auto tidy = qScopeGuard([&] { giveBackFolder(name); });
    limits.megabytes += command.moreMegabytes;
    Launch launch{command.words + arguments_ + request.arguments,
                  folder_.path(name),
                  folder_.write(name + "/.input", request.input),
                  limits,
                  request.mostOutput,
                  command.variables,
                  enclosure_.confinement,
                  request.mostErrors};
    if (launch.confinement) {
        launch.confinement->own << build_.folder;
        launch.confinement->mostBytesWritten += static_cast<qint64>(request.mostOutput);
    }
    for (const auto& [file, bytes] : request.files)
        folder_.write(name + '/' + file, bytes);
    Run run = runProcess(launch, stop_);
    run.errors = withoutOurPaths(run.errors, build_.folder);
    for (const QString& file : request.wantedFiles) {
        if (auto bytes = contentsOf(launch.folder + '/' + file, request.mostOutput + 1))
            run.files[file] = std::move(*bytes);
    }
    return run;
}

Run Program::run(const Request& request) const {
    Run run = launch(command_, limits_, request);
    if (!command_.hasExitCode && run.end == Run::End::Exited)
        run.code = 0;
    return run;
}

std::string Program::runSanitized(Request request, double seconds) {
    if (toolchain_ != nullptr && !hasTriedSanitizers_) {
        hasTriedSanitizers_ = true;
        try {
            sanitized_ = toolchain_->buildSanitized(build_);
        } catch (const CompileError&) {
            return "";
        }
    }
    if (!sanitized_)
        return "";
    request.mostOutput = 16 << 20;
    // They take memory of their own.
    return launch(*sanitized_, {seconds, 2 * limits_.megabytes + 256}, request).errors;
}

} // namespace mohreh::judge
