#include "judge/report_json.h"

#include "core/text.h"

namespace mohreh::judge {
namespace {

QString text(std::string_view bytes) {
    return QString::fromUtf8(bytes);
}

QJsonValue numberOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

// A script finds only the keys that apply.
void addIf(bool applies, QJsonObject& json, const char* key, const QJsonValue& value) {
    if (applies)
        json[key] = value;
}

QJsonValue storedForm(const core::Message& message) {
    if (!message.isPattern || message.empty())
        return text(message.english);
    QJsonArray parts{text(message.english)};
    for (const core::Message& value : message.values)
        parts.append(storedForm(value));
    return parts;
}

QJsonObject storedForm(const Diagram& diagram) {
    QJsonArray cells;
    for (const int cell : diagram.cells)
        cells.append(cell);
    return {{"width", diagram.width},
            {"cells", cells},
            {"marked", diagram.marked},
            {"caption", storedForm(diagram.caption)}};
}

QJsonObject storedForm(const Comparison& comparison) {
    return {{"game", comparison.game},
            {"title", storedForm(comparison.title)},
            {"expected", storedForm(comparison.expected)},
            {"actual", storedForm(comparison.actual)},
            {"rightSteps", comparison.rightSteps},
            {"left", static_cast<qint64>(comparison.left)},
            {"top", static_cast<qint64>(comparison.top)}};
}

QJsonObject jsonOf(const Fault& fault, JsonFor use, bool hidesAnswer) {
    QJsonObject json{{"verdict", nameOf(fault.verdict)},
                     {"input", text(fault.failed.input)},
                     {"expected", hidesAnswer ? QString() : text(fault.failed.expected)},
                     {"actual", text(fault.actual)}};
    if (use != JsonFor::Storage) {
        addIf(!fault.mistake.empty(), json, "mistake", text(fault.mistake.text()));
        addIf(!fault.details().empty(), json, "note", text(fault.details()));
        return json;
    }
    json["file"] = fault.failed.file;
    json["mistake"] = storedForm(fault.mistake);
    json["kind"] = storedForm(fault.kind);
    json["notes"] = judge::storedForm(fault.notes);
    json["errors"] = text(fault.errors);
    json["comparison"] = storedForm(fault.comparison);
    return json;
}

} // namespace

QJsonArray storedForm(const std::vector<core::Message>& messages) {
    QJsonArray stored;
    for (const core::Message& message : messages)
        stored.append(storedForm(message));
    return stored;
}

QJsonObject jsonOf(const Report& report, JsonFor use) {
    QJsonArray faults;
    for (const Fault& fault : report.faults)
        faults.append(jsonOf(fault, use, report.hidesAnswer && use == JsonFor::Scripts));
    QJsonArray subtasks;
    for (const auto& [name, points, fullPoints] : report.subtasks)
        subtasks.append(
            QJsonObject{{"name", name}, {"score", numberOrNull(points)}, {"full", fullPoints}});
    // For scripts, the gravest fault's fields stand at the top too.
    QJsonObject json = use == JsonFor::Storage ? QJsonObject() : faults.at(0).toObject();
    json["verdict"] = nameOf(report.verdict);
    json["cases"] = report.cases;
    json["passed"] = report.passed;
    json["total"] = report.total;
    json["faults"] = faults;
    addIf(!report.name.isEmpty(), json, "file", report.name);
    const bool lacksMark = report.stopped || report.verdict == Verdict::CheckerError;
    addIf(report.mark || lacksMark, json, "mark", numberOrNull(report.mark));
    addIf(report.score.has_value(), json, "score", numberOrNull(report.score));
    addIf(!subtasks.isEmpty(), json, "subtasks", subtasks);
    addIf(report.firstFailure > 0, json, "first_failure", report.firstFailure);
    addIf(report.stopped, json, "interrupted", true);
    addIf(report.wasUnconfined, json, "confined", false);
    if (use == JsonFor::Storage) {
        json["hidden"] = report.hidesAnswer;
        json["notes"] = storedForm(report.notes);
        return json;
    }
    const std::string details = report.faults.empty() ? "" : report.faults.front().details();
    const std::string note(core::trimmed(core::textOf(report.notes) + '\n' + details));
    addIf(!note.empty(), json, "note", text(note));
    return json;
}

} // namespace mohreh::judge
