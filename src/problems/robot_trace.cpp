#include "problems/robot_trace.h"

#include "problems/number_columns.h"
#include "problems/wall_answer.h"
#include "problems/wall_mistakes.h"
#include "problems/worked_walls.h"

#include <QRegularExpression>

#include <cmath>

namespace mohreh::problems {
namespace {

using core::Message;

// In the order in which one follows from another within a step.
enum class Quantity { Counter, Chosen, Row, Column, Colour, Size, Left, Term, Sum };

// A column is taken for a quantity only if chance would fit that once in a million times.
constexpr double leastBits = 20;
constexpr double mostBitsOfValue = 8;
constexpr int stepsOfMistakenRobots = 60;
constexpr int stepsThatConfirm = 20;

// One way to print a quantity, by the step. The start is step 0, where a move has no value.
struct Series {
    Quantity quantity;
    std::vector<std::int64_t> values = {};

    bool isOfMove() const { return quantity > Quantity::Counter && quantity < Quantity::Left; }
};

std::vector<Series> seriesOf(const wall::RobotTask& task, const std::vector<RobotMove>& moves,
                             std::int64_t delta) {
    using enum Quantity;
    std::vector<Series> all;
    for (std::size_t step = 0; const RobotMove& move : moves) {
        const auto values =
            std::to_array<std::pair<Quantity, std::int64_t>>({{Counter, step},
                                                              {Counter, task.randArgument(step)},
                                                              {Chosen, move.number},
                                                              {Chosen, move.number + 1},
                                                              {Row, move.cell.row},
                                                              {Row, move.cell.row + 1},
                                                              {Column, move.cell.column},
                                                              {Column, move.cell.column + 1},
                                                              {Colour, move.colour},
                                                              {Size, move.removed},
                                                              {Left, move.left},
                                                              {Sum, move.sum},
                                                              {Sum, move.sum % delta},
                                                              {Term, move.term},
                                                              {Term, move.term % delta}});
        for (std::size_t index = 0; const auto& [quantity, value] : values) {
            if (step == 0)
                all.push_back({quantity});
            all[index++].values.push_back(value);
        }
        ++step;
    }
    return all;
}

// What a column is taken for. A program may print before its move or after it, hence the shift.
struct Reading {
    std::size_t series = 0;
    int shift = 0;
    std::size_t agreeing = 0; // of its first values
    bool isByLabel = false;
};

// The first line may be a heading, such as the input, or may stand for the start.
bool hasNoValue(const Series& series, std::int64_t step) {
    return step < 0 || (step == 0 && series.isOfMove());
}

// It stops at the first value that differs, or that is of no step of the game.
std::size_t countAgreeing(const NumberColumn& column, const Series& series, int shift) {
    std::size_t count = 0;
    for (; count < column.values.size(); ++count) {
        const std::int64_t step = column.steps[count] + shift;
        if (!hasNoValue(series, step) &&
            (step >= std::ssize(series.values) || series.values[step] != column.values[count]))
            break;
    }
    return count;
}

bool isBeyondChance(const NumberColumn& column, const Series& series, int shift,
                    std::size_t agreeing) {
    double bits = 0;
    for (std::size_t index = 0; index < agreeing && bits < leastBits; ++index) {
        if (hasNoValue(series, column.steps[index] + shift))
            continue;
        const auto times =
            static_cast<double>(std::ranges::count(series.values, column.values[index]));
        bits +=
            std::min(mostBitsOfValue, std::log2(static_cast<double>(series.values.size()) / times));
    }
    return bits >= leastBits;
}

bool suitsLabel(Quantity quantity, const QString& label) {
    static const std::map<Quantity, QRegularExpression> words{
        {Quantity::Chosen, QRegularExpression("pick|chosen|choose|brick$|آجر$")},
        {Quantity::Size, QRegularExpression("size|component|اندازه")},
        {Quantity::Left, QRegularExpression("left|remain|باقی")},
        {Quantity::Term, QRegularExpression("status|points|score|وضعیت|امتیاز")},
        {Quantity::Sum, QRegularExpression("sum|total|score|مجموع|امتیاز")}};
    return words.contains(quantity) && label.contains(words.at(quantity));
}

// As remainders are, beside the sums that they are taken of.
bool isFarBelow(const NumberColumn& column, const Series& series) {
    constexpr std::int64_t factor = 1000;
    return std::ranges::max(column.values) < series.values.at(1) / factor;
}

// `robots` has the series of the right one first. A column that goes wrong at once still fits the
// robot of a known mistake, or else has only its label to go by.
std::optional<Reading> readingOf(const NumberColumn& column,
                                 const std::vector<std::vector<Series>>& robots) {
    std::optional<Reading> byValues;
    std::optional<Reading> byLabel;
    const auto keepBetter = [](std::optional<Reading>& best, const Reading& reading) {
        if (!best || reading.agreeing > best->agreeing)
            best = reading;
    };
    const auto shifts = column.steps.front() == 0 ? std::vector{1, 0, -1} : std::vector{0, -1};
    for (const std::vector<Series>& robot : robots) {
        for (std::size_t index = 0; index < robot.size(); ++index) {
            for (const int shift : shifts) {
                const std::size_t agreeing = countAgreeing(column, robot[index], shift);
                // For as long as the robot takes single bricks, its score looks like a counter.
                const bool stopsCounting =
                    robot[index].quantity == Quantity::Counter &&
                    agreeing + 1 < std::min(column.values.size(), robots[0][0].values.size() - 1);
                if (!stopsCounting && isBeyondChance(column, robot[index], shift, agreeing))
                    keepBetter(byValues, {index, shift, agreeing});
                const bool startsWithNoMove =
                    hasNoValue(robot[index], column.steps.front() + shift);
                if (&robot == &robots.front() && !startsWithNoMove &&
                    suitsLabel(robot[index].quantity, column.label) &&
                    !isFarBelow(column, robot[index]))
                    keepBetter(byLabel, {index, shift, agreeing, true});
            }
        }
    }
    return byValues ? byValues : byLabel;
}

Message nameOf(Quantity quantity, bool isPartA) {
    const std::array names{core::tr("a count of the steps"),
                           core::tr("the chosen brick"),
                           core::tr("the brick's row"),
                           core::tr("the brick's column"),
                           core::tr("the brick's colour"),
                           core::tr("the component's size"),
                           core::tr("the number of bricks left"),
                           isPartA ? core::tr("the status") : core::tr("the move's points"),
                           isPartA ? core::tr("the sum") : core::tr("the score")};
    return names.at(static_cast<std::size_t>(quantity));
}

struct Difference {
    int step;
    Quantity quantity;
    std::int64_t right;
    std::int64_t printed;
    int column;
    std::size_t place; // in that column, from 1

    auto operator<=>(const Difference&) const = default;
};

struct Findings {
    std::vector<Message> readings = {};
    std::vector<Difference> differences = {};
    int lastAgreeing = 0;
    int lastRightChoice = 0;
    bool hasUnknownColumn = false;
};

void addColumn(Findings& findings, const NumberColumn& column, const Series& right, int shift) {
    const auto number = static_cast<int>(findings.readings.size());
    const std::size_t agreeing = countAgreeing(column, right, shift);
    const auto stepOf = [&](std::size_t index) {
        return static_cast<int>(column.steps[index] + shift);
    };
    if (agreeing > 0)
        findings.lastAgreeing = std::max(findings.lastAgreeing, stepOf(agreeing - 1));
    if (agreeing > 0 && right.quantity == Quantity::Chosen)
        findings.lastRightChoice = stepOf(agreeing - 1);
    if (agreeing + (column.mayEndWithAnswer ? 1 : 0) < column.values.size() &&
        stepOf(agreeing) < std::ssize(right.values))
        findings.differences.push_back({stepOf(agreeing), right.quantity,
                                        right.values[stepOf(agreeing)], column.values[agreeing],
                                        number, agreeing + 1});
}

Findings findingsIn(const std::vector<NumberColumn>& columns,
                    const std::vector<std::vector<Series>>& robots, bool isPartA) {
    Findings findings;
    for (int number = 1; const NumberColumn& column : columns) {
        const std::optional<Reading> reading = readingOf(column, robots);
        const Series* right = reading ? &robots.front()[reading->series] : nullptr;
        Message name =
            right != nullptr ? nameOf(right->quantity, isPartA) : core::tr("not recognised");
        if (reading && reading->isByLabel)
            name = {core::tr("{0}, by its label alone"), name};
        findings.readings.emplace_back(core::tr("Column {0}: {1}."), number++, name);
        findings.hasUnknownColumn = findings.hasUnknownColumn || !reading;
        if (right != nullptr && right->quantity != Quantity::Counter)
            addColumn(findings, column, *right, reading->shift);
    }
    // Each choice follows from the bricks that are left, so such a column was something else.
    std::erase_if(findings.differences, [&](const Difference& difference) {
        return difference.quantity == Quantity::Left &&
               findings.lastRightChoice > difference.step + stepsThatConfirm;
    });
    return findings;
}

Comparison explain(const Difference& difference, const wall::RobotTask& task, int steps) {
    const int step = std::max(1, difference.step);
    Comparison comparison = explainRobotStep(task, step);
    comparison.step = step;
    comparison.title = difference.step == 0
                           ? core::tr("Its numbers differ before the first step")
                           : Message(core::tr("Its numbers first differ at step {0}"), step);
    const Message name = nameOf(difference.quantity, task.part == wall::RobotTask::Part::A);
    const bool isSecret = difference.quantity == Quantity::Sum && 2 * step > steps;
    comparison.explanation.insert(
        comparison.explanation.begin(),
        {core::tr("That is value {0} of column {1}, which this step gives."), difference.place,
         difference.column});
    comparison.explanation.insert(
        comparison.explanation.begin(),
        isSecret ? Message(core::tr("For {0} the program has {1}. The right value is kept back, "
                                    "since it is near the answer."),
                           name, difference.printed)
                 : Message(core::tr("For {0} the program has {1}, and the right value is {2}."),
                           name, difference.printed, difference.right));
    return comparison;
}

Comparison describeAgreement(const Findings& findings, int steps) {
    const int lastAgreeing = findings.lastAgreeing;
    const Message advice = core::tr("What is not recognised may be wrong from the first step. "
                                    "Label it, as in \"pick 7 size 1 left 99 score 1\".");
    if (lastAgreeing == 0)
        return {.title = core::tr("None of these numbers is recognised"), .explanation = {advice}};
    if (findings.hasUnknownColumn)
        return {
            .title =
                {core::tr(
                     "Some columns are right as far as step {0}, and others are not recognised"),
                 lastAgreeing},
            .explanation = {advice}};
    if (lastAgreeing < steps)
        return {.title = {core::tr("Its numbers are right as far as step {0}"), lastAgreeing},
                .explanation = {core::tr("Print more steps, or more numbers for each.")}};
    return {
        .title = core::tr("Its numbers are right to the last step"),
        .explanation = {core::tr(
            "Any fault is in something that it has not printed, or comes after the last step.")}};
}

} // namespace

std::optional<Comparison> compareTrace(std::string_view text, const Task& task) {
    const std::vector<NumberColumn> columns = columnsIn(text);
    const wall::ContestPart part = partOf(task.problem);
    if (columns.empty() || part == wall::ContestPart::C)
        return std::nullopt;
    const wall::RobotTask robot = task.wall.robot(part);
    const auto delta = static_cast<std::int64_t>(
        std::min<std::uint64_t>(task.wall.delta, std::numeric_limits<std::int64_t>::max()));
    const std::vector<RobotMove> moves = robotMoves(robot, 0, robot.size * robot.size);
    std::vector<std::vector<Series>> robots{seriesOf(robot, moves, delta)};
    for (const KnownMistake& mistake : wallMistakes(part))
        robots.push_back(
            seriesOf(robot, robotMoves(robot, mistake.bit, stepsOfMistakenRobots), delta));
    const Findings findings = findingsIn(columns, robots, part == wall::ContestPart::A);
    const int steps = static_cast<int>(moves.size()) - 1;
    Comparison comparison = findings.differences.empty()
                                ? describeAgreement(findings, steps)
                                : explain(std::ranges::min(findings.differences), robot, steps);
    std::ranges::copy(findings.readings, std::back_inserter(comparison.explanation));
    return comparison;
}

} // namespace mohreh::problems
