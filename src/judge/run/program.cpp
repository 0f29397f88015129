#include "judge/run/program.h"

#include "core/encoding.h"
#include "judge/error.h"
#include "judge/run/tools.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QScopeGuard>

namespace mohreh::embedded {
extern const std::string_view chessDriver;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

constexpr Limits toolLimits{120, 4096};
constexpr std::size_t javaOwnMegabytes = 128; // what the virtual machine takes beside the heap

constexpr bool onWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

// Javac refuses one, and a C compiler takes one only at the very start.
std::string withoutByteOrderMark(const std::string& text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

bool isAscii(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; });
}

bool hasFolder(const QString& word) {
    return QDir::fromNativeSeparators(word).contains('/');
}

// Windows takes a program's stack from its file. Each thread reserves as much, and a 32-bit program
// has little room for that.
QStringList linkFlags(const Limits& limits) {
    constexpr std::size_t mostMegabytes = 256;
    if (!onWindows)
        return {"-lm", "-pthread"};
    const std::size_t stack = std::clamp<std::size_t>(limits.megabytes, 8, mostMegabytes) << 20;
    return {"-static", QString("-Wl,--stack,%1").arg(stack)};
}

// LLVM's own build for Windows links as MSVC does, and refuses our flags. MinGW's is also `cc`.
QStringList compilersFor(Language language) {
    QStringList names = language == Language::C ? QStringList{"gcc", "clang", "cc"}
                                                : QStringList{"g++", "clang++", "c++"};
    if (onWindows)
        names.removeAt(1);
    return names;
}

// Copies what `file` includes in quotes, and what that does, to the same places under `to`.
void copyIncludes(const QString& file, const QDir& from, const QDir& to) {
    static const QRegularExpression include(R"re(#\h*include\h*"([^"\n]+)")re");
    const QString text = QString::fromUtf8(Source(file).bytes());
    for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        const QString path = QFileInfo(file).dir().filePath(match.captured(1));
        const QString name = from.relativeFilePath(path);
        if (!name.startsWith("../") && to.mkpath(QFileInfo(name).path()) &&
            QFile::copy(path, to.filePath(name)))
            copyIncludes(path, from, to);
    }
}

// The program runs in another folder, so a word that names a file here must become its full path.
QString anchored(const QString& word) {
    const bool looksLikePath = hasFolder(word) || word.contains('.');
    return looksLikePath && QFileInfo::exists(word) ? QFileInfo(word).absoluteFilePath() : word;
}

QString anchoredClassPath(const QString& classPath) {
    QStringList entries = classPath.split(QDir::listSeparator());
    for (QString& entry : entries)
        entry = QDir().absoluteFilePath(entry);
    return entries.join(QDir::listSeparator());
}

[[noreturn]] void failToCompile(const Source& source, const Run& compiler) {
    throw CompileError({core::tr("{0} does not compile:\n{1}"), source.fileName().toStdString(),
                        compiler.output + compiler.errors});
}

} // namespace

Program::Program(const QStringList& command, const Limits& limits, std::stop_token stop,
                 ProgramOptions options)
    : source_(command.first()), fileNameInMessages_(source_.fileName()), limits_(limits),
      stop_(std::move(stop)), options_(std::move(options)) {
    if (!folder_.isValid())
        throw Error({core::tr("a temporary folder cannot be made: {0}"),
                     folder_.errorString().toStdString()});
    const QFileInfo file(command.first());
    if ((options_.asChessModule || source_.isCode()) && !(file.isFile() && file.isReadable()))
        throw StartError({core::tr("{0}: there is no such file, or it cannot be read"),
                          command.first().toStdString()});
    if (options_.asChessModule || source_.language() == Language::Python)
        preparePython();
    else if (source_.language() == Language::Java)
        prepareJava();
    else if (source_.isCOrCpp())
        command_ = {compile("solution.exe", {"-O2"})};
    else if (file.isFile() && !file.isExecutable())
        throw StartError(command.first(), core::tr("this is neither an executable nor C, C++, "
                                                   "Python or Java source"));
    else if (file.isFile() || hasFolder(command.first()))
        command_ = {source_.path()};
    else
        command_ = {toolNamed({command.first()})};
    for (const QString& word : command.mid(1))
        command_ << anchored(word);
    if (QFileInfo(command_.first()).baseName() == "java")
        prepareJavaCommand();
}

// What has Python's name may be a stand-in. Some fail, as the one that advertises the Microsoft
// Store does, and a version manager's takes ten times as long to start as the interpreter behind
// it.
QString Program::findPython() const {
    const QStringList names =
        onWindows ? QStringList{"py", "python", "python3"} : QStringList{"python3", "python"};
    for (const QString& python : allToolsNamed(names)) {
        try {
            const Run asked =
                runTool({python, "-X", "utf8", "-S", "-c", "import sys; print(sys.executable)"});
            const QString real = QString::fromStdString(asked.output).trimmed();
            if (asked.succeeded())
                return QFileInfo(real).isExecutable() ? real : python;
        } catch (const StartError&) {
            continue;
        }
    }
    failToFind(onWindows ? "python" : "python3", Language::Python);
}

void Program::preparePython() {
    command_ = {findPython(), "-B"};
    if (source_.needsOnlyStandardPython()) // looking for packages can take most of a case's time
        command_ << "-S";
    variables_ = {{"PYTHONUTF8", "1"}, {"PYTHONHASHSEED", "0"}};
    if (options_.asChessModule)
        command_ << write("chess_driver.py", embedded::chessDriver);
    // A file that is called random.py would be imported in place of Python's own.
    if (options_.isAmongOthers || source_.imports(source_)) {
        fileNameInMessages_ = "submission.py";
        command_ << write(fileNameInMessages_, source_.bytes().toStdString());
    } else {
        command_ << source_.path();
    }
}

void Program::prepareJava() {
    fileNameInMessages_ = source_.javaFileName();
    const std::string text = withoutByteOrderMark(core::toUtf8(source_.bytes().toStdString()));
    // Its other classes lie under the folder in which its package starts.
    const QString others = QFileInfo(source_.path()).path() +
                           QString("/..").repeated(source_.javaMainClass().count('.'));
    QStringList sourcePath{"-sourcepath", others};
    if (onWindows) { // where Java takes its arguments in the system's code page
        write("arguments", fmt::format("-sourcepath \"{}\"", others.toStdString()));
        sourcePath = {"-J-Dfile.encoding=UTF-8", "@arguments"};
    }
    write(fileNameInMessages_, text);
    const Run compiler =
        runTool(QStringList{toolNamed({"javac"}, Language::Java), "-J-XX:TieredStopAtLevel=1"} +
                sourcePath + QStringList{"-encoding", "UTF-8", "-d", ".", fileNameInMessages_});
    if (!compiler.succeeded())
        failToCompile(source_, compiler);
    command_ = {toolNamed({"java"}, Language::Java), "-DONLINE_JUDGE=true",
                source_.javaMainClass()};
    variables_["CLASSPATH"] = ".."; // from the case's own folder
}

// Ours come first, so that options in the command itself win.
void Program::prepareJavaCommand() {
    for (qsizetype index = 1; index + 1 < command_.size(); ++index) {
        if (QStringList{"-cp", "-classpath", "--class-path"}.contains(command_[index]))
            command_[index + 1] = anchoredClassPath(command_[index + 1]);
    }
    if (!variables_.contains("CLASSPATH"))
        variables_["CLASSPATH"] = anchoredClassPath(qEnvironmentVariable("CLASSPATH", "."));
    QStringList options{QString("-Xmx%1m").arg(std::max<std::size_t>(limits_.megabytes, 8)),
                        QString("-Xss%1m").arg(std::min<std::size_t>(limits_.megabytes, 1024)),
                        "-XX:-UsePerfData"};
    if (command_.filter("-XX:+Use").isEmpty())
        options << "-XX:+UseSerialGC"; // the others spend processor time on threads of their own
    command_ = command_.first(1) + options + command_.mid(1);
    limits_.megabytes += javaOwnMegabytes;
}

// MinGW's compilers take names in the system's code page, which seldom has Persian letters. Such
// files are copied, with those that they include, to the folder in which the compiler runs.
QStringList Program::namesForCompiler(const QStringList& paths) const {
    if (!onWindows)
        return paths;
    QStringList names;
    if (!isAscii(folder_.path()))
        names << "-save-temps"; // here, and not in the temporary folder by its full name
    if (isAscii(paths.join("")))
        return names + paths;
    for (int number = 1; const QString& path : paths) {
        names << QString("source-%1.txt").arg(number++);
        copyIncludes(path, QFileInfo(path).dir(), folder_.path());
        const Source source(path);
        write(names.last(), fmt::format("#line 1 \"{}\"\n{}", source.fileName().toStdString(),
                                        withoutByteOrderMark(source.bytes().toStdString())));
    }
    return names;
}

// Code from older contests uses names, such as `size` and `gets`, that newer standards took or
// dropped.
QString Program::compile(const QString& name, const QStringList& flags) const {
    const bool isC = source_.language() == Language::C;
    const QString compiler = toolNamed(compilersFor(source_.language()), source_.language());
    const QStringList standards =
        isC ? QStringList{"gnu17", "gnu11", "gnu89"} : QStringList{"gnu++20", "gnu++14", "gnu++11"};
    std::optional<Run> first;
    bool knewNoStandard = false;
    for (const QString& standard : standards) {
        const auto attempt = [&](const QStringList& companions) {
            return runTool(QStringList{compiler, "-std=" + standard, "-DONLINE_JUDGE", "-w"} +
                           flags + QStringList{"-x", isC ? "c" : "c++"} +
                           namesForCompiler(QStringList(source_.path()) + companions) +
                           QStringList{"-x", "none", "-o", name} + linkFlags(limits_));
        };
        Run run = attempt({});
        if (!run.succeeded() && !options_.companions.isEmpty())
            run = attempt(options_.companions);
        if (run.succeeded())
            return folder_.filePath(name);
        // An old compiler's first complaint is about the standard, and not the program.
        if (!first || knewNoStandard)
            first = run;
        knewNoStandard =
            QString::fromStdString(first->errors).section('\n', 0, 0).contains("-std=gnu");
    }
    failToCompile(source_, *first);
}

Run Program::runTool(const QStringList& command) const {
    return runProcess({command, folder_.path(), {}, toolLimits}, stop_);
}

QString Program::write(const QString& name, std::string_view bytes) const {
    QFile file(folder_.filePath(name));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) ||
        !file.flush())
        throw Error({core::tr("a temporary file cannot be written: {0}"),
                     file.errorString().toStdString()});
    return file.fileName();
}

QString Program::takeEmptyFolder() const {
    const std::scoped_lock lock(mutex_);
    if (!emptyFolders_.isEmpty())
        return emptyFolders_.takeLast();
    QString name = QString::number(++folders_);
    QDir().mkdir(folder_.filePath(name));
    return name;
}

// Making and removing a folder for each case would take a tenth of the time.
void Program::giveBackFolder(const QString& name) const {
    QDir folder(folder_.filePath(name));
    folder.remove(".input");
    if (!folder.exists() ||
        !folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        folder.removeRecursively();
        return;
    }
    const std::scoped_lock lock(mutex_);
    emptyFolders_ << name;
}

Run Program::launch(Launch launch, const std::string& input,
                    const std::vector<std::string_view>& files) const {
    const QString name = takeEmptyFolder();
    const auto tidy = qScopeGuard([&] { giveBackFolder(name); });
    launch.folder = folder_.filePath(name);
    launch.inputFile = write(name + "/.input", input);
    for (std::size_t index = 0; index < files.size(); ++index)
        launch.command << write(name + "/file" + QString::number(index + 1), files[index]);
    return runProcess(launch, stop_);
}

Run Program::run(const std::string& input, std::size_t mostOutput, const QStringList& arguments,
                 const std::vector<std::string_view>& files) const {
    Run run = launch({command_ + arguments, {}, {}, limits_, mostOutput, variables_}, input, files);
    if (hasVoidMain_ && run.end == Run::End::Exited) // whose exit code is an accident
        run.code = 0;
    return run;
}

std::string Program::runSanitized(const std::string& input, double seconds) {
    if (onWindows || !source_.isCOrCpp() || options_.asChessModule) // MinGW has none
        return "";
    try {
        if (!sanitized_) {
            sanitized_ = QString();
            sanitized_ =
                compile("sanitized.exe", {"-g", "-fsanitize=address,undefined",
                                          "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
        }
    } catch (const CompileError&) {
        return "";
    }
    if (sanitized_->isEmpty())
        return "";
    // They take memory of their own.
    const Limits generous{seconds, 2 * limits_.megabytes + 256};
    return launch({QStringList(*sanitized_) + command_.mid(1),
                   {},
                   {},
                   generous,
                   16 << 20,
                   {{"ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:color=never"},
                    {"UBSAN_OPTIONS", "print_stacktrace=1:color=never"}}},
                  input)
        .errors;
}

} // namespace mohreh::judge
