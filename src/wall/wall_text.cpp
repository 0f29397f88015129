#include "wall/wall_text.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"
#include "wall/ambiguity.h"
#include "wall/heading.h"
#include "wall/row_lines.h"

#include <algorithm>
#include <set>

namespace mohreh::wall {
namespace {

using core::InputError;
using core::Line;

// How the lines of one file hold their cells.
struct Layout {
    bool separated; // or else each character is a brick
    bool tabsAreFields;
};

Row rowOf(const Line& line, Layout layout) {
    Row row{&line, layout.separated ? separatedCells(line.text, layout.tabsAreFields)
                                    : core::characters(unwrapped(core::trimmed(line.text)))};
    for (; !row.cells.empty() && row.cells.back().empty(); ++row.padding)
        row.cells.pop_back();
    return row;
}

// A spreadsheet puts one tab between cells, and people put as many as line the numbers up.
Layout layoutOf(std::span<const Line> lines) {
    const auto below =
        lines.last(lines.size() > 2 ? 2 : std::min<std::size_t>(lines.size(), 1)); // any heading
    const auto isSeparated = [](const Line& line) {
        return hasSeparator(core::trimmed(line.text));
    };
    std::set<std::size_t> wordCounts;
    std::set<std::ptrdiff_t> tabCounts;
    for (const Line& line : lines) {
        wordCounts.insert(core::split(line.text, " \t").size());
        tabCounts.insert(std::ranges::count(line.text, '\t'));
    }
    return {std::ranges::any_of(below, isSeparated),
            wordCounts.size() > 1 || tabCounts.size() == 1};
}

// Tabs that indent or space all the rows alike are no columns.
void dropColumnsOfTabs(std::span<Row> rows) {
    const Row& bottom = rows.back();
    if (bottom.line->text.find_first_of(",;") != std::string::npos)
        return;
    for (std::size_t column = bottom.cells.size(); column-- > 0;) {
        const auto isEmpty = [&](const Row& row) {
            return column >= row.cells.size() || row.cells[column].empty();
        };
        if (!std::ranges::all_of(rows.subspan(rows.size() > 1 ? 1 : 0), isEmpty))
            continue;
        for (Row& row : rows) {
            if (column < row.cells.size() && row.cells[column].empty())
                row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
        }
    }
}

std::vector<Row> rowsOf(std::span<const Line> lines, Layout layout) {
    std::vector<Row> rows;
    for (const Line& line : lines) {
        Row row = rowOf(line, layout);
        if (row.cells.empty())
            continue;
        if (rows.size() > maxSide || (row.cells.size() > 2 * maxSide && !rows.empty()))
            throw InputError(line.number, core::tr("a wall is at most {0} by {0}").with(maxSide));
        rows.push_back(std::move(row));
    }
    if (rows.empty())
        throw InputError(1, core::tr("there is no wall here"));
    if (rows.back().cells.size() <= 2 * maxSide)
        dropColumnsOfTabs(rows);
    return rows;
}

void addRow(const Row& row, int height, std::vector<std::vector<Colour>>& stacks) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const auto cell = row.cells[column];
        if (isGap(cell))
            continue;
        const auto colour = colourOf(cell);
        if (!colour) {
            throw InputError(row.line->number,
                             core::tr("{0} is not a colour; use a number from 0 or a letter")
                                 .with(core::quoted(cell)));
        }
        if (std::ssize(stacks[column]) < height) {
            throw InputError(
                row.line->number,
                core::tr("the brick in column {0} is above an empty cell").with(column));
        }
        stacks[column].push_back(*colour);
    }
}

Wall wallOf(std::span<const Row> rows) {
    const std::size_t width = rows.back().cells.size();
    if (rows.size() > maxSide || width > maxSide)
        throw InputError(rows.back().line->number,
                         core::tr("a wall is at most {0} by {0}").with(maxSide));

    // Blame the odd row out, which may be the last one.
    const Row& model =
        rows.size() > 2 && !fits(rows[0], width) && fits(rows[1], rows[0].cells.size())
            ? rows.front()
            : rows.back();
    for (const Row& row : rows) {
        if (!fits(row, model.cells.size())) {
            throw InputError(row.line->number,
                             core::tr("this row is {0} wide, but the one on line {1} is {2}")
                                 .with(row.cells.size(), model.line->number, model.cells.size()));
        }
    }
    std::vector<std::vector<Colour>> stacks(model.cells.size());
    for (int height = 0; height < std::ssize(rows); ++height)
        addRow(rows[rows.size() - 1 - height], height, stacks);
    for (std::size_t column = 0; column + 1 < stacks.size(); ++column) {
        if (stacks[column].empty() && !stacks[column + 1].empty()) {
            throw InputError(
                rows.back().line->number,
                core::tr("column {0} is empty, but there are bricks to its right").with(column));
        }
    }
    return Wall(std::move(stacks));
}

// A guess at the encoding of a few symbols could make one brick of two, so none is a colour.
std::string withSymbolsUnknown(std::string_view text) {
    std::string known;
    for (const std::string_view character : core::characters(text))
        known += character.size() == 1 ? character : "\uFFFD";
    return known;
}

std::string tabsAtStart(const std::string& text) {
    std::string blanks = text.substr(0, text.find_first_not_of(" \t"));
    std::erase(blanks, ' ');
    return blanks;
}

} // namespace

Wall readWall(std::span<const Line> lines, const NoteSink& note) {
    // A chat or a README puts its code between fences.
    if (lines.size() > 2 && lines.front().text.starts_with("```") && lines.back().text == "```")
        lines = lines.subspan(1, lines.size() - 2);
    const std::vector<Line> rowLines = rowLinesOf(lines, note);
    const Layout layout = layoutOf(rowLines);
    const std::vector<Row> all = rowsOf(rowLines, layout);
    const auto rows = withoutHeading(all, layout.separated, note);
    Wall wall = wallOf(rows);
    checkForOtherReadings(rows, note);
    if (coloursNearlyAllDiffer(wall))
        note({0, core::tr("its colours nearly all differ, so this may be no wall")});
    return wall;
}

Wall readWall(std::span<const Line> lines) {
    return readWall(lines, [](const InputError&) {});
}

Wall readSavedWall(std::span<const Line> lines) {
    return wallOf(rowsOf(lines, layoutOf(lines)));
}

Wall readWall(std::string_view text) {
    return readWall(readWallLines(text));
}

std::vector<Line> readWallLines(std::string_view text, const core::EncodingChoice& encoding) {
    constexpr std::size_t mostLines =
        maxSide * (maxSide + 2); // the rows, and a move for each brick
    core::LineReader reader(text, encoding);
    std::vector<Line> lines;
    while (auto line = reader.nextAsTyped()) {
        std::string plain = core::cleaned(line->text);
        if (reader.hasGuessedEncoding())
            plain = withSymbolsUnknown(plain);
        if (plain.empty())
            continue;
        line->text =
            tabsAtStart(line->text) + plain + tabsAtStart({line->text.rbegin(), line->text.rend()});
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
