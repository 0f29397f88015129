#include "judge/tester.h"

#include "core/input_error.h"
#include "judge/error.h"

namespace mohreh::judge {
namespace {

constexpr std::size_t mostShown = 20'000;

} // namespace

Tester::Tester(const Problem& problem, const QStringList& command, const Limits& limits,
               Sandbox& sandbox, const ProgramOptions& options)
    : problem_(problem), limits_(limits) {
    if (!command.isEmpty())
        program_ = sandbox.prepare(command, limits, options);
}

Trial Tester::attempt(const std::string& input) const {
    return attempt({input, problem_.answer(input)});
}

Trial Tester::attempt(const Case& test) const {
    Trial trial{test};
    Run& run = trial.run;
    try {
        if (program_)
            run = program_->run({test.input, 2 * test.expected.size() + (1 << 20)});
        else
            run.output = problem_.answer(test.input);
    } catch (const core::InputError& error) {
        throw Error(core::Message::untranslated(error.describe(test.file.toStdString())));
    }
    if (run.succeeded()) {
        problem_.judge(trial);
    } else if (run.end == Run::End::TooSlow || run.end == Run::End::Waiting) {
        trial.verdict = Verdict::TimeLimit;
    } else if (ranOutOfMemory(run)) {
        trial.verdict = Verdict::MemoryLimit;
    } else if (run.end == Run::End::Flooded) {
        trial.verdict = Verdict::WrongAnswer;
        run.output.resize(mostShown);
    } else {
        trial.verdict = Verdict::RuntimeError;
    }
    // An exception in a thread of the program's own leaves the exit code 0.
    if (program_ &&
        (trial.verdict == Verdict::RuntimeError || trial.verdict == Verdict::WrongAnswer))
        trial.exception = exceptionIn(run.errors, program_->fileNameInMessages());
    return trial;
}

void Tester::quoteLine(int line, Fault& fault) const {
    if (line > 0 && program_->source().isCode())
        fault.notes.emplace_back(core::tr("Line {0}: {1}"), line, program_->source().line(line));
}

Fault Tester::faultOf(const Trial& trial, const Symptom& symptom) const {
    Fault fault{symptom.verdict, trial.test, trial.run.output.substr(0, mostShown),
                symptom.mistake.empty() ? symptom.kind : symptom.mistake, symptom.kind};
    fault.notes = trial.comments;
    if (symptom.verdict != trial.verdict) // the run failed later, for another reason
        return fault;
    if (const core::Message end = describeEnd(trial.run, limits_); !end.empty())
        fault.notes.push_back(end);
    quoteLine(symptom.line, fault);
    fault.errors = trial.run.errors;
    return fault;
}

void Tester::addSanitizerFinding(Fault& fault, const Case* passed) {
    if (!program_)
        return;
    // They slow a program down. A loop that never ends shows its cause at once, or never.
    const double seconds = fault.verdict == Verdict::TimeLimit ? 1 : limits_.seconds + 10;
    const auto findingOn = [&](const Case& test) {
        return sanitizerFindingIn(program_->runSanitized({test.input}, seconds),
                                  program_->fileNameInMessages());
    };
    const Crash finding = findingOn(fault.failed);
    if (finding.cause.empty())
        return;
    if (fault.mistake.empty() && (passed == nullptr || fault.verdict != Verdict::WrongAnswer ||
                                  findingOn(*passed).text() != finding.text())) {
        fault.kind = finding.cause;
        fault.mistake = finding.text();
    }
    fault.notes.emplace_back(core::tr("The sanitizers find that {0}: {1}"), finding.text(),
                             finding.words);
    quoteLine(finding.line, fault);
}

} // namespace mohreh::judge
