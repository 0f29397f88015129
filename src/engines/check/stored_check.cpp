#include "engines/check/stored_check.h"

#include "engines/check/stored_report.h"
#include "engines/wall/stored_rand.h"
#include "judge/report_json.h"

namespace mohreh::engines {
namespace {

using namespace problems;

constexpr int most = std::numeric_limits<int>::max();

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
