#pragma once

#include "judge/process.h"

#include <QStringList>
#include <QTemporaryDir>

#include <atomic>

namespace mohreh::judge {

// With the compiler's own words.
struct CompileError : Error {
    using Error::Error;
};

// A person's program, ready to run in a temporary folder. It has their rights: this is no sandbox.
class Program {
public:
    // An executable or a command, or a .cpp or .py file. With `asModule`, it is the chess contest's
    // solution.py, run through our driver. Throws Error.
    Program(const QStringList& command, bool asModule, const std::stop_token& stop);
    ~Program();

    // Any thread may call it.
    Run run(const std::string& input, const Limits& limits, std::size_t mostOutput,
            const std::stop_token& stop);

    // Whether a Python file defines the contest's `Board`, and reads no input of its own.
    static bool isChessModule(const QString& path);
    static bool isSource(const QString& path);

private:
    void compile(const QString& source, const std::stop_token& stop);
    QString write(const QString& name, std::string_view bytes) const;

    QTemporaryDir folder_;
    std::vector<std::string> command_;
    std::atomic<int> runs_ = 0;
};

} // namespace mohreh::judge
