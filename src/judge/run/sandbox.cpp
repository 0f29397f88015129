#include "judge/run/sandbox.h"

#include "core/in_parallel.h"
#include "judge/error.h"
#include "judge/run/typed_command.h"

#include <QCoreApplication>
#include <QDir>

namespace mohreh::judge {
namespace {

// An installed Mohreh would answer our own problems for any program that ran it.
QStringList ownPrograms() {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    if (QCoreApplication::instance() != nullptr)
        folders << QCoreApplication::applicationDirPath();
    QStringList programs;
    for (const QString& folder : folders)
        programs << folder + "/mohreh" << folder + "/mohreh-cli";
    programs.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return programs;
}

QStringList foldersOf(const QStringList& programs) {
    QStringList folders;
    for (const QString& program : programs)
        folders << QFileInfo(program).canonicalPath();
    return folders;
}

bool holdsTemporaryFolder(const QString& folder) {
    return liesUnder(QDir(QDir::tempPath()).canonicalPath(), QDir(folder).canonicalPath());
}

} // namespace

Sandbox::Sandbox(Refuses refuses, QStringList hidden, std::stop_token stop)
    : refuses_(refuses), hidden_(std::move(hidden)), ownPrograms_(ownPrograms()),
      stop_(std::move(stop)) {}

Sandbox::Tools& Sandbox::toolsFor(Language language) {
    Tools& tools = tools_.at(static_cast<std::size_t>(language));
    const std::scoped_lock lock(tools.finding);
    if (tools.toolchain)
        return tools;
    tools.toolchain = findToolchain(language, stop_);
    const QStringList folders = systemFolders() + tools.toolchain->folders();
    QStringList hidden = hidden_ + ownPrograms_;
    if (std::ranges::any_of(folders, holdsTemporaryFolder)) // where the other programs are
        hidden << QDir::tempPath();
    tools.forRunning = tools.forCompiling = without(folders, hidden);
    // To hide one of a thousand commands, each of the others must be named for every case. That
    // would take longer than most cases do, so a program that needs none of them does without.
    if (language != Language::Executable)
        tools.forRunning = without(folders, hidden + foldersOf(ownPrograms_)) +
                           without(tools.toolchain->interpreter(), hidden);
    return tools;
}

Enclosure Sandbox::enclosureFor(Language language) {
    const Tools& tools = toolsFor(language);
    return {Confinement{tools.forRunning}, tools.forCompiling};
}

Proof Sandbox::proofFor(Language language) {
    Tools& tools = toolsFor(language);
    const std::scoped_lock lock(tools.proving);
    if (!tools.proof)
        tools.proof = prove(*tools.toolchain, enclosureFor(language), stop_);
    return *tools.proof;
}

void Sandbox::require(Language language) {
    const core::Message open = proofFor(language).open;
    if (!open.empty() && refuses_ != Refuses::None)
        throw NotConfined({core::tr("Other people's programs were not run, because this system "
                                    "cannot confine a program: {0}."),
                           open});
}

core::Message Sandbox::whatIsOpen() const {
    const std::scoped_lock lock(mutex_);
    return open_;
}

std::unique_ptr<Program> Sandbox::prepare(const QStringList& command, const Limits& limits,
                                          const ProgramOptions& options) {
    const Source source(command.first(), options.language);
    if (!source.isCode() && !options.isOtherPeoples)
        return std::make_unique<Program>(source, typedCommand(command, limits), limits, stop_);
    if (const QFileInfo file(source.path()); !file.isFile() || !file.isReadable())
        throw StartError({core::tr("{0}: there is no such file, or it cannot be read"),
                          command.first().toStdString()});
    const Language language = source.isCode() ? source.language() : Language::Executable;
    if (options.isOtherPeoples || refuses_ == Refuses::All)
        require(language);

    ProgramOptions withArguments = options;
    withArguments.extra.arguments << anchored(command.mid(1));
    const auto build = [&](Proof::Level level) {
        Enclosure enclosure = enclosureFor(language);
        // The user has named these files for it to read.
        enclosure.confinement->own = without(filesAmong(command.mid(1)), hidden_);
        return std::make_unique<Program>(source, *toolsFor(language).toolchain,
                                         weakened(enclosure, level), limits, stop_, withArguments);
    };
    // Confinement nearly always holds, so the compiler does not wait for the probe.
    std::optional<Proof> proof;
    std::unique_ptr<Program> program;
    try {
        core::inParallel(2, 2, [&](int thread, int /*index*/) {
            if (thread == 0)
                program = build(Proof::Level::Whole);
            else
                proof = proofFor(language);
        });
    } catch (const StartError&) {
        if (!proof || proof->level == Proof::Level::Whole)
            throw;
    }
    if (proof->level != Proof::Level::Whole)
        program = build(proof->level);
    const std::scoped_lock lock(mutex_);
    if (!proof->open.empty())
        open_ = proof->open;
    return program;
}

} // namespace mohreh::judge
