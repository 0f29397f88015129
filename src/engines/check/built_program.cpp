#include "engines/check/built_program.h"

#include "engines/check/stored_class.h"

namespace mohreh::engines {

using namespace judge;

namespace {

constexpr std::size_t mostTrialsKept = 200;
constexpr std::size_t mostBytesOfTrialKept = 100'000;

} // namespace

BuiltProgram::Session::Session(const QStringList& command, const problems::Task& task,
                               const std::stop_token& stop)
    : sandbox_(Sandbox::Refuses::OtherPeoples, {task.pack}, stop),
      judge_(makerOf(task), task, sandbox_, stop), tester_(judge_, command) {}

Trial BuiltProgram::Session::attempt(const std::string& input) {
    if (const auto known = trials_.find(input); known != trials_.end())
        return known->second;
    if (trials_.size() >= mostTrialsKept)
        trials_.clear();
    Trial trial = tester_.attempt(input);
    // Of a typed command, we cannot tell when it has changed.
    if (!tester_.listing().empty() &&
        trial.run.output.size() + trial.test.expected.size() <= mostBytesOfTrialKept)
        trials_.emplace(input, trial);
    return trial;
}

void BuiltProgram::use(const QStringList& command, const problems::Task& task,
                       const std::stop_token& stop, const std::function<void(Session&)>& work) {
    const std::scoped_lock lock(mutex_);
    const std::string key =
        io::jsonLine({command, storedForm(task), digestOf(keepFiles(command.first()))});
    if (key != key_ || stop_.stop_requested()) {
        session_.reset();
        stop_ = {};
    }
    const std::stop_callback passOn(stop, [this] { stop_.request_stop(); });
    if (!session_)
        session_.emplace(command, task, stop_.get_token());
    key_ = key;
    work(*session_);
}

} // namespace mohreh::engines
