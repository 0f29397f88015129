#include "io/stored_line.h"

#include "core/input_error.h"
#include "core/line_reader.h"
#include "core/text.h"
#include "io/json.h"
#include "wall/game_text.h"

#include <fmt/format.h>

namespace mohreh::io {

using core::InputError;
using core::Line;

namespace {

constexpr std::string_view movesHeading = "moves as row,column:";
constexpr std::size_t mostBytes = 4 << 20; // the longest game, spread over many lines, takes 2

InputError tooLarge(std::int64_t line) {
    return {line, "the solution is larger than the limit of 4 MB"};
}

// `first` and all the lines after it, kept in place for their numbers.
std::string restOf(core::LineReader& reader, const Line& first) {
    std::string text;
    std::int64_t reached = 1;
    for (std::optional<Line> line = first; line; line = reader.next()) {
        const auto breaks = static_cast<std::size_t>(line->number - reached);
        if (text.size() + breaks > mostBytes)
            throw tooLarge(line->number);
        text.append(breaks, '\n').append(line->text);
        reached = line->number;
    }
    return text;
}

StoredLine lineInJson(JsonValue document, std::int64_t line) {
    StoredLine stored{.line = line, .file = document["file"].text()};
    const JsonValue moves = document->is_array() ? document : document["moves"];
    if (!moves->is_array())
        throw InputError(line, "the solution has no list of \"moves\"");
    for (const JsonValue move : moves.items()) {
        const qint64 row = move[0].integer(-1);
        const qint64 column = move[1].integer(-1);
        if (move->size() != 2 || std::min(row, column) < 0 ||
            !std::in_range<int>(std::max(row, column)))
            throw InputError(line,
                             fmt::format("move {} is not [row, column]", stored.moves.size() + 1));
        stored.moves.push_back({static_cast<int>(row), static_cast<int>(column)});
    }
    const std::string rules = document["rules"].text().toStdString();
    stored.rules = wall::rulesNamed(core::lowered(rules));
    if (!rules.empty() && !stored.rules)
        throw InputError(line, fmt::format("{} is not a rule set; use one of {}",
                                           core::quoted(rules), wall::rulesNames()));
    return stored;
}

// A wall that could not be read has a row with its error, and no line.
std::vector<StoredLine> linesInJsonLines(core::LineReader& reader, const Line& first) {
    std::vector<StoredLine> lines;
    for (std::optional<Line> line = first; line; line = reader.next()) {
        if (line->text.size() > mostBytes)
            throw tooLarge(line->number);
        Json row;
        try {
            row = parseJson(line->text);
        } catch (const InputError& error) {
            throw InputError(line->number, error.what());
        }
        if (!row.contains("error"))
            lines.push_back(lineInJson(row, line->number));
    }
    return lines;
}

void addNumbers(std::string_view text, std::int64_t line, std::vector<int>& numbers) {
    for (const std::string_view word : core::split(text, " \t,;()")) {
        const auto number = core::parseNumber<int>(word);
        if (!number || *number < 0)
            throw InputError(line, fmt::format("{} is not a row or a column", core::quoted(word)));
        if (numbers.size() > mostBytes / 2)
            throw tooLarge(line);
        numbers.push_back(*number);
    }
}

std::vector<wall::Cell> pairsOf(const std::vector<int>& numbers, std::int64_t lastLine) {
    if (numbers.size() % 2 != 0)
        throw InputError(lastLine, "the last move has only one number");
    std::vector<wall::Cell> moves;
    for (std::size_t index = 0; index < numbers.size(); index += 2)
        moves.push_back({numbers[index], numbers[index + 1]});
    return moves;
}

// Each wall has a line with its name and its score, and then one with its moves.
std::vector<StoredLine> linesInReport(core::LineReader& reader, const Line& first) {
    std::vector<StoredLine> lines;
    QString file;
    for (std::optional<Line> line = first; line; line = reader.next()) {
        if (!line->text.starts_with(movesHeading)) {
            file = QString::fromStdString(line->text.substr(0, line->text.rfind(": score ")));
            continue;
        }
        std::vector<int> numbers;
        addNumbers(std::string_view(line->text).substr(movesHeading.size()), line->number, numbers);
        lines.push_back(
            {.moves = pairsOf(numbers, line->number), .line = line->number, .file = file});
    }
    return lines;
}

StoredLine lineInPairs(core::LineReader& reader, const Line& first) {
    std::vector<int> numbers;
    std::int64_t last = first.number;
    for (std::optional<Line> line = first; line; line = reader.next()) {
        last = line->number;
        addNumbers(line->text, last, numbers);
    }
    return {.moves = pairsOf(numbers, last), .line = first.number, .isBarePairs = true};
}

} // namespace

std::vector<StoredLine> storedLinesIn(std::string_view text, const core::EncodingChoice& encoding) {
    core::LineReader reader(text, encoding);
    const std::optional<Line> first = reader.next();
    std::vector<StoredLine> lines;
    const std::string_view start = first ? core::trimmed(first->text) : "";
    if (start.starts_with('{') && Json::accept(start)) {
        lines = linesInJsonLines(reader, *first);
    } else if (start.starts_with('{') || start.starts_with('[')) {
        lines = {lineInJson(parseJson(restOf(reader, *first)), first->number)};
    } else if (start.find(": score ") != std::string_view::npos ||
               start.starts_with(movesHeading)) {
        lines = linesInReport(reader, *first);
    } else if (first && wall::startsSavedGameOrId(start)) {
        const wall::SavedGame game = wall::readGame(text, [](const InputError&) {}, encoding);
        lines = {{game.moves, game.rules, first->number}};
    } else if (first) {
        lines = {lineInPairs(reader, *first)};
    }
    if (lines.empty())
        throw InputError(1, "there is no solution here");
    return lines;
}

std::vector<wall::Cell> movesOn(const wall::Wall& wall, wall::Rules rules,
                                const StoredLine& stored) {
    const auto isLegal = [&](const std::vector<wall::Cell>& moves) {
        return replay(wall, rules, moves).played == moves.size();
    };
    if (!stored.isBarePairs || isLegal(stored.moves))
        return stored.moves;
    std::vector<wall::Cell> turned = stored.moves;
    for (wall::Cell& cell : turned)
        std::swap(cell.row, cell.column);
    return isLegal(turned) ? turned : stored.moves;
}

} // namespace mohreh::io
