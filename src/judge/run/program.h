#pragma once

#include "judge/run/toolchains/toolchain.h"

#include <map>
#include <mutex>

namespace mohreh::judge {

struct ProgramOptions {
    bool isOtherPeoples = false;
    // The folder in which its own files lie. Empty if it is alone; by default, the one around it.
    std::optional<QString> boundary = {};
    QStringList companions = {}; // C and C++ files that are compiled with it, if it needs any
    ExtraFiles extra = {};
    Language language = Language::None; // for a file that does not show its own
};

struct Enclosure {
    std::optional<Confinement> confinement = {};
    QStringList toolsForCompiling = {};
};

// What one run is given, and what is wanted of it.
struct Request {
    std::string_view input = {};
    std::size_t mostOutput = 1 << 20;
    QStringList arguments = {};
    std::map<QString, std::string_view> files = {}; // put in its folder before
    QStringList wantedFiles = {};                   // and read from there after
    std::size_t mostErrors = usualErrors;
};

// A program that is ready to run, each time in an empty folder. `Sandbox` makes them. Each method
// throws Error, and core::Cancelled once `stop` is requested.
class Program {
public:
    // Builds a copy of the source, and of the files that it uses. The toolchain must outlive it.
    Program(Source source, const Toolchain& toolchain, Enclosure enclosure, const Limits& limits,
            std::stop_token stop, const ProgramOptions& options = {});
    // A command of the user's own, which runs with their rights.
    Program(Source source, Command command, const Limits& limits, std::stop_token stop);

    // Any thread may call it.
    Run run(const Request& request) const;
    // What the sanitizers say of this run. Empty unless it is C or C++ and the compiler has them.
    std::string runSanitized(Request request, double seconds);

    const Source& source() const { return source_; }
    bool isConfined() const { return enclosure_.confinement.has_value(); }
    // What its own messages call the source file.
    QString fileNameInMessages() const;

private:
    void copySources(const ProgramOptions& options);
    QString addFile(const QString& name, const QByteArray& bytes) const;
    Run runTool(const QStringList& command) const;
    QString takeEmptyFolder() const;
    void giveBackFolder(const QString& name) const;
    Run launch(const Command& command, Limits limits, const Request& request) const;

    Source source_;
    const Toolchain* toolchain_ = nullptr;
    Enclosure enclosure_;
    Limits limits_;
    std::stop_token stop_;
    TemporaryFolder folder_;
    Build build_{source_, folder_.path("program"),
                 {},      {},
                 {},      {},
                 limits_, std::bind_front(&Program::runTool, this)};
    QStringList arguments_;
    Command command_;
    bool hasTriedSanitizers_ = false;
    std::optional<Command> sanitized_;
    mutable std::mutex mutex_;
    mutable QStringList emptyFolders_;
    mutable int folders_ = 0;
};

} // namespace mohreh::judge
