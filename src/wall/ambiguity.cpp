#include "wall/ambiguity.h"

#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace mohreh::wall {
namespace {

using core::InputError;

// Blank lines between all the rows are harmless, but not between two groups of them.
void checkForSecondWall(std::span<const Row> rows, const NoteSink& note) {
    const auto step = [&](std::size_t index) {
        return rows[index].line->number - rows[index - 1].line->number;
    };
    for (std::size_t index = 2; index + 1 < rows.size(); ++index) {
        if (step(index - 1) != 1 || step(index) <= 1 || step(index + 1) != 1)
            continue;
        const InputError doubt(rows[index].line->number,
                               core::tr("a second wall may start after this blank line; remove the "
                                        "line, or give one wall to a file"));
        // In a square wall, or between unequal groups, it is more likely a slip.
        if (rows.size() != rows.back().cells.size() && rows.size() % index == 0)
            throw InputError(doubt);
        return note(doubt);
    }
}

void noteSquareOnOneLine(std::span<const Row> rows, const NoteSink& note) {
    const std::size_t width = rows.front().cells.size();
    const auto side = static_cast<std::size_t>(std::sqrt(width));
    if (rows.size() == 1 && side > 2 && side * side == width) {
        note(
            {rows.front().line->number,
             core::tr("this is one row of {0} bricks; a wall of {1} by {1} has a line for each row")
                 .with(width, side)});
    }
}

// As a spreadsheet's or a data frame's labels would be, with nothing in the corner.
void refuseRowAndColumnNumbers(std::span<const Row> rows) {
    const Cells& top = rows.front().cells;
    if (rows.size() < 3 || top.size() < 3 || !top.front().empty())
        return;
    const auto first = wholeNumberIn(top[1]).value_or(-1);
    bool labelled = first == 0 || first == 1;
    for (std::int64_t column = 1; column < std::ssize(top); ++column)
        labelled = labelled && wholeNumberIn(top[column]) == first + column - 1;
    for (std::int64_t row = 1; row < std::ssize(rows); ++row)
        labelled = labelled && wholeNumberIn(rows[row].cells.front()) == first + row - 1;
    if (labelled) {
        throw InputError(rows.front().line->number,
                         core::tr("the first row and column look like labels; remove them, or "
                                  "write a dot in the corner"));
    }
}

// A title as wide as the wall, or the numbers of its columns or rows.
void noteLikelyLabels(std::span<const Row> rows, const NoteSink& note) {
    std::map<std::string_view, std::ptrdiff_t> counts;
    Cells firstColumn;
    for (const Row& row : rows) {
        firstColumn.push_back(row.cells.front());
        for (const std::string_view cell : row.cells)
            ++counts[cell];
    }
    const auto areLabels = [&](const Cells& cells) {
        const auto isOwn = [&](std::string_view cell) {
            return !isGap(cell) && counts[cell] == std::ranges::count(cells, cell);
        };
        const auto skips = [](std::string_view one, std::string_view next) {
            return colourOf(one).value_or(0) + 1 != colourOf(next);
        };
        const auto own = std::ranges::count_if(cells, isOwn);
        return own > 0 && (2 * own > std::ssize(cells) ||
                           std::ranges::adjacent_find(cells, skips) == cells.end());
    };
    const Cells& top = rows.front().cells;
    if (rows.size() < 5 || top.size() < 4 || counts.size() > rows.size() + top.size())
        return;
    if (areLabels(top))
        note({rows.front().line->number,
              core::tr("this line is read as a row; if it is a heading, remove it")});
    if (areLabels(firstColumn))
        note({rows.front().line->number,
              core::tr("the first column is read as bricks; if it is labels, remove it")});
}

// "112 312 332" is three bricks or three rows. So are those numbers on three lines, with commas.
void refuseRowsAsNumbers(std::span<const Row> rows) {
    Cells cells;
    for (const Row& row : rows) {
        if (rows.size() > 1 && row.cells.size() > 1)
            return;
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    }
    const auto isLikeFirst = [&](std::string_view cell) {
        return cell.size() == cells[0].size() && core::isInteger(cell);
    };
    if (cells.size() > 1 && cells[0].size() > 2 && std::ranges::all_of(cells, isLikeFirst)) {
        throw InputError(rows[0].line->number,
                         core::tr("{0} could be one brick or a row; put each row alone on a line")
                             .with(core::quoted(cells[0])));
    }
}

// In "1:1:2", the colons could be bricks of a colour of their own.
void refuseOtherSeparators(std::span<const Row> rows) {
    const auto isPlain = [](std::string_view cell) {
        return isGap(cell) || wholeNumberIn(cell) || colourOf(cell) < 36U;
    };
    const Cells& bottom = rows.back().cells;
    const auto symbol = std::ranges::find_if_not(bottom, isPlain);
    if (bottom.size() < 3 || symbol == bottom.end())
        return;
    const auto parity = static_cast<std::size_t>(symbol - bottom.begin()) % 2;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (column % 2 == parity ? row.cells[column] != *symbol : !isPlain(row.cells[column]))
                return;
        }
    }
    throw InputError(rows[0].line->number,
                     core::tr("{0} could be a colour or a separator; use spaces or commas")
                         .with(core::quoted(*symbol)));
}

// A letter counts as a number from 10, so it must not stand beside that number.
void refuseTwoSpellingsOfOneColour(std::span<const Row> rows) {
    std::map<Colour, std::string_view> spellings;
    for (const Row& row : rows) {
        for (const std::string_view cell : row.cells) {
            const auto colour = isGap(cell) ? std::nullopt : colourOf(cell);
            const auto first = colour ? spellings.emplace(*colour, cell).first->second : cell;
            if (wholeNumberIn(first).has_value() != wholeNumberIn(cell).has_value()) {
                throw InputError(row.line->number,
                                 core::tr("{0} and {1} would be one colour; use numbers alone")
                                     .with(core::quoted(first), core::quoted(cell)));
            }
        }
    }
}

} // namespace

bool coloursNearlyAllDiffer(const Wall& wall) {
    const auto counts = wall.colourCounts();
    std::size_t bricks = 0;
    for (const auto& colour : counts)
        bricks += colour.second;
    // A few bricks in a dozen colours may differ by chance, but not in a hundred.
    const bool hasLargeNumbers = !counts.empty() && counts.rbegin()->first > 40;
    return bricks >= (hasLargeNumbers ? 4 : 17) && 4 * counts.size() > 3 * bricks;
}

void checkForOtherReadings(std::span<const Row> rows, const NoteSink& note) {
    refuseRowAndColumnNumbers(rows);
    refuseRowsAsNumbers(rows);
    refuseOtherSeparators(rows);
    refuseTwoSpellingsOfOneColour(rows);
    checkForSecondWall(rows, note);
    noteSquareOnOneLine(rows, note);
    noteLikelyLabels(rows, note);
}

} // namespace mohreh::wall
