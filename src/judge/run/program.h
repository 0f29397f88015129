#pragma once

#include "judge/run/process.h"
#include "judge/run/source.h"

#include <QTemporaryDir>

#include <mutex>

namespace mohreh::judge {

struct ProgramOptions {
    bool asChessModule = false;  // the contest's solution.py, which runs through our driver
    bool isAmongOthers = false;  // the files beside it are other people's, and are kept from it
    QStringList companions = {}; // C and C++ files that are compiled with it, if it needs any
};

// A person's program, ready to run in a temporary folder. It has their rights: this is no sandbox.
// Each method throws Error, and core::Cancelled once `stop` is requested.
class Program {
public:
    // An executable or a command, or a C, C++, Python or Java file.
    Program(const QStringList& command, const Limits& limits, std::stop_token stop,
            ProgramOptions options = {});

    // Any thread may call it. Each of the `files` is written, and its path is one more argument.
    Run run(const std::string& input, std::size_t mostOutput, const QStringList& arguments = {},
            const std::vector<std::string_view>& files = {}) const;
    // What the sanitizers say of this input. Empty unless it is C or C++ and the compiler has them.
    std::string runSanitized(const std::string& input, double seconds);

    const Source& source() const { return source_; }
    // What its own messages call the source file.
    const QString& fileNameInMessages() const { return fileNameInMessages_; }

private:
    QString findPython() const;
    void preparePython();
    void prepareJava();
    void prepareJavaCommand();
    QStringList namesForCompiler(const QStringList& paths) const;
    QString compile(const QString& name, const QStringList& flags) const;
    Run runTool(const QStringList& command) const;
    QString takeEmptyFolder() const;
    void giveBackFolder(const QString& name) const;
    Run launch(Launch launch, const std::string& input,
               const std::vector<std::string_view>& files = {}) const;
    QString write(const QString& name, std::string_view bytes) const;

    Source source_;
    bool hasVoidMain_ = source_.hasVoidMain();
    QString fileNameInMessages_;
    Limits limits_;
    std::stop_token stop_;
    ProgramOptions options_;
    QTemporaryDir folder_;
    QStringList command_;
    QMap<QString, QString> variables_;
    std::optional<QString> sanitized_; // the executable; empty if it could not be built
    mutable std::mutex mutex_;
    mutable QStringList emptyFolders_;
    mutable int folders_ = 0;
};

} // namespace mohreh::judge
