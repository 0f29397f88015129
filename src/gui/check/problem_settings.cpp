#include "gui/check/problem_settings.h"

#include "core/input_error.h"
#include "io/json.h"

namespace mohreh::gui {
namespace {

using io::Json;
using io::JsonValue;

Json jsonIn(const QString& text) {
    try {
        return io::parseJson(text.toStdString());
    } catch (const core::InputError&) {
        return {};
    }
}

QString lineOf(const Json& json) {
    return QString::fromStdString(io::jsonLine(json)).trimmed();
}

Json jsonOf(const ProblemOptions& options) {
    return {{"pack", options.pack},
            {"seconds", options.seconds},
            {"megabytes", options.megabytes},
            {"decimals", options.decimals}};
}

ProblemOptions optionsOf(JsonValue stored) {
    return {stored["pack"].text(), stored["seconds"].number(),
            static_cast<int>(stored["megabytes"].integer()),
            static_cast<int>(stored["decimals"].integer())};
}

} // namespace

QString textOf(const OptionsByProblem& options) {
    Json json = Json::object();
    for (const QString& name : options.keys())
        json[name.toStdString()] = jsonOf(options[name]);
    return lineOf(json);
}

QString textOf(const OwnProblems& problems) {
    Json all = Json::array();
    for (const OwnProblem& problem : problems.all) {
        all.push_back({{"name", problem.name},
                       {"reference", problem.reference},
                       {"generator", problem.generator},
                       {"checker", problem.checker},
                       {"style", problem.checkerStyle},
                       {"size", problem.largest},
                       {"options", jsonOf(problem.options)}});
    }
    return lineOf({{"all", all}, {"chosen", problems.chosen}});
}

OptionsByProblem optionsIn(const QString& text) {
    const Json json = jsonIn(text);
    const JsonValue stored = json;
    OptionsByProblem options;
    for (const QString& name : stored.keys())
        options[name] = optionsOf(stored[name]);
    return options;
}

OwnProblems ownProblemsIn(const QString& text) {
    const Json json = jsonIn(text);
    const JsonValue stored = json;
    OwnProblems problems;
    for (const JsonValue problem : stored["all"].items()) {
        problems.all.append({problem["name"].text(), problem["reference"].text(),
                             problem["generator"].text(), problem["checker"].text(),
                             problem["style"].text(),
                             static_cast<int>(problem["size"].integer(OwnProblem().largest)),
                             optionsOf(problem["options"])});
    }
    problems.chosen =
        static_cast<int>(std::clamp<qint64>(stored["chosen"].integer(), 0, problems.all.size()));
    return problems;
}

problems::WallVariant variantIn(const QString& text) {
    try {
        return problems::readVariant(text.toStdString());
    } catch (const core::InputError&) {
        return {};
    }
}

} // namespace mohreh::gui
