#include "wall/heading.h"

#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace mohreh::wall {
namespace {

using core::Line;

bool holdsColours(const Row& row) {
    return std::ranges::all_of(row.cells, [](auto cell) { return isGap(cell) || colourOf(cell); });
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

bool sizeAgrees(const std::vector<int>& size, std::span<const Row> rows) {
    const auto width = static_cast<int>(rows.back().cells.size());
    const auto height = static_cast<int>(rows.size());
    if (size.empty() || size.size() > 3)
        return false;
    if (width == height && size[0] == width && size.size() <= 2)
        return true;
    return size.size() > 1 && std::minmax(size[0], size[1]) == std::minmax(width, height);
}

std::set<std::optional<Colour>> coloursIn(std::span<const Row> rows) {
    std::set<std::optional<Colour>> used;
    for (const Row& row : rows) {
        for (const std::string_view cell : row.cells)
            used.insert(isGap(cell) ? std::nullopt : colourOf(cell));
    }
    used.erase(std::nullopt);
    return used;
}

bool madeOfColoursIn(const Row& row, std::span<const Row> others) {
    const auto used = coloursIn(others);
    return std::ranges::all_of(row.cells, [&](auto cell) {
        return isGap(cell) || core::isInteger(cell) || used.contains(colourOf(cell));
    });
}

// Whether spaces stand where its empty cells would: "3   3" over "1 1 2".
bool linesUpWith(const Row& first, const Row& second) {
    const std::string& text = first.line->text;
    return text.find("  ") != std::string::npos && text.size() <= second.line->text.size() &&
           text.find_first_not_of("0123456789 ") == std::string::npos;
}

bool isNumberOrMissing(std::string_view cell) {
    const std::string word = core::lowered(cell);
    return isGap(cell) || wholeNumberIn(cell) || word == "nan" || word == "na" || word == "n/a" ||
           word == "-";
}

// A line that cannot be a row is a title or a part of the size, unless it looks like a damaged row.
bool isHeading(const Row& first, std::span<const Row> below, bool separated) {
    const Line& line = *first.line;
    const std::size_t width = below.back().cells.size();
    const bool isSize = !sizeIn(line).empty();
    const bool isProduct = isSize && line.text.find_first_of("xX") != std::string::npos; // "4 x 3"
    if ((fits(first, width) && holdsColours(first) && !isProduct) ||
        line.number == below.front().line->number)
        return false;
    if (isSize)
        return !linesUpWith(first, below.front());
    if (!separated && hasSeparator(line.text)) {
        const Row words{&line, separatedCells(line.text, false)};
        return !madeOfColoursIn(words, below);
    }
    if (holdsColours(first))
        return !madeOfColoursIn(first, below);
    const auto numbers = std::ranges::count_if(first.cells, isNumberOrMissing);
    if (width > 2 && numbers == std::ssize(below.back().cells)) // a whole row, and a word
        return false;
    return first.cells.size() != width || 2 * numbers < std::ssize(first.cells);
}

// The most lines from the top that are all titles, or numbers that together give the size.
std::size_t headingLength(std::span<const Row> rows, bool separated) {
    constexpr std::size_t mostLines = 8;
    for (std::size_t length = std::min(mostLines, rows.size() - 1); length > 0; --length) {
        const auto below = rows.subspan(length);
        const auto isAbove = [&](const Row& row) { return isHeading(row, below, separated); };
        // Several rows must not pass for titles over a last one that is damaged.
        if ((length > 1 && below.size() < 2) || !std::ranges::all_of(rows.first(length), isAbove))
            continue;
        std::vector<int> size;
        for (const Row& row : rows.first(length))
            std::ranges::copy(sizeIn(*row.line), std::back_inserter(size));
        if (size.empty() || sizeAgrees(size, below))
            return length;
    }
    return 0;
}

// For a first line that could be a row. It is the size only if it counts the colours too, is not
// made of them, and would not make the wall square.
std::span<const Row> withoutLikelySize(std::span<const Row> rows, const NoteSink& note) {
    const Row& first = rows.front();
    const auto below = rows.subspan(1);
    const auto size = sizeIn(*first.line);
    if (size.size() != first.cells.size() || first.line->number == below[0].line->number ||
        !sizeAgrees(size, below) || (size.size() < 2 && first.padding == 0))
        return rows;
    const auto colours = coloursIn(below);
    const auto isColour = [&](int number) { return colours.contains(static_cast<Colour>(number)); };
    const bool isSize = size.size() == 3 && size[2] == std::ssize(colours) && rows.size() != 3 &&
                        !std::ranges::all_of(size, isColour);
    const core::Phrase cause =
        isSize ? core::tr(
                     "this line could be a row, but is read as the size and the number of colours")
        : first.padding > 0
            ? core::tr("this line is read as a row; if it is the size, remove its empty cells")
            : core::tr("this line is read as a row; if it is the size, remove it");
    note({first.line->number, cause});
    return isSize ? below : rows;
}

} // namespace

std::span<const Row> withoutHeading(std::span<const Row> rows, bool separated,
                                    const NoteSink& note) {
    const std::size_t length = headingLength(rows, separated);
    bool hasSize = false;
    for (const Row& row : rows.first(length)) {
        const Line& line = *row.line;
        hasSize = hasSize || !sizeIn(line).empty();
        if (sizeIn(line).empty())
            note({line.number, core::tr("{0} was taken for a title")
                                   .with(core::quoted(core::trimmed(line.text)))});
    }
    rows = rows.subspan(length);
    return hasSize || rows.size() < 2 ? rows : withoutLikelySize(rows, note);
}

} // namespace mohreh::wall
