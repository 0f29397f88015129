#pragma once

#include "judge/run/paths.h"
#include "judge/run/process.h"
#include "judge/run/source.h"

#include <functional>

namespace mohreh::judge {

// A package's files that are built with a program: a grader, or a checker's headers.
struct ExtraFiles {
    QMap<QString, QByteArray> files = {};
    QString entry = {};      // the one that Python runs in the program's place
    QString moduleName = {}; // by which that imports the program
    QStringList arguments = {};
};

// How to start a program that has been built.
struct Command {
    QStringList words;
    QMap<QString, QString> variables = {};
    std::size_t moreMegabytes = 0; // for the language's own needs
    bool hasExitCode = true;
};

// One program's files, copied to the folder in which its compiler runs. Names are relative to that.
struct Build {
    const Source& source;
    QString folder;
    QString main;
    QStringList companions; // the student's other C and C++ files, for a program that needs them
    QStringList extraFiles;
    QString entry;
    Limits limits;
    std::function<Run(const QStringList& command)> runTool;

    QString pathOf(const QString& name) const { return folder + '/' + name; }
    [[noreturn]] void fail(const Run& compiler) const;
};

// The tools of one language on this machine. Any thread may call it.
class Toolchain {
public:
    virtual ~Toolchain() = default;

    // What the tools need to read, besides the system's own folders.
    virtual QStringList folders() const { return {}; }
    virtual QStringList interpreter() const { return {}; }
    // The name and the bytes of the program that tries the confinement.
    virtual std::pair<QString, std::string_view> probe() const = 0;

    // The name and the bytes of a source's copy. `usual` keeps its place among the others.
    enum class Role { Alone, Main, Part };
    virtual QString nameOfCopy(const Source& source, const QString& usual, Role role) const;
    virtual QByteArray bytesOfCopy(const Source& source) const { return source.bytes(); }

    // Both throw CompileError.
    virtual Command build(const Build& build) const = 0;
    virtual std::optional<Command> buildSanitized(const Build& /*build*/) const { return {}; }
};

// Each throws MissingTool.
std::unique_ptr<Toolchain> findToolchain(Language language, const std::stop_token& stop);
std::unique_ptr<Toolchain> findCompiler(Language language, const std::stop_token& stop);
std::unique_ptr<Toolchain> findPython(const std::stop_token& stop);
std::unique_ptr<Toolchain> findJava();

// With our options first, so that those among the arguments win.
Command javaCommand(const QString& java, const QStringList& arguments, const Limits& limits);

} // namespace mohreh::judge
