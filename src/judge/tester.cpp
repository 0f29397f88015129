#include "judge/tester.h"

#include "core/input_error.h"
#include "judge/error.h"
#include "judge/file_mistakes.h"

namespace mohreh::judge {
namespace {

constexpr std::size_t mostShown = 20'000;
constexpr std::size_t mostOfTrace = 16 << 20;
constexpr std::size_t mostOutputForChecker = 64 << 20;

} // namespace

Tester::Tester(Judge& judge, const QStringList& command, ProgramOptions options)
    : judge_(judge), cases_(&judge.cases()), limits_(judge.limits()) {
    if (command.isEmpty())
        return;
    const Source source(command.first());
    if (const std::optional<Driver> driver = judge.problem().driverFor(source)) {
        options.extra = driver->files;
        options.language = driver->language;
        cases_ = &judge.casesOf(*driver->problem);
    }
    if (source.isCode() || options.isOtherPeoples)
        addGrader(source, options);
    program_ = judge.sandbox().prepare(command, limits_, options);
}

void Tester::addGrader(const Source& source, ProgramOptions& options) const {
    const Package& package = judge_.package();
    if (package.languages && !package.languages->contains(source.language()))
        throw StartError(
            source.fileName(),
            core::tr("the package takes no solution in this language, or has no grader for it"));
    if (package.mostSourceBytes && source.bytes().size() > *package.mostSourceBytes)
        throw CompileError(source.fileName(),
                           {core::tr("it is longer than the package's limit of {0} bytes"),
                            *package.mostSourceBytes});
    if (package.graders.contains(source.language())) {
        judge_.sandbox().require(source.language());
        options.extra = package.graders.at(source.language());
    }
}

Request Tester::requestFor(const Case& test) const {
    const Package& package = judge_.package();
    // With a checker, a right output may be far longer than the answer.
    const bool hasChecker =
        !package.checker.command.isEmpty() || !judge_.settings().checker.isEmpty();
    const std::size_t usual =
        2 * test.expected.size() + (hasChecker ? mostOutputForChecker : 1 << 20);
    Request request{test.input, std::max(package.mostOutput.value_or(usual), test.expected.size()),
                    judge_.rulesOf(test).arguments};
    if (!package.inputFile.isEmpty()) {
        request.files[package.inputFile] = test.input;
        request.input = {};
    }
    if (!package.outputFile.isEmpty())
        request.wantedFiles << package.outputFile;
    return request;
}

Run Tester::run(const Case& test) const {
    try {
        if (!program_)
            return {.output = problem().answer(test.input)};
    } catch (const core::InputError& error) {
        throw Error(core::Message::untranslated(error.describe(test.file.toStdString())));
    }
    const Request request = requestFor(test);
    Run run = program_->run(request);
    if (const QString& file = judge_.package().outputFile; !file.isEmpty()) {
        const auto written = run.files.find(file);
        run.output = written == run.files.end() ? std::string() : std::move(written->second);
        if (run.end == Run::End::Exited && run.output.size() > request.mostOutput)
            run.end = Run::End::Flooded;
    }
    return run;
}

Run Tester::runForTrace(const Case& test) const {
    Request request = requestFor(test);
    request.mostOutput = request.mostErrors = mostOfTrace;
    return program_->run(request);
}

Trial Tester::attempt(const std::string& input) const {
    return attempt({input, problem().answer(input)});
}

Trial Tester::attempt(const Case& test) const {
    Trial trial{test, run(test)};
    Run& run = trial.run;
    if (run.succeeded()) {
        judge_.grade(trial);
        trial.verdict = trial.grade.isFull() ? Verdict::Accepted : Verdict::WrongAnswer;
    } else if (run.end == Run::End::TooSlow || run.end == Run::End::Waiting) {
        trial.verdict = Verdict::TimeLimit;
    } else if (ranOutOfMemory(run)) {
        trial.verdict = Verdict::MemoryLimit;
    } else if (run.end == Run::End::Flooded) {
        trial.verdict = Verdict::WrongAnswer;
        run.output = run.output.substr(0, mostShown);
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
    if (line == 0 || !program_->source().isCode())
        return;
    fault.notes.emplace_back(core::tr("Line {0}: {1}"), line, program_->source().line(line));
    if (fault.line == 0)
        fault.line = line;
}

Fault Tester::faultOf(const Trial& trial, const Symptom& symptom) const {
    Fault fault{symptom.verdict, trial.test, trial.run.output.substr(0, mostShown),
                symptom.mistake.empty() ? symptom.kind : symptom.mistake, symptom.kind};
    fault.notes = trial.comments;
    fault.hidesAnswer = trial.test.file.isEmpty() && problem().isSecret(trial.test.input);
    if (symptom.verdict != trial.verdict) // the run failed later, for another reason
        return fault;
    if (const core::Message end = describeEnd(trial.run, limits_); !end.empty())
        fault.notes.push_back(end);
    quoteLine(symptom.line, fault);
    static const QRegularExpression denied(
        "Permission denied|Operation not permitted|Access is denied");
    if (program_ && program_->isConfined() &&
        QString::fromStdString(trial.run.errors).contains(denied))
        fault.notes.emplace_back(core::tr(
            "It ran confined, so it could use no file outside its folder, and no network."));
    fault.errors = trial.run.errors;
    return fault;
}

void Tester::addSanitizerFinding(Fault& fault, const Case* passed) {
    if (!program_)
        return;
    // They slow a program down. A loop that never ends shows its cause at once, or never.
    const double seconds = fault.verdict == Verdict::TimeLimit ? 1 : limits_.seconds + 10;
    const auto findingOn = [&](const Case& test) {
        return sanitizerFindingIn(program_->runSanitized(requestFor(test), seconds),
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

std::optional<Symptom> Tester::symptomOfFiles(const Trial& trial) const {
    const Package& package = judge_.package();
    if (!program_)
        return std::nullopt;
    std::optional<Symptom> symptom;
    if (package.inputFile.isEmpty() && package.outputFile.isEmpty()) {
        symptom = symptomOfNamedFiles(*program_, requestFor(trial.test), trial.test);
    } else {
        Request plain = requestFor(trial.test);
        plain.input = trial.test.input;
        const Run run = program_->run(plain);
        if (run.succeeded() && !package.outputFile.isEmpty() && run.files.empty())
            symptom = {
                .kind = {
                    run.output.empty()
                        ? core::tr("it does not write {0}, where its answer must go")
                        : core::tr("it uses the standard output, but must write its answer to {0}"),
                    package.outputFile.toStdString()}};
    }
    if (symptom)
        symptom->verdict = trial.verdict;
    return symptom;
}

} // namespace mohreh::judge
