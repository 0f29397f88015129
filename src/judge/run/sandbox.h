#pragma once

#include "judge/run/probe.h"

#include <array>

namespace mohreh::judge {

// Makes the programs of one check, each as confined as this machine allows. It finds and tries each
// toolchain once. Any thread may call it. It throws what a Program throws.
class Sandbox {
public:
    // Whose programs are refused, with NotConfined, where the probe gets out.
    enum class Refuses { None, OtherPeoples, All };

    // No program can read what is `hidden`, even if that lies among the system's files.
    explicit Sandbox(Refuses refuses = Refuses::OtherPeoples, QStringList hidden = {},
                     std::stop_token stop = {});

    // A source file is confined, and so is any file of other people's. Anything else is a command
    // line of the user's own. This must outlive the program.
    std::unique_ptr<Program> prepare(const QStringList& command, const Limits& limits,
                                     const ProgramOptions& options = {});
    // Throws NotConfined if a program in this language would not be confined, unless that is
    // agreed.
    void require(Language language);
    // What the programs that were made so far can do, and should not. Empty if all are confined.
    core::Message whatIsOpen() const;

private:
    struct Tools {
        std::mutex finding;
        std::unique_ptr<Toolchain> toolchain;
        QStringList forRunning;
        QStringList forCompiling;
        std::mutex proving;
        std::optional<Proof> proof;
    };

    Tools& toolsFor(Language language);
    Enclosure enclosureFor(Language language);
    Proof proofFor(Language language);

    Refuses refuses_;
    QStringList hidden_;
    QStringList ownPrograms_;
    std::stop_token stop_;
    std::array<Tools, languageCount> tools_;
    mutable std::mutex mutex_;
    core::Message open_;
};

} // namespace mohreh::judge
