#include "engines/check/debugger.h"

#include "io/files.h"
#include "judge/error.h"
#include "problems/robot_trace.h"

namespace mohreh::engines {
namespace {

using namespace problems;

constexpr std::size_t mostShown = 50'000;

OwnRun ownRunOf(const Trial& trial, const Tester& tester) {
    OwnRun run{trial.result(1),
               trial.run.output.substr(0, mostShown),
               {},
               trial.comments,
               trial.run.errors};
    if (const core::Message end = describeEnd(trial.run, tester.limits()); !end.empty())
        run.notes.push_back(end);
    if (trial.run.bytesRead == 0 && trial.run.succeeded())
        run.notes.emplace_back(core::tr("It has read none of this input."));
    return run;
}

// A pack of tests has no answer for a new input, and its checker needs one.
OwnRun runWithNoAnswer(const Tester& tester, const std::string& input) {
    Trial trial{{input, ""}};
    trial.run = tester.run(trial.test);
    trial.verdict = Verdict::Skipped;
    OwnRun run = ownRunOf(trial, tester);
    run.notes.emplace_back(
        core::tr("There is no reference solution, so its output is not judged."));
    return run;
}

OwnRun runOwnInput(BuiltProgram::Session& session, const std::string& typed, const Task& task) {
    const Tester& tester = session.tester();
    const std::string input = io::namingErrors(Debugger::tr("Your input"),
                                               [&] { return tester.problem().caseOf(typed); });
    if (task.problem == ProblemKind::Custom && task.custom.reference.isEmpty())
        return runWithNoAnswer(tester, input);
    const Trial trial = tester.attempt(input);
    OwnRun run = ownRunOf(trial, tester);
    if (!tester.problem().isSecret(input))
        run.expected = trial.test.expected.substr(0, mostShown);
    if (trial.verdict == Verdict::Accepted)
        return run;
    if (const auto step = tester.problem().firstWrongStep(
            trial, std::bind_front(&BuiltProgram::Session::attempt, &session))) {
        run.notes.push_back(step->title);
        std::ranges::copy(step->explanation, std::back_inserter(run.notes));
    }
    return run;
}

} // namespace

DebuggerView Debugger::view() const {
    DebuggerView now = view_;
    now.running = running_->status();
    now.comparing = comparing_->status();
    return now;
}

void Debugger::runOn(const QString& input, const QString& program, Task task) {
    const QStringList command = io::commandIn(program);
    if (command.isEmpty())
        return engine_.refuse(tr("Choose a program to check."));
    task.pack = io::pathAsMeant(task.pack);
    view_.ownRun = {};
    running_->start([=, this, built = program_](const Job::Context& context) {
        OwnRun run;
        try {
            built->use(command, task, context.stop(), [&](BuiltProgram::Session& session) {
                run = runOwnInput(session, input.toStdString(), task);
            });
        } catch (const CompileError& error) {
            run = {.result = {.verdict = Verdict::CompileError}, .notes = {error.message}};
        }
        context.deliver([this, run] { view_.ownRun = std::optional(run); });
    });
}

void Debugger::compareTrace(const QString& text, const Task& task) {
    comparing_->start([=, this](const Job::Context& context) {
        const Comparison found =
            problems::compareTrace(text.toStdString(), task)
                .value_or(Comparison{
                    .title = core::tr("These are no steps"),
                    .explanation = {core::tr("Paste three lines at least, one for each step.")}});
        context.deliver([this, found] { view_.trace = std::optional(found); });
    });
}

void Debugger::workOutTinyWalls(const Task& task) {
    comparing_->drop();
    view_.trace = {};
    workingOut_->start([=, this](const Job::Context& context) {
        context.deliver(
            [this, walls = workedWalls(task, context.stop())] { view_.tinyWalls = walls; });
    });
}

} // namespace mohreh::engines
