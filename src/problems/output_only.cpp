#include "problems/output_only.h"

#include "core/text.h"
#include "judge/tester.h"
#include "problems/number_columns.h"
#include "problems/printed_answer.h"
#include "problems/robot_trace.h"
#include "problems/wall_answer.h"

namespace mohreh::problems {
namespace {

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

Symptom symptomOfNoAnswer(const Trial& trial, std::size_t answers) {
    if (!trial.run.succeeded() || !trial.exception.cause.empty())
        return Diagnosis().symptomsOf(trial).front();
    if (answers > 1)
        return {.kind =
                    core::tr("it prints several numbers, and does not say which is its answer")};
    return {.kind = numbersIn(trial.run.output).empty()
                        ? core::tr("it prints no number")
                        : core::tr("no number that it prints is an answer to this part")};
}

// A person writes 8,914, and no program does.
std::string textOfAnswers(const Source& file) {
    static const QRegularExpression separator(
        R"((?<![0-9],)\b[0-9]{1,2}\K,(?=[0-9]{3}\b(?!,[0-9])))");
    const QByteArray text = QByteArray(file.bytes()).replace("٬", ",");
    QStringList lines;
    for (const std::string_view line :
         core::split({text.data(), static_cast<std::size_t>(text.size())}, "\r\n"))
        lines << QString::fromStdString(core::cleaned(line)).remove(separator);
    return lines.join('\n').toStdString();
}

// The answer comes after any trace.
std::string endOf(const std::string& output) {
    constexpr int mostLines = 12;
    constexpr std::size_t mostBytes = 2000;
    const QString last =
        QString::fromStdString(output.substr(output.size() - std::min(output.size(), mostBytes)));
    const std::string end =
        (last.count('\n') > mostLines ? last.section('\n', -mostLines) : last).toStdString();
    return end.size() < output.size() ? "[...]\n" + end : end;
}

// A known mistake has its step already.
void addTrace(Fault& fault, const Tester& tester, const Run& first, const Task& task) {
    if (task.problem == ProblemKind::WallC || !fault.comparison.actual.cells.empty())
        return;
    const bool tracesOnErrors = columnsIn(first.output).empty();
    if (tracesOnErrors && columnsIn(first.errors).empty()) {
        fault.comparison.explanation.emplace_back(core::tr(
            "To find its first wrong step, have it print a line at each step, with any of: the "
            "chosen brick, the component's size, the bricks left, and the total so far."));
        return;
    }
    // The first run has kept only the two ends of a long trace.
    const bool isWhole = !tracesOnErrors && first.end != Run::End::Flooded;
    const Run run = isWhole ? first : tester.runForTrace({smallestInput(task.problem), ""});
    if (const auto comparison = compareTrace(tracesOnErrors ? run.errors : run.output, task))
        fault.comparison = *comparison;
}

} // namespace

std::optional<Report> WallProblem::judgeWithoutCases(Tester& tester) const {
    Trial trial = tester.attempt({smallestInput(task_.problem), ""});
    const Run& run = trial.run;
    if (!ignoresItsInput(tester, run, task_, stop_))
        return std::nullopt;

    const std::string right = std::to_string(contestAnswer(task_, stop_));
    const std::vector<std::string> answers =
        answersIn(run.output, partOf(task_.problem), task_.wall.delta);
    Report report{.cases = 1, .total = 1, .firstFailure = 1};
    if (run.succeeded() && answers.size() == 1) {
        report = checkAnswer(answers.front(), task_, stop_);
    } else {
        trial.test = {contestInput(task_), right + '\n'};
        const Symptom symptom =
            tester.symptomOfFiles(trial).value_or(symptomOfNoAnswer(trial, answers.size()));
        report.verdict = symptom.verdict;
        report.faults.push_back(tester.faultOf(trial, symptom));
    }
    trial.verdict = report.verdict;
    report.results = {trial.result(1)};
    for (Fault& fault : report.faults) {
        fault.actual = endOf(run.output);
        tester.addSanitizerFinding(fault);
        addTrace(fault, tester, run, task_);
    }
    report.notes.emplace_back(core::tr("It reads no input, so it is judged as in the contest: by "
                                       "its answer to the problem's own instance."));
    return report;
}

bool WallProblem::isSecret(const std::string& input) const {
    const auto wordsOf = [](const std::string& text) { return core::split(text, " \t\r\n"); };
    return wordsOf(input) == wordsOf(contestInput(task_));
}

bool WallProblem::isAnswerFile(const Source& file) const {
    constexpr qsizetype mostBytes = 4000;
    static const QRegularExpression ofText(R"(^[^.]*$|\.(txt|out|ans)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofInput(R"(^(input|in|test|sample)[^a-z])",
                                            QRegularExpression::CaseInsensitiveOption);
    return task_.pack.isEmpty() && file.language() == Language::None &&
           file.bytes().size() <= mostBytes && file.fileName().contains(ofText) &&
           !file.fileName().contains(ofInput) && isAnswerSheet(textOfAnswers(file));
}

Report WallProblem::judgeAnswerFile(const Source& file) const {
    const std::string text = textOfAnswers(file);
    const std::vector<std::string> answers =
        answersIn(text, partOf(task_.problem), task_.wall.delta);
    if (answers.size() == 1)
        return checkAnswer(answers.front(), task_, stop_);
    const core::Message mistake = core::tr("it does not give one answer to this part");
    return {.verdict = Verdict::WrongAnswer,
            .cases = 1,
            .total = 1,
            .faults = {{.failed = {contestInput(task_),
                                   fmt::format("{}\n", contestAnswer(task_, stop_))},
                        .actual = text,
                        .mistake = mistake,
                        .kind = mistake,
                        .hidesAnswer = true}},
            .firstFailure = 1};
}

// A lone letter may be no part's: a.cpp is also what people call any program.
Problem::NamedPart WallProblem::partNamedBy(const QString& path) const {
    static const QRegularExpression letter(
        R"((?<!\p{L})(?<word>(?:part|بخش)[ _-]?)?(?:(a|الف)|(b|ب)|(c|ج))(?!\p{L}))");
    static const QRegularExpression suffix(R"(\.[^./]*$)");
    const int own = 2 + static_cast<int>(partOf(task_.problem));
    NamedPart named = NamedPart::None;
    for (const QRegularExpressionMatch& match : letter.globalMatch(path.toLower().remove(suffix))) {
        if (match.hasCaptured(own))
            return NamedPart::This;
        named = std::max(named, match.hasCaptured("word") ? NamedPart::Another
                                                          : NamedPart::PerhapsAnother);
    }
    return named;
}

} // namespace mohreh::problems
