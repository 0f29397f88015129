#include "judge/scoring.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mohreh::judge {
namespace {

using Rule = Scoring::Rule;

struct Result {
    double points = 0;
    bool isAccepted = false;

    bool operator==(const Result&) const = default;
};

constexpr Grade perfect{1, true};

double combined(const Scoring& group, const std::vector<double>& points) {
    if (points.empty())
        return 0;
    if (group.rule == Rule::Least)
        return std::ranges::min(points);
    if (group.rule == Rule::Most)
        return std::ranges::max(points);
    if (group.rule == Rule::Product)
        return std::accumulate(points.begin(), points.end(), group.points, std::multiplies());
    const double sum = std::accumulate(points.begin(), points.end(), 0.0);
    return group.rule == Rule::Mean ? sum / static_cast<double>(points.size()) : sum;
}

// With `assumed` for each case that has not been run.
Result resultOf(const Scoring& group, Grades grades, Grade assumed) {
    const auto gradeOf = [&](int test) {
        return test < std::ssize(grades) ? grades[test].value_or(assumed) : assumed;
    };
    if (!std::ranges::all_of(group.needs, [&](int test) { return gradeOf(test).isAccepted; }))
        return {};
    if (group.rule == Rule::Case) {
        const Grade grade = gradeOf(group.test);
        return {grade.isAccepted ? grade.share * group.points : group.pointsIfFailed,
                grade.isAccepted};
    }
    std::vector<double> points;
    std::size_t accepted = 0;
    for (const Scoring& part : group.parts) {
        const Result result = resultOf(part, grades, assumed);
        points.push_back(result.points);
        accepted += result.isAccepted ? 1 : 0;
        if (group.stopsAtFailure && !result.isAccepted)
            break;
    }
    return {combined(group, points),
            accepted == points.size() || group.accepted == Scoring::Accepted::Always ||
                (accepted > 0 && group.accepted == Scoring::Accepted::IfAnyIs)};
}

// Thirty thirtieths of 100 are not quite 100.
double tidied(double points) {
    return std::round(points * 1e9) / 1e9;
}

} // namespace

Scoring Scoring::ofCase(int test, double points) {
    return {.rule = Rule::Case, .test = test, .points = points};
}

Scoring Scoring::ofCases(Rule rule, const std::vector<int>& tests, double points, QString name) {
    Scoring group{rule, std::move(name)};
    for (const int test : tests)
        group.parts.push_back(ofCase(test, points));
    return group;
}

double Scoring::fullPoints() const {
    return tidied(resultOf(*this, {}, perfect).points);
}

std::optional<double> Scoring::settledPoints(Grades grades) const {
    const double least = resultOf(*this, grades, {}).points;
    return least == resultOf(*this, grades, perfect).points ? std::optional(tidied(least))
                                                            : std::nullopt;
}

std::vector<Subtask> Scoring::subtasks(Grades grades) const {
    std::vector<Subtask> inner;
    for (const Scoring& part : parts)
        std::ranges::move(part.subtasks(grades), std::back_inserter(inner));
    if (inner.empty() && !name.isEmpty())
        return {{name, settledPoints(grades), fullPoints()}};
    return inner;
}

void Scoring::markOpenCases(Grades grades, std::vector<bool>& isOpen) const {
    if (resultOf(*this, grades, {}) == resultOf(*this, grades, perfect))
        return;
    for (const int needed : needs)
        isOpen.at(needed) = true;
    if (rule == Rule::Case)
        isOpen.at(test) = true;
    for (const Scoring& part : parts)
        part.markOpenCases(grades, isOpen);
}

std::vector<int> Scoring::tests() const {
    std::vector<int> all;
    if (rule == Rule::Case)
        all.push_back(test);
    for (const Scoring& part : parts)
        std::ranges::copy(part.tests(), std::back_inserter(all));
    return all;
}

} // namespace mohreh::judge
