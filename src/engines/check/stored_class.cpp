#include "engines/check/stored_class.h"

#include "engines/check/stored_report.h"
#include "judge/report_json.h"

namespace mohreh::engines {
namespace {

using namespace problems;

constexpr int most = std::numeric_limits<int>::max();

template <class Number>
Json numberOrNull(std::optional<Number> number) {
    return number ? Json(*number) : Json();
}

} // namespace

Json storedForm(const Task& task) {
    return {{"problem", problemNames.at(static_cast<std::size_t>(task.problem))},
            {"name", task.name},
            {"cases", task.cases},
            {"seed", task.seed},
            {"size", task.largest},
            {"seconds", numberOrNull(task.seconds)},
            {"megabytes", numberOrNull(task.megabytes)},
            {"tolerance", numberOrNull(task.tolerance)},
            {"pack", task.pack},
            {"checker", task.checker},
            {"style", task.checkerStyle
                          ? Json(checkerStyleNames.at(static_cast<std::size_t>(*task.checkerStyle)))
                          : Json()},
            {"reference", task.custom.reference},
            {"generator", task.custom.generator},
            {"variant", writeVariant(task.wall)}};
}

Task taskIn(JsonValue stored) {
    Task task;
    task.problem = choiceIn<ProblemKind>(stored["problem"], problemNames);
    task.name = stored["name"].text();
    task.cases = numberIn(stored["cases"], 1, most);
    task.seed = stored["seed"].integer();
    task.largest = numberIn(stored["size"], 0, most);
    if (stored["seconds"]->is_number())
        task.seconds = stored["seconds"].number();
    if (stored["megabytes"]->is_number())
        task.megabytes = numberIn(stored["megabytes"], 1, most);
    if (stored["tolerance"]->is_number())
        task.tolerance = stored["tolerance"].number();
    task.pack = stored["pack"].text();
    task.checker = stored["checker"].texts();
    if (stored["style"]->is_string())
        task.checkerStyle = choiceIn<CheckerStyle>(stored["style"], checkerStyleNames);
    task.custom = {stored["reference"].texts(), stored["generator"].texts()};
    task.wall = readVariant(textIn(stored["variant"]));
    return task;
}

Json storedForm(const ClassRow& row) {
    Json stored = jsonOf(row, JsonFor::Storage);
    stored.update({{"student", row.student},
                   {"attempt", row.isAttempt},
                   {"modified", row.modified},
                   {"batch", row.batch},
                   {"digest", row.digest},
                   {"likeness", row.likeness.digest},
                   {"names", row.likeness.names}});
    return stored;
}

ClassRow classRowIn(JsonValue stored) {
    return {reportIn(stored),
            stored["student"].text(),
            stored["attempt"].flag(),
            stored["modified"].integer(),
            stored["digest"].text(),
            {stored["likeness"].text(), stored["names"].texts()},
            {},
            numberIn(stored["batch"], 0, most - 1)};
}

} // namespace mohreh::engines
