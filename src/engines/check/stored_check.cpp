#include "engines/check/stored_check.h"

#include "engines/wall/stored_rand.h"
#include "judge/report_json.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

using namespace problems;
using core::Message;

constexpr int most = std::numeric_limits<int>::max();

// 0 if it was not stored.
int countIn(JsonValue stored) {
    return stored->is_null() ? 0 : numberIn(stored, 0, most);
}

Message messageIn(JsonValue stored) {
    if (!stored->is_array())
        return textIn(stored).empty() ? Message() : Message::untranslated(textIn(stored));
    Message message;
    const auto parts = stored.items();
    message.english = textIn(stored[0]);
    QString rest = QString::fromStdString(message.english);
    for (std::size_t index = 1; index < parts.size(); ++index) {
        message.values.push_back(messageIn(parts[index]));
        const QString place = QString("{%1}").arg(index - 1);
        requireSound(rest.count(place) == 1);
        rest.replace(place, " ");
    }
    requireSound(!rest.contains('{') && !rest.contains('}') && !rest.contains(QChar(0)) &&
                 !message.empty());
    return message;
}

std::vector<Message> messagesIn(JsonValue stored) {
    std::vector<Message> messages;
    for (const JsonValue message : stored.items())
        messages.push_back(messageIn(message));
    return messages;
}

Diagram diagramIn(JsonValue stored) {
    Diagram diagram{numberIn(stored["width"], 0, wall::maxSide)};
    for (const JsonValue cell : stored["cells"].items())
        diagram.cells.push_back(numberIn(cell, Diagram::empty, most));
    requireSound(diagram.width * diagram.height() == std::ssize(diagram.cells));
    diagram.marked = numberIn(stored["marked"], -1, static_cast<int>(diagram.cells.size()) - 1);
    diagram.caption = messageIn(stored["caption"]);
    for (const JsonValue cell : stored["outlined"].items())
        diagram.outlined.push_back(countIn(cell));
    return diagram;
}

Comparison comparisonIn(JsonValue stored) {
    requireSound(QStringList{"none", "othello", "chess", "wall"}.contains(stored["game"].text()));
    return {stored["game"].text(),
            messageIn(stored["title"]),
            diagramIn(stored["expected"]),
            diagramIn(stored["actual"]),
            numberIn(stored["rightSteps"], 0, most),
            stored["left"].integer(),
            stored["top"].integer(),
            countIn(stored["step"]),
            stored["before"]->is_null() ? Diagram() : diagramIn(stored["before"]),
            messagesIn(stored["explanation"])};
}

// The fields that a fault has in both forms.
Fault caseAndMistakeIn(JsonValue stored) {
    return {choiceIn<Verdict>(stored["verdict"], verdictNames),
            {textIn(stored["input"]), textIn(stored["expected"]), stored["file"].text()},
            textIn(stored["actual"]),
            messageIn(stored["mistake"])};
}

Fault faultIn(JsonValue stored) {
    Fault fault = caseAndMistakeIn(stored);
    fault.kind = messageIn(stored["kind"]);
    fault.notes = messagesIn(stored["notes"]);
    fault.errors = textIn(stored["errors"]);
    fault.comparison = comparisonIn(stored["comparison"]);
    fault.line = countIn(stored["line"]);
    return fault;
}

std::optional<double> numberOrNoneIn(JsonValue stored) {
    return stored->is_number() ? std::optional(stored.number()) : std::nullopt;
}

Report reportIn(JsonValue stored) {
    Report report{stored["file"].text(),
                  choiceIn<Verdict>(stored["verdict"], verdictNames),
                  numberIn(stored["cases"], 0, most),
                  numberIn(stored["passed"], 0, most),
                  numberIn(stored["total"], 0, most),
                  stored["interrupted"].flag(),
                  stored["hidden"].flag()};
    for (const JsonValue fault : stored["faults"].items())
        report.faults.push_back(faultIn(fault));
    report.notes = messagesIn(stored["notes"]);
    report.firstFailure = static_cast<int>(stored["first_failure"].integer());
    report.mark = numberOrNoneIn(stored["mark"]);
    report.score = numberOrNoneIn(stored["score"]);
    for (const JsonValue subtask : stored["subtasks"].items())
        report.subtasks.push_back(
            {subtask["name"].text(), numberOrNoneIn(subtask["score"]), subtask["full"].number()});
    report.wasUnconfined = !stored["confined"].flag(true);
    for (const JsonValue result : stored["results"].items())
        report.results.push_back({countIn(result[0]), result[1].text(),
                                  choiceIn<Verdict>(result[2], verdictNames), countIn(result[3]),
                                  countIn(result[4])});
    report.source = stored["source"].text().toStdString();
    report.compilersLine = countIn(stored["line"]);
    return report;
}

// Both earlier forms counted the cases only as far as the first failure, and stored no mark.
Report withCountAndMark(Report report) {
    if (!report.faults.empty()) {
        report.firstFailure = report.cases;
        report.cases = report.stopped
                           ? std::max(report.cases, std::min(report.passed, most - 1) + 1)
                           : std::max(report.cases, report.total);
    }
    if (report.verdict == Verdict::CompileError)
        report.mark = 0;
    else if (!report.stopped && report.total > 0)
        report.mark = std::floor(100.0 * report.passed / report.total);
    return report;
}

Report reportInSecondForm(JsonValue stored) {
    Report report = reportIn(stored);
    report.name = stored["name"].text();
    report.stopped = stored["stopped"].flag();
    return report;
}

// The first form has one fault at most, in the language of its day, and no total of cases.
Report reportInFirstForm(JsonValue row) {
    Report report{row["name"].text()};
    const JsonValue stored = row["report"];
    if (!stored->is_object()) {
        const bool isSkipped = row["skipped"]->is_string();
        report.verdict = isSkipped ? Verdict::Skipped : Verdict::CompileError;
        report.notes = {messageIn(row[isSkipped ? "skipped" : "compiler"])};
        return report;
    }
    Fault fault = caseAndMistakeIn(stored);
    report.verdict = fault.verdict;
    report.cases = numberIn(stored["cases"], 0, most);
    report.stopped = stored["stopped"].flag();
    if (fault.verdict != Verdict::Accepted) {
        fault.kind = fault.mistake;
        fault.errors = textIn(stored["note"]);
        fault.comparison.rightSteps = numberIn(stored["rightSteps"], 0, most);
        report.faults = {fault};
        return report;
    }
    report.verdict = report.stopped ? Verdict::Interrupted : Verdict::Accepted;
    report.passed = report.total = report.cases;
    if (!textIn(stored["note"]).empty())
        report.notes = {messageIn(stored["note"])};
    return report;
}

} // namespace

Json storedForm(const CheckResults& results) {
    Json rows = Json::array();
    for (const Report& row : results.rows)
        rows.push_back(jsonOf(row, JsonFor::Storage));
    return {{"problem", problemNames.at(static_cast<std::size_t>(results.problem))},
            {"rand", storedForm(results.rand)},
            {"delta", results.delta},
            {"rows", rows},
            {"notes", judge::storedForm(results.notes)},
            {"folder", results.isClass},
            {"interrupted", results.interrupted}};
}

CheckResults checkResultsIn(JsonValue state) {
    CheckResults results{.problem = choiceIn<ProblemKind>(state["problem"], problemNames),
                         .rand = randIn(state["rand"]),
                         .notes = messagesIn(state["notes"]),
                         .isClass = state["folder"].flag(),
                         .interrupted = state["interrupted"].flag(),
                         .delta = deltaIn(state["delta"])};
    for (const JsonValue row : state["rows"].items()) {
        if (!row["verdict"]->is_string())
            results.rows.push_back(withCountAndMark(reportInFirstForm(row)));
        else if (row["stopped"]->is_boolean())
            results.rows.push_back(withCountAndMark(reportInSecondForm(row)));
        else
            results.rows.push_back(reportIn(row));
    }
    return results;
}

} // namespace mohreh::engines
