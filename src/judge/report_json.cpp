#include "judge/report_json.h"

#include "core/text.h"

namespace mohreh::judge {
namespace {

using io::Json;

Json numberOrNull(std::optional<double> number) {
    return number ? Json(*number) : Json();
}

// A script finds only the keys that apply.
void addIf(bool applies, Json& json, const char* key, const Json& value) {
    if (applies)
        json[key] = value;
}

Json storedForm(const core::Message& message) {
    if (!message.isPattern || message.empty())
        return message.english;
    Json parts = Json::array({message.english});
    for (const core::Message& value : message.values)
        parts.push_back(storedForm(value));
    return parts;
}

Json storedForm(const Diagram& diagram) {
    return {{"width", diagram.width},
            {"cells", diagram.cells},
            {"marked", diagram.marked},
            {"outlined", diagram.outlined},
            {"caption", storedForm(diagram.caption)}};
}

Json storedForm(const Comparison& comparison) {
    return {{"game", comparison.game},
            {"title", storedForm(comparison.title)},
            {"expected", storedForm(comparison.expected)},
            {"actual", storedForm(comparison.actual)},
            {"rightSteps", comparison.rightSteps},
            {"left", comparison.left},
            {"top", comparison.top},
            {"step", comparison.step},
            {"before", storedForm(comparison.before)},
            {"explanation", judge::storedForm(comparison.explanation)}};
}

Json storedForm(const std::vector<CaseResult>& results) {
    Json stored = Json::array();
    for (const auto& [number, file, verdict, milliseconds, kilobytes] : results)
        stored.push_back({number, file, nameOf(verdict), milliseconds, kilobytes});
    return stored;
}

Json jsonOf(const Fault& fault, JsonFor use) {
    Json json{
        {"verdict", nameOf(fault.verdict)},
        {"input", fault.failed.input},
        {"expected", fault.hidesAnswer && use == JsonFor::Scripts ? "" : fault.failed.expected},
        {"actual", fault.actual}};
    if (use != JsonFor::Storage) {
        addIf(!fault.mistake.empty(), json, "mistake", fault.mistake.text());
        addIf(!fault.details().empty(), json, "note", fault.details());
        const Comparison& where = fault.comparison;
        addIf(where.step > 0, json, "step", where.step);
        addIf(!where.explanation.empty(), json, "explanation", core::textOf(where.explanation));
        return json;
    }
    json["file"] = fault.failed.file;
    json["mistake"] = storedForm(fault.mistake);
    json["kind"] = storedForm(fault.kind);
    json["notes"] = judge::storedForm(fault.notes);
    json["errors"] = fault.errors;
    json["line"] = fault.line;
    json["hidden"] = fault.hidesAnswer;
    json["comparison"] = storedForm(fault.comparison);
    return json;
}

} // namespace

Json storedForm(const std::vector<core::Message>& messages) {
    Json stored = Json::array();
    for (const core::Message& message : messages)
        stored.push_back(storedForm(message));
    return stored;
}

Json jsonOf(const Report& report, JsonFor use) {
    Json faults = Json::array();
    for (const Fault& fault : report.faults)
        faults.push_back(jsonOf(fault, use));
    Json subtasks = Json::array();
    for (const auto& [name, points, fullPoints] : report.subtasks)
        subtasks.push_back({{"name", name}, {"score", numberOrNull(points)}, {"full", fullPoints}});
    // For scripts, the gravest fault's fields stand at the top too.
    Json json = use == JsonFor::Storage || faults.empty() ? Json::object() : faults.front();
    json["verdict"] = nameOf(report.verdict);
    json["cases"] = report.cases;
    json["passed"] = report.passed;
    json["total"] = report.total;
    json["faults"] = faults;
    addIf(!report.name.isEmpty(), json, "file", report.name);
    const bool lacksMark = report.stopped || report.verdict == Verdict::CheckerError;
    addIf(report.mark || lacksMark, json, "mark", numberOrNull(report.mark));
    addIf(report.score.has_value(), json, "score", numberOrNull(report.score));
    addIf(!subtasks.empty(), json, "subtasks", subtasks);
    addIf(report.firstFailure > 0, json, "first_failure", report.firstFailure);
    addIf(report.stopped, json, "interrupted", true);
    addIf(report.wasUnconfined, json, "confined", false);
    if (use == JsonFor::Storage) {
        json["notes"] = storedForm(report.notes);
        json["results"] = storedForm(report.results);
        json["source"] = report.source;
        json["line"] = report.compilersLine;
        return json;
    }
    const std::string details = report.faults.empty() ? "" : report.faults.front().details();
    const std::string note(core::trimmed(core::textOf(report.notes) + '\n' + details));
    addIf(!note.empty(), json, "note", note);
    return json;
}

} // namespace mohreh::judge
