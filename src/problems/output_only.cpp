#include "problems/output_only.h"

#include "judge/tester.h"
#include "problems/wall_answer.h"

#include <QRegularExpression>

namespace mohreh::problems {
namespace {

constexpr std::size_t mostNumbersSearched = 5;

// The numbers that may be answers: no running time, modulus or part's number.
std::vector<std::string> resultsIn(const std::string& output) {
    static const QRegularExpression others(
        R"((?<=[0-9])\.0+\b|[0-9]+\.[0-9]*[1-9][0-9]*(e[-+]?[0-9]+)?|[0-9.]+ *(ms|s|sec|seconds)\b)"
        R"(|\b(time|mod|modulo|delta|part)\b[ :=]*[0-9.]+|\b[1-3] *[:)=])",
        QRegularExpression::CaseInsensitiveOption);
    return numbersIn(QString::fromStdString(output).remove(others).toStdString());
}

// Three numbers are the three parts' answers, unless the right one is plainly among a few.
std::string answerAmong(const std::vector<std::string>& numbers, ProblemKind problem,
                        const std::string& right) {
    if (numbers.size() <= mostNumbersSearched && std::ranges::count(numbers, right) > 0)
        return right;
    return numbers.size() == 3 ? numbers[static_cast<std::size_t>(partOf(problem))]
                               : numbers.back();
}

// Linux's C library gives back what it has read ahead when the program ends. That of Windows does
// not, and there one key looks like the whole input.
#ifdef Q_OS_WIN
constexpr bool countsBytesExactly = false;
#else
constexpr bool countsBytesExactly = true;
#endif

// `first` is its run on the smallest case.
bool ignoresItsInput(const Tester& tester, const Run& first, const Task& task,
                     const std::stop_token& stop) {
    if (!first.succeeded())
        return first.bytesRead == 0 && !tester.sourceReadsInput();
    const std::vector<std::string> results = resultsIn(first.output);
    const bool hasRead = first.bytesRead > 0;
    if (hasRead && (results.empty() ||
                    results == numbersIn(tester.problem().answer(smallestInput(task.problem)))))
        return false;
    // One that opens its input by name leaves no sign of it, but gives another answer.
    const Run second = tester.attempt({contestInput(task), ""}).run;
    if (resultsIn(second.output) != results)
        return false;
    if (!hasRead)
        return true;
    // A pause that keeps a console open takes one key, or fails at the end of an empty input.
    const Run unfed = tester.attempt(Case()).run;
    if (resultsIn(unfed.output) != results)
        return false;
    if (second.bytesRead == 1 || !unfed.succeeded())
        return true;
    return !countsBytesExactly && !tester.sourceReadsInput() &&
           std::ranges::count(results, std::to_string(contestAnswer(task, stop))) > 0;
}

} // namespace

std::optional<Report> WallProblem::judgeWithoutCases(Tester& tester) const {
    Trial trial = tester.attempt({smallestInput(task_.problem), ""});
    const Run& run = trial.run;
    if (!ignoresItsInput(tester, run, task_, stop_))
        return std::nullopt;

    const std::string right = std::to_string(contestAnswer(task_, stop_));
    const std::vector<std::string> results = resultsIn(run.output);
    Report report{.cases = 1, .total = 1, .hidesAnswer = true, .firstFailure = 1};
    if (run.succeeded() && !results.empty()) {
        report = checkAnswer(answerAmong(results, task_.problem, right), task_, stop_);
    } else {
        trial.test = {contestInput(task_), right + '\n'};
        const Symptom symptom = run.succeeded() && trial.exception.cause.empty()
                                    ? Symptom{.kind = core::tr("it prints no number")}
                                    : Diagnosis().symptomsOf(trial).front();
        report.verdict = symptom.verdict;
        report.faults.push_back(tester.faultOf(trial, symptom));
    }
    for (Fault& fault : report.faults) {
        fault.actual = run.output.substr(0, 2000);
        tester.addSanitizerFinding(fault);
    }
    report.notes.emplace_back(core::tr("It reads no input, so it is judged as in the contest: by "
                                       "its answer to the problem's own instance."));
    return report;
}

} // namespace mohreh::problems
