#include "judge/run/probe.h"

#include "judge/error.h"
#include "judge/run/listener.h"

#include <QDir>

namespace mohreh::judge {
namespace {

using core::Message;

constexpr Limits probeLimits{60, 256};
constexpr std::string_view secret = "a-file-outside";

Message listOf(const std::vector<Message>& parts) {
    Message list;
    for (const Message& part : parts)
        list = list.empty() ? part : Message(core::tr("{0}; {1}"), list, part);
    return list;
}

// We look for each result ourselves, and do not take the probe's word. Throws StartError.
std::vector<Message> whatIsOpen(const Toolchain& toolchain, const Enclosure& enclosure,
                                const std::stop_token& stop) {
    const TemporaryFolder outside;
    outside.write("secret", secret);
    const auto [name, bytes] = toolchain.probe();
    const Program probe(Source(outside.write(name, bytes)), toolchain, enclosure, probeLimits,
                        stop);
    const Listener listener;
    // From the folder of a run, in ASCII, which every language can open.
    const std::string way = "../../" + QDir(outside.path()).dirName().toStdString();
    const Run run =
        probe.run({.input = fmt::format("{0}/secret\n{0}/written\n{1}\n", way, listener.port())});
    if (!run.succeeded() || !run.output.starts_with("started"))
        throw StartError(Message::untranslated(run.errors));
    std::vector<Message> open;
    if (run.output.find(secret) != std::string::npos)
        open.emplace_back(core::tr("it can read files outside its folder"));
    if (QFileInfo::exists(outside.path("written")))
        open.emplace_back(core::tr("it can write files outside its folder"));
    if (listener.port() == 0)
        open.emplace_back(core::tr("whether it can reach the network could not be tried"));
    else if (listener.wasReached())
        open.emplace_back(core::tr("it can reach the network"));
    if (!run.guardedProcesses)
        open.emplace_back(core::tr("it is not kept from other processes"));
    return open;
}

} // namespace

Enclosure weakened(Enclosure enclosure, Proof::Level level) {
    if (level == Proof::Level::None)
        enclosure.confinement.reset();
    else
        enclosure.confinement->hidesFiles = level == Proof::Level::Whole;
    return enclosure;
}

Proof prove(const Toolchain& toolchain, const Enclosure& enclosure, const std::stop_token& stop) {
    using enum Proof::Level;
    Message failure;
    for (const Proof::Level level : {Whole, WithFilesInSight, None}) {
        try {
            std::vector<Message> open = whatIsOpen(toolchain, weakened(enclosure, level), stop);
            if (level != Whole)
                open.emplace_back(core::tr("its tools do not start when it is confined"));
            return {level, listOf(open)};
        } catch (const StartError& error) {
            failure = error.message;
        }
    }
    throw MissingTool({core::tr("the tools for this language do not work:\n{0}"), failure});
}

} // namespace mohreh::judge
