#include "engines/batch/stored_results.h"

#include "engines/workspace/fields.h"
#include "wall/generators.h"
#include "wall/wall_text.h"

namespace mohreh::engines {
namespace {

using Phase = JobStatus::Phase;

constexpr std::array phaseNames{"idle", "running", "done", "cancelled", "failed"};
constexpr qint64 huge = qint64{1} << 50; // above any score or count; their sums still fit

template <class Names, class Enumeration>
QString nameOf(Enumeration choice, const Names& names) {
    return names.at(static_cast<std::size_t>(choice));
}

Phase phaseIn(JsonValue value) {
    const auto phase = choiceIn<Phase>(value, phaseNames);
    return phase == Phase::Running ? Phase::Cancelled : phase;
}

Json storedForm(const wall::Solution& solution) {
    Json moves = Json::array();
    for (const auto [row, column] : solution.moves)
        moves.push_back({row, column});
    return {{"score", solution.score},
            {"bound", solution.bound},
            {"nodes", solution.nodes},
            {"seconds", solution.seconds},
            {"moves", moves}};
}

// The moves are played through the rules.
wall::Solution solutionIn(JsonValue stored, const std::function<wall::Wall()>& start,
                          wall::Rules rules) {
    wall::Solution solution{
        {numberIn(stored["score"], -huge, huge), numberIn(stored["bound"], -huge, huge),
         numberIn<std::uint64_t>(stored["nodes"], 0, huge), stored["seconds"].number()},
        {}};
    for (const JsonValue move : stored["moves"].items())
        solution.moves.push_back(
            {numberIn(move[0], 0, wall::maxSide), numberIn(move[1], 0, wall::maxSide)});
    requireSound(solution.moves.empty() ||
                 replay(start(), rules, solution.moves).played == solution.moves.size());
    return solution;
}

wall::Sum sumIn(JsonValue value) {
    wall::Sum sum = 0;
    for (const char digit : textIn(value)) {
        requireSound(digit >= '0' && digit <= '9');
        sum = sum * 10 + (digit - '0');
    }
    return sum;
}

} // namespace

Json storedForm(const wall::PartResult& result, const JobStatus& status) {
    const Phase phase = result.isFinal ? Phase::Done : status.phase;
    Json sums = Json::array();
    for (const auto [steps, sum] : result.sums)
        sums.push_back({steps, sum});
    Json course = Json::array();
    for (const wall::SearchStatus& then : result.course)
        course.push_back(storedForm({then, {}}));
    return {{"part", nameOf(result.task.part, contestPartNames)},
            {"size", result.task.size},
            {"colours", result.task.colours},
            {"sums", sums},
            {"course", course},
            {"phase", nameOf(phase, phaseNames)},
            {"seconds", status.seconds},
            {"exact", result.exact ? Json(wall::decimal(*result.exact)) : Json()},
            {"steps", result.steps},
            {"search", storedForm(result.search)},
            {"failure", status.error}};
}

wall::PartResult partResultIn(JsonValue state) {
    wall::PartResult result;
    wall::PartTask& task = result.task;
    task.part = choiceIn<wall::ContestPart>(state["part"], contestPartNames);
    task.size = numberIn(state["size"], 1,
                         task.part == wall::ContestPart::C ? wall::maxSide : wall::maxRobotSize);
    task.colours = numberIn<wall::Colour>(
        state["colours"], task.part == wall::ContestPart::A ? 0 : 1, ~wall::Colour{0});
    result.isFinal = phaseIn(state["phase"]) == Phase::Done;
    if (!state["exact"]->is_null())
        result.exact = sumIn(state["exact"]);
    result.steps = numberIn<std::uint64_t>(state["steps"], 0, huge);
    const auto start = [&] {
        return task.part == wall::ContestPart::C ? wall::formulaWall(task.size, task.colours)
                                                 : wall::Wall();
    };
    result.search = solutionIn(state["search"], start, wall::Rules::Olympiad);
    for (const JsonValue point : state["sums"].items())
        result.sums.push_back({point[0].number(), point[1].number()});
    for (const JsonValue then : state["course"].items())
        result.course.push_back(solutionIn(then, start, wall::Rules::Olympiad));
    return result;
}

JobStatus partStatusIn(JsonValue state) {
    return {.phase = phaseIn(state["phase"]),
            .seconds = state["seconds"].number(),
            .error = state["failure"].text()};
}

Json storedForm(const FolderRows& rows) {
    Json stored = Json::array();
    for (const Shared<FolderRow>& latest : rows) {
        const FolderRow& row = *latest;
        stored.push_back({{"name", row.name},
                          {"phase", nameOf(row.phase, phaseNames)},
                          {"wall", wall::writeWall(row.wall)},
                          {"rules", wall::nameOf(row.rules)},
                          {"search", storedForm(row.solution)},
                          {"failure", row.failure},
                          {"note", row.note}});
        if (row.record)
            stored.back()["record"] = *row.record;
    }
    return {{"rows", stored}};
}

FolderRows folderRowsIn(JsonValue state) {
    FolderRows rows;
    for (const JsonValue row : state["rows"].items()) {
        const wall::Wall start = wall::readSavedWall(wall::readWallLines(textIn(row["wall"])));
        const auto rules = wall::rulesNamed(textIn(row["rules"]));
        requireSound(rules.has_value());
        std::optional<wall::Score> record;
        if (row.keys().contains("record"))
            record = row["record"].integer();
        rows.emplace_back(FolderRow{row["name"].text(), phaseIn(row["phase"]), start, *rules,
                                    solutionIn(
                                        row["search"], [&] { return wall::Wall(start); }, *rules),
                                    row["failure"].text(), row["note"].text(), record});
    }
    return rows;
}

} // namespace mohreh::engines
