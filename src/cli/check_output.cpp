#include "cli/check_output.h"

#include "cli/console.h"
#include "core/text.h"
#include "io/reports.h"
#include "judge/mark_sheet.h"

#include <QJsonArray>

namespace mohreh::cli {
namespace {

using namespace judge;

void addUnlessEmpty(QJsonObject& json, const char* name, std::string_view text) {
    if (!text.empty())
        json[name] = QString::fromUtf8(text);
}

QJsonObject jsonOf(const Fault& fault, bool hidesAnswer) {
    QJsonObject json{{"verdict", nameOf(fault.verdict)},
                     {"input", QString::fromStdString(fault.failed.input)},
                     {"expected", QString::fromStdString(hidesAnswer ? "" : fault.failed.expected)},
                     {"actual", QString::fromStdString(fault.actual)}};
    addUnlessEmpty(json, "mistake", fault.mistake.text());
    addUnlessEmpty(json, "note", fault.details());
    return json;
}

// The gravest fault's fields stand at the top too.
QJsonObject jsonOf(const Report& report, bool reveal) {
    QJsonArray faults;
    for (const Fault& fault : report.faults)
        faults.append(jsonOf(fault, report.hidesAnswer && !reveal));
    QJsonObject json = faults.at(0).toObject();
    json["verdict"] = nameOf(report.verdict);
    json["cases"] = report.cases;
    json["passed"] = report.passed;
    json["total"] = report.total;
    json["faults"] = faults;
    if (const auto mark = report.mark(); mark && !report.name.isEmpty())
        json["mark"] = *mark;
    if (report.stopped)
        json["interrupted"] = true;
    addUnlessEmpty(json, "file", report.name.toStdString());
    const std::string details = report.faults.empty() ? "" : report.faults.front().details();
    addUnlessEmpty(json, "note", core::trimmed(core::textOf(report.notes) + '\n' + details));
    return json;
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

std::string forPeople(const Fault& fault, bool hidesAnswer) {
    std::string text;
    if (!fault.mistake.empty())
        text = "\nThe output matches a known mistake: " + fault.mistake.text() + ".\n";
    if (!hidesAnswer) {
        text += block(fault.failed.file.isEmpty() ? "Input" : fault.failed.file.toStdString(),
                      fault.failed.input) +
                block("Expected", fault.failed.expected);
    }
    text += block("Actual", fault.actual);
    return fault.details().empty() ? text : text + block("Note", fault.details());
}

std::string forPeople(const Report& report, bool reveal) {
    if (report.faults.empty())
        return fmt::format("{}: {} cases passed\n", nameOf(report.verdict), report.cases);
    const bool hidesAnswer = report.hidesAnswer && !reveal;
    std::string text = fmt::format("{} on case {}\n", nameOf(report.verdict), report.cases);
    if (report.total > 1)
        text += fmt::format("{} of {} cases passed\n", report.passed, report.total);
    for (int number = 1; const Fault& fault : report.faults) {
        if (report.faults.size() > 1)
            text += fmt::format("\n== Fault {} of {}: {}\n", number++, report.faults.size(),
                                nameOf(fault.verdict));
        text += forPeople(fault, hidesAnswer);
    }
    if (!report.notes.empty())
        text += '\n' + core::textOf(report.notes) + '\n';
    return hidesAnswer ? text + "\n--reveal shows the right answer.\n" : text;
}

} // namespace

void printReport(const Report& report, bool asJson, bool reveal) {
    if (asJson)
        return print(io::jsonLine(jsonOf(report, reveal)));
    if (report.faults.empty() && !report.notes.empty())
        complain(harmless(core::textOf(report.notes)));
    print(harmless(forPeople(report, reveal)));
}

void printClass(const std::vector<Report>& rows, bool asJson, bool reveal) {
    if (asJson) {
        for (const Report& row : rows)
            print(io::jsonLine(jsonOf(row, reveal)));
        return;
    }
    print(judge::csvOf(rows));
    for (const Report& row : rows) {
        if (row.verdict == Verdict::Skipped)
            complain(harmless(row.name.toStdString() + ": " + core::textOf(row.notes)));
    }
    const std::vector<MistakeCount> common = commonMistakes(rows);
    if (!common.empty())
        complain("The commonest mistakes, with the number of programs:");
    for (const auto& [kind, programs] : common)
        complain(harmless(fmt::format("{:5}  {}", programs, kind.text())));
}

} // namespace mohreh::cli
