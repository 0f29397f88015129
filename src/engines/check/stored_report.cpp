#include "engines/check/stored_report.h"

#include "wall/wall.h"

#include <QRegularExpression>

namespace mohreh::engines {

using namespace judge;
using core::Message;

namespace {

constexpr int most = std::numeric_limits<int>::max();

// 0 if it was not stored.
int countIn(JsonValue stored) {
    return stored->is_null() ? 0 : numberIn(stored, 0, most);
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

} // namespace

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

Fault caseAndMistakeIn(JsonValue stored) {
    return {choiceIn<Verdict>(stored["verdict"], verdictNames),
            {textIn(stored["input"]), textIn(stored["expected"]), stored["file"].text()},
            textIn(stored["actual"]),
            messageIn(stored["mistake"])};
}

Report reportIn(JsonValue stored) {
    Report report{stored["file"].text(),
                  choiceIn<Verdict>(stored["verdict"], verdictNames),
                  numberIn(stored["cases"], 0, most),
                  numberIn(stored["passed"], 0, most),
                  numberIn(stored["total"], 0, most),
                  stored["interrupted"].flag()};
    for (const JsonValue fault : stored["faults"].items()) {
        report.faults.push_back(faultIn(fault));
        // A release has stored it for the report as a whole.
        report.faults.back().hidesAnswer = fault["hidden"].flag(stored["hidden"].flag());
    }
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

} // namespace mohreh::engines
