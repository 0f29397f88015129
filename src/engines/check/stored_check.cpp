#include "engines/check/stored_check.h"

#include "engines/wall/stored_rand.h"
#include "judge/report_json.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

using namespace problems;
using core::Message;

constexpr int most = std::numeric_limits<int>::max();

QString text(std::string_view bytes) {
    return QString::fromUtf8(bytes);
}

Message messageIn(const QJsonValue& stored) {
    if (!stored.isArray())
        return textIn(stored).empty() ? Message() : Message::untranslated(textIn(stored));
    Message message;
    const QJsonArray parts = stored.toArray();
    message.english = textIn(parts.at(0));
    QString rest = text(message.english);
    for (qsizetype index = 1; index < parts.size(); ++index) {
        message.values.push_back(messageIn(parts[index]));
        const QString place = QString("{%1}").arg(index - 1);
        requireSound(rest.count(place) == 1);
        rest.replace(place, " ");
    }
    requireSound(!rest.contains('{') && !rest.contains('}') && !rest.contains(QChar(0)) &&
                 !message.empty());
    return message;
}

std::vector<Message> messagesIn(const QJsonValue& stored) {
    std::vector<Message> messages;
    for (const QJsonValue message : stored.toArray())
        messages.push_back(messageIn(message));
    return messages;
}

Diagram diagramIn(const QJsonValue& stored) {
    Diagram diagram{numberIn(stored["width"], 0, wall::maxSide)};
    for (const QJsonValue cell : stored["cells"].toArray())
        diagram.cells.push_back(numberIn(cell, Diagram::empty, most));
    requireSound(diagram.width * diagram.height() == std::ssize(diagram.cells));
    diagram.marked = numberIn(stored["marked"], -1, static_cast<int>(diagram.cells.size()) - 1);
    diagram.caption = messageIn(stored["caption"]);
    return diagram;
}

Comparison comparisonIn(const QJsonValue& stored) {
    requireSound(
        QStringList{"none", "othello", "chess", "wall"}.contains(stored["game"].toString()));
    return {stored["game"].toString(),
            messageIn(stored["title"]),
            diagramIn(stored["expected"]),
            diagramIn(stored["actual"]),
            numberIn(stored["rightSteps"], 0, most),
            stored["left"].toInteger(),
            stored["top"].toInteger()};
}

// The fields that a fault has in both forms.
Fault caseAndMistakeIn(const QJsonValue& stored) {
    return {choiceIn<Verdict>(stored["verdict"], verdictNames),
            {textIn(stored["input"]), textIn(stored["expected"]), stored["file"].toString()},
            textIn(stored["actual"]),
            messageIn(stored["mistake"])};
}

Fault faultIn(const QJsonValue& stored) {
    Fault fault = caseAndMistakeIn(stored);
    fault.kind = messageIn(stored["kind"]);
    fault.notes = messagesIn(stored["notes"]);
    fault.errors = textIn(stored["errors"]);
    fault.comparison = comparisonIn(stored["comparison"]);
    return fault;
}

std::optional<double> numberOrNoneIn(const QJsonValue& stored) {
    return stored.isDouble() ? std::optional(stored.toDouble()) : std::nullopt;
}

Report reportIn(const QJsonValue& stored) {
    Report report{
        stored["file"].toString(),          choiceIn<Verdict>(stored["verdict"], verdictNames),
        numberIn(stored["cases"], 0, most), numberIn(stored["passed"], 0, most),
        numberIn(stored["total"], 0, most), stored["interrupted"].toBool(),
        stored["hidden"].toBool()};
    for (const QJsonValue fault : stored["faults"].toArray())
        report.faults.push_back(faultIn(fault));
    report.notes = messagesIn(stored["notes"]);
    report.firstFailure = stored["first_failure"].toInt();
    report.mark = numberOrNoneIn(stored["mark"]);
    report.score = numberOrNoneIn(stored["score"]);
    for (const QJsonValue subtask : stored["subtasks"].toArray())
        report.subtasks.push_back({subtask["name"].toString(), numberOrNoneIn(subtask["score"]),
                                   subtask["full"].toDouble()});
    report.wasUnconfined = !stored["confined"].toBool(true);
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

Report reportInSecondForm(const QJsonValue& stored) {
    Report report = reportIn(stored);
    report.name = stored["name"].toString();
    report.stopped = stored["stopped"].toBool();
    return report;
}

// The first form has one fault at most, in the language of its day, and no total of cases.
Report reportInFirstForm(const QJsonValue& row) {
    Report report{row["name"].toString()};
    const QJsonValue stored = row["report"];
    if (!stored.isObject()) {
        const bool isSkipped = row["skipped"].isString();
        report.verdict = isSkipped ? Verdict::Skipped : Verdict::CompileError;
        report.notes = {messageIn(row[isSkipped ? "skipped" : "compiler"])};
        return report;
    }
    Fault fault = caseAndMistakeIn(stored);
    report.verdict = fault.verdict;
    report.cases = numberIn(stored["cases"], 0, most);
    report.stopped = stored["stopped"].toBool();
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

QJsonObject storedForm(const CheckResults& results) {
    QJsonArray rows;
    for (const Report& row : results.rows)
        rows.append(jsonOf(row, JsonFor::Storage));
    return {{"problem", problemNames.at(static_cast<std::size_t>(results.problem))},
            {"rand", storedForm(results.rand)},
            {"delta", static_cast<qint64>(results.delta)},
            {"rows", rows},
            {"notes", judge::storedForm(results.notes)},
            {"folder", results.isClass},
            {"interrupted", results.interrupted}};
}

CheckResults checkResultsIn(const QJsonObject& state) {
    CheckResults results{.problem = choiceIn<ProblemKind>(state["problem"], problemNames),
                         .rand = randIn(state["rand"]),
                         .notes = messagesIn(state["notes"]),
                         .isClass = state["folder"].toBool(),
                         .interrupted = state["interrupted"].toBool(),
                         .delta = deltaIn(state["delta"])};
    for (const QJsonValue row : state["rows"].toArray()) {
        if (!row["verdict"].isString())
            results.rows.push_back(withCountAndMark(reportInFirstForm(row)));
        else if (row["stopped"].isBool())
            results.rows.push_back(withCountAndMark(reportInSecondForm(row)));
        else
            results.rows.push_back(reportIn(row));
    }
    return results;
}

} // namespace mohreh::engines
