#include "wall/wall_text.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace mohreh::wall {
namespace {

using core::InputError;
using core::Line;
using Cells = std::vector<std::string_view>;

constexpr std::string_view separators = " \t,;|";
constexpr std::string_view wrappers = "\"'[]{}";

bool hasSeparator(const Line& line) {
    return line.text.find_first_of(separators) != std::string::npos;
}

std::string_view unwrapped(std::string_view text) {
    const auto first = text.find_first_not_of(wrappers);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(wrappers) - first + 1);
}

// A spreadsheet writes an empty cell as nothing between two commas; that becomes a dot.
Cells separatedCells(std::string_view text) {
    Cells cells;
    for (std::size_t start = 0; start <= text.size();) {
        const auto end = std::min(text.find_first_of(",;", start), text.size());
        const auto words = core::split(text.substr(start, end - start), " \t|");
        if (words.empty())
            cells.emplace_back();
        for (const auto word : words) {
            if (!unwrapped(word).empty() || word == "\"\"")
                cells.push_back(unwrapped(word));
        }
        start = end + 1;
    }
    return cells;
}

bool isGap(std::string_view cell) {
    return cell.empty() || cell == ".";
}

std::optional<Colour> colourOf(std::string_view cell) {
    if (cell.ends_with(".0"))
        cell.remove_suffix(2);
    if (const auto number = core::parseNumber<Colour>(cell))
        return number;
    if (core::characters(cell).size() != 1 || cell == "-" || cell == "\uFFFD")
        return std::nullopt;
    const auto first = static_cast<unsigned char>(core::lowered(cell).front());
    if (first >= 'a' && first <= 'z')
        return 10 + first - 'a';
    if (first <= ' ')
        return std::nullopt;
    Colour bytes = 0; // any other character is a colour of its own
    for (const unsigned char byte : cell)
        bytes = bytes << 8 | byte;
    return bytes + 36;
}

struct Row {
    std::int64_t line;
    Cells cells;
    std::size_t padding; // empty fields after the last cell
};

Row rowOf(const Line& line, bool separated) {
    Row row{line.number,
            separated ? separatedCells(line.text) : core::characters(unwrapped(line.text)), 0};
    for (; !row.cells.empty() && row.cells.back().empty(); ++row.padding)
        row.cells.pop_back();
    return row;
}

bool holdsColours(const Row& row) {
    return std::ranges::all_of(row.cells, [](auto cell) { return isGap(cell) || colourOf(cell); });
}

bool fits(const Row& row, std::size_t width) {
    return row.cells.size() <= width && row.cells.size() + row.padding >= width;
}

// The numbers of a line such as "6", "15 10", "15x10" or "6 4" (size and colours).
std::vector<int> sizeIn(const Line& line) {
    std::string text = core::lowered(line.text);
    if (const auto times = text.find("×"); times != std::string::npos)
        text.replace(times, std::string_view("×").size(), "x");
    std::vector<int> numbers;
    for (const auto word : core::split(text, " \t,;x\"")) {
        const auto number = core::parseNumber<int>(word);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers.size() <= 3 ? numbers : std::vector<int>();
}

bool sizeAgrees(const std::vector<int>& size, int width, int height) {
    if (width == height && size[0] == width && size.size() <= 2)
        return true;
    return size.size() > 1 && std::minmax(size[0], size[1]) == std::minmax(width, height);
}

bool madeOfColoursIn(const Row& row, std::span<const Row> others) {
    std::set<std::optional<Colour>> used;
    for (const Row& other : others)
        std::ranges::transform(other.cells, std::inserter(used, used.end()), colourOf);
    return std::ranges::all_of(row.cells, [&](auto cell) {
        return isGap(cell) || core::isInteger(cell) || used.contains(colourOf(cell));
    });
}

// A first line that cannot be a row is a title or the size, unless it looks like a damaged row.
bool isHeading(const Line& line, const Row& first, std::span<const Row> below, bool separated) {
    const std::size_t width = below.back().cells.size();
    if (fits(first, width) && holdsColours(first))
        return false;
    const auto size = sizeIn(line);
    if (!size.empty())
        return sizeAgrees(size, static_cast<int>(width), static_cast<int>(below.size()));
    if (!separated && hasSeparator(line))
        return !std::ranges::all_of(separatedCells(line.text), core::isInteger);
    if (holdsColours(first))
        return !madeOfColoursIn(first, below);
    const auto numbers = std::ranges::count_if(first.cells, core::isInteger);
    if (width > 2 && numbers == std::ssize(below.back().cells)) // a whole row, and a word
        return false;
    return !fits(first, width) || 2 * numbers < std::ssize(first.cells);
}

std::vector<Row> rowsOf(std::span<const Line> lines) {
    const bool separated = std::ranges::any_of(lines.subspan(lines.size() > 1), hasSeparator);
    std::vector<Row> rows;
    const Line* firstLine = nullptr;
    for (const Line& line : lines) {
        Row row = rowOf(line, separated);
        if (row.cells.empty())
            continue;
        if (rows.size() > maxSide || (row.cells.size() > maxSide && !rows.empty()))
            throw InputError(line.number, core::tr("a wall is at most {0} by {0}").with(maxSide));
        firstLine = firstLine ? firstLine : &line;
        rows.push_back(std::move(row));
    }
    if (rows.size() > 1 && isHeading(*firstLine, rows[0], std::span(rows).subspan(1), separated))
        rows.erase(rows.begin());
    return rows;
}

void addRow(const Row& row, int height, std::vector<std::vector<Colour>>& stacks) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const auto cell = row.cells[column];
        if (isGap(cell))
            continue;
        const auto colour = colourOf(cell);
        if (!colour) {
            throw InputError(row.line,
                             core::tr("{0} is not a colour; use a number from 0 or a letter")
                                 .with(core::quoted(cell)));
        }
        if (std::ssize(stacks[column]) < height) {
            throw InputError(
                row.line, core::tr("the brick in column {0} is above an empty cell").with(column));
        }
        stacks[column].push_back(*colour);
    }
}

} // namespace

Wall readWall(std::span<const Line> lines) {
    const auto rows = rowsOf(lines);
    if (rows.empty())
        throw InputError(1, core::tr("there is no wall here"));
    const std::size_t width = rows.back().cells.size();
    if (rows.size() > maxSide || width > maxSide)
        throw InputError(rows.back().line, core::tr("a wall is at most {0} by {0}").with(maxSide));

    // Blame the odd row out, which may be the last one.
    const Row& model =
        rows.size() > 2 && !fits(rows[0], width) && fits(rows[1], rows[0].cells.size())
            ? rows.front()
            : rows.back();
    for (const Row& row : rows) {
        if (!fits(row, model.cells.size())) {
            throw InputError(row.line,
                             core::tr("this row is {0} wide, but the one on line {1} is {2}")
                                 .with(row.cells.size(), model.line, model.cells.size()));
        }
    }
    std::vector<std::vector<Colour>> stacks(model.cells.size());
    for (int height = 0; height < std::ssize(rows); ++height)
        addRow(rows[rows.size() - 1 - height], height, stacks);
    for (std::size_t column = 0; column + 1 < stacks.size(); ++column) {
        if (stacks[column].empty() && !stacks[column + 1].empty()) {
            throw InputError(
                rows.back().line,
                core::tr("column {0} is empty, but there are bricks to its right").with(column));
        }
    }
    return Wall(std::move(stacks));
}

Wall readWall(std::string_view text) {
    return readWall(readWallLines(text));
}

std::vector<Line> readWallLines(std::string_view text) {
    constexpr std::size_t mostLines =
        maxSide * (maxSide + 2); // the rows, and a move for each brick
    core::LineReader reader(text);
    std::vector<Line> lines;
    while (auto line = reader.next()) {
        if (lines.size() == mostLines)
            throw InputError(line->number, core::tr("a wall is at most {0} by {0}").with(maxSide));
        lines.push_back(std::move(*line));
    }
    return lines;
}

std::string writeWall(const Wall& wall) {
    if (wall.empty())
        return ".\n";
    std::string text;
    for (int row = wall.height() - 1; row >= 0; --row) {
        for (int column = 0; column < wall.width(); ++column) {
            text += column > 0 ? " " : "";
            text += wall.hasBrick({row, column}) ? std::to_string(wall.at({row, column})) : ".";
        }
        // Without a separator, a lone "12" would read as two bricks.
        const bool needsSeparator = wall.width() == 1 && wall.colourCounts().rbegin()->first > 9;
        text += needsSeparator ? ",\n" : "\n";
    }
    return text;
}

} // namespace mohreh::wall
