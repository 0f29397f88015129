#include "judge/helper.h"

#include "core/text.h"
#include "judge/error.h"
#include "judge/run/crash.h"

namespace mohreh::judge {

Helper::Helper(Sandbox& sandbox, const QStringList& command, core::Message role,
               const Limits& limits, const ProgramOptions& options)
    : name_(command.value(0)), role_(std::move(role)), limits_(limits) {
    if (command.isEmpty())
        return;
    try {
        program_ = sandbox.prepare(command, limits, options);
    } catch (const StartError& error) {
        throw Error({core::tr("{0}: {1}"), role_, error.message});
    }
}

Run Helper::run(Request request) const {
    if (!program_)
        throw Error({core::tr("{0} is missing"), role_});
    request.mostOutput = 64 << 20;
    try {
        return program_->run(request);
    } catch (const StartError& error) {
        throw Error({core::tr("{0}: {1}"), role_, error.message});
    }
}

core::Message Helper::describeFailure(const Run& run, const std::string& given) const {
    return {core::tr("{0} fails on {1}. {2}\n{3}"), role_, core::quoted(given),
            describeEnd(run, limits_), core::trimmed(run.errors)};
}

} // namespace mohreh::judge
