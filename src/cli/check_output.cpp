#include "cli/check_output.h"

#include "cli/console.h"
#include "core/text.h"
#include "io/reports.h"
#include "judge/mark_sheet.h"
#include "judge/report_json.h"

namespace mohreh::cli {
namespace {

using namespace judge;

std::string jsonLineOf(const Report& report, bool reveal) {
    return io::jsonLine(jsonOf(report, reveal ? JsonFor::ScriptsRevealing : JsonFor::Scripts));
}

// A program's output must not steer the terminal.
std::string harmless(std::string text) {
    std::ranges::replace_if(
        text,
        [](unsigned char letter) {
            return letter < ' ' && letter != '\n' && letter != '\t' && letter != '\r';
        },
        '?');
    return text;
}

std::string block(const std::string& title, const std::string& text) {
    return fmt::format("\n{}:\n{}{}", title, text.empty() ? "(nothing)" : text,
                       text.ends_with('\n') ? "" : "\n");
}

std::string forPeople(const Fault& fault, bool showsInput, bool reveal) {
    const bool showsAnswer = reveal || !fault.hidesAnswer;
    std::string text;
    if (!fault.mistake.empty())
        text = "\nThe output matches a known mistake: " + fault.mistake.text() + ".\n";
    if (showsInput || showsAnswer)
        text += block(fault.failed.file.isEmpty() ? "Input" : fault.failed.file.toStdString(),
                      fault.failed.input);
    if (showsAnswer)
        text += block("Expected", fault.failed.expected);
    text += block("Actual", fault.actual);
    if (const Comparison& where = fault.comparison; !where.explanation.empty())
        text += block(where.title.empty() ? "Where" : where.title.text(),
                      core::textOf(where.explanation));
    return fault.details().empty() ? text : text + block("Note", fault.details());
}

// Only where it says more than the number of cases that passed.
std::string markForPeople(const Report& report) {
    if (!report.mark || (!report.score && report.passed == report.total))
        return "";
    std::string text = fmt::format("mark: {} of 100\n", *report.mark);
    for (const auto& [name, points, fullPoints] : report.subtasks) {
        if (points && fullPoints > 0)
            text += fmt::format("  subtask {}: {:g} of {:g}\n", name.toStdString(), *points,
                                fullPoints);
    }
    return text;
}

std::string forPeople(const Report& report, bool reveal) {
    if (report.faults.empty())
        return fmt::format("{}: {} cases passed\n", nameOf(report.verdict), report.cases) +
               markForPeople(report);
    const bool hidesAnswer = std::ranges::any_of(report.faults, &Fault::hidesAnswer) && !reveal;
    std::string text = fmt::format("{} on case {}\n", nameOf(report.verdict), report.firstFailure);
    if (report.total > 1)
        text += fmt::format("{} of {} cases passed\n", report.passed, report.total);
    text += markForPeople(report);
    for (int number = 1; const Fault& fault : report.faults) {
        if (report.faults.size() > 1)
            text += fmt::format("\n== Fault {} of {}: {}\n", number++, report.faults.size(),
                                nameOf(fault.verdict));
        text += forPeople(fault, report.total > 1, reveal);
    }
    if (!report.notes.empty())
        text += '\n' + core::textOf(report.notes) + '\n';
    return hidesAnswer ? text + "\n--reveal shows the right answer.\n" : text;
}

io::Json markOrNull(std::optional<double> mark) {
    return mark ? io::Json(*mark) : io::Json();
}

// With all that is said of the attempt that counts.
io::Json jsonOfStudent(const problems::Student& student, bool reveal) {
    const problems::StudentResult& result = student.results.front();
    io::Json json{
        {"verdict", nameOf(Verdict::Skipped)}, {"file", nullptr}, {"note", result.remark()}};
    if (result.counted)
        json = jsonOf(*result.counted, reveal ? JsonFor::ScriptsRevealing : JsonFor::Scripts);
    json["student"] = student.name;
    json["mark"] = markOrNull(result.mark);
    json["same_as"] = json["attempts"] = io::Json::array();
    for (const SamePrograms& same : result.same)
        json["same_as"].push_back(same.other->student);
    for (const ClassRowPtr& row : result.rows) {
        if (row->isAttempt)
            json["attempts"].push_back({{"file", row->name},
                                        {"verdict", nameOf(row->verdict)},
                                        {"mark", markOrNull(row->mark)}});
    }
    return json;
}

} // namespace

void printReport(const Report& report, bool asJson, bool reveal) {
    if (asJson)
        return print(jsonLineOf(report, reveal));
    if (report.faults.empty() && !report.notes.empty())
        complain(harmless(core::textOf(report.notes)));
    print(harmless(forPeople(report, reveal)));
}

void printRow(const Report& row, bool isFirst, bool asJson, bool reveal) {
    print(asJson ? jsonLineOf(row, reveal) : (isFirst ? csvTitles() : "") + csvRowOf(row));
    flushOutput();
    if (!asJson && (row.verdict == Verdict::Skipped || row.verdict == Verdict::CheckerError))
        complain(harmless(row.name.toStdString() + ": " + core::textOf(row.notes)));
}

void printStudents(const problems::ClassRun& run, bool asJson, bool reveal) {
    if (asJson) {
        for (const problems::Student& student : studentsOf(run))
            print(io::jsonLine(jsonOfStudent(student, reveal)));
    } else {
        print(harmless(csvOf(run)));
    }
    flushOutput();
    for (const ClassRowPtr& row : run.problems.front().rows) {
        if (row->student.isEmpty() || (!asJson && (row->verdict == Verdict::Skipped ||
                                                   row->verdict == Verdict::CheckerError)))
            complain(harmless(row->name.toStdString() + ": " + core::textOf(row->notes)));
    }
}

void printCommonMistakes(const std::vector<Report>& rows) {
    std::vector<const Report*> reports;
    reports.reserve(rows.size());
    for (const Report& row : rows)
        reports.push_back(&row);
    const std::vector<MistakeCount> common = commonMistakes(reports);
    if (!common.empty())
        complain("The commonest mistakes, with the number of programs:");
    for (const auto& [kind, programs] : common)
        complain(harmless(fmt::format("{:5}  {}", programs, kind.text())));
}

} // namespace mohreh::cli
