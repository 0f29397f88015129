#include "wall/row_lines.h"

#include "core/input_error.h"
#include "core/json.h"
#include "core/phrase.h"
#include "core/text.h"
#include "wall/cell_text.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace mohreh::wall {
namespace {

using core::InputError;
using core::Line;
using nlohmann::json;

constexpr auto none = std::string_view::npos;
constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

[[noreturn]] void refuseSeveralWalls(std::int64_t line) {
    throw InputError(line, core::tr("there is more than one wall here; give one to a file"));
}

bool isListOfRows(const json& value) {
    const auto isRow = [](const json& row) {
        return row.is_array() ||
               (row.is_string() && core::characters(row.get<std::string>()).size() > 1);
    };
    return value.is_array() && std::any_of(value.begin(), value.end(), isRow);
}

std::vector<Line> rowsOfList(const json& list, std::int64_t line) {
    std::vector<Line> rows;
    for (const json& row : list) {
        if (row.is_string()) {
            rows.push_back({line, core::cleaned(row.get<std::string>())});
            continue;
        }
        std::string text;
        for (const json& cell : row) {
            if (cell.is_structured())
                refuseSeveralWalls(line);
            text += cell.dump() + ',';
        }
        if (row.size() > 1) // a lone number needs its comma, or its digits would be bricks
            text.pop_back();
        rows.push_back({line, core::cleaned(text)});
    }
    return rows;
}

// As in CodinGame's tests: a string of several lines, the last of which is numbers.
json rowsInString(const json& value) {
    const std::string text = value.is_string() ? value.get<std::string>() : "";
    const Cells rows = core::split(text, "\r\n");
    const bool isWall =
        rows.size() > 1 && rows.back().find_first_not_of("0123456789 \t,.-") == none;
    return isWall ? json(rows) : json();
}

// Empty if the lines are no JSON, or a list that has no rows. An object may hold the rows among
// other things, such as their number.
std::vector<Line> rowsOfJson(std::span<const Line> lines, const NoteSink& note) {
    const std::int64_t place = lines.front().number;
    core::LineReader reader{std::string_view()};
    for (const Line& line : std::views::reverse(lines))
        reader.putBack(line);
    json value;
    try {
        value = core::readJson(reader);
    } catch (const InputError&) {
        return {};
    }
    if (reader.next())
        return {};
    if (!value.is_object())
        return isListOfRows(value) ? rowsOfList(value, place) : std::vector<Line>();

    std::vector<Line> rows;
    for (const auto& member : value.items()) {
        const json strings = rowsInString(member.value());
        const json& list = strings.is_null() ? member.value() : strings;
        if (!isListOfRows(list))
            note({place, core::tr("{0} was passed over as text").with(core::quoted(member.key()))});
        else if (!std::exchange(rows, rowsOfList(list, place)).empty())
            refuseSeveralWalls(place);
    }
    if (rows.empty())
        throw InputError(place, core::tr("there is no wall here"));
    return rows;
}

// Where "[[" or "{{" starts, with any spaces in it; or else npos.
std::size_t startOfNestedList(std::string_view text) {
    for (auto at = text.find_first_of("[{"); at != none; at = text.find_first_of("[{", at + 1)) {
        const std::string_view rest = core::trimmed(text.substr(at + 1));
        if (rest.empty() || openers.find(rest.front()) != none)
            return at;
    }
    return none;
}

// The innermost lists of "wall = [[1, 1], [2, 3]]", in the brackets of any language.
class NestedLists {
public:
    // False if the lines are not that, so that their brackets can be taken for something else.
    bool read(std::span<const Line> lines) {
        for (const Line& line : lines) {
            std::string_view text = line.text;
            if (rows.empty())
                text.remove_prefix(skipIntroduction(line));
            for (; !text.empty() && (!wallEnded_ || depth_ > 0); text.remove_prefix(1)) {
                if (!take(text.front(), line.number))
                    return false;
            }
            if (text.find_first_of(openers) != none && !secondWall_)
                secondWall_ = line.number;
            passOver(line.number, text);
            if (inRow_)
                rows.back().text += ' ';
        }
        return !rows.empty();
    }

    // Throws if a list was cut short, or the rows belong to more than one.
    void check(std::int64_t lastLine) const {
        if (depth_ > 0)
            throw InputError(lastLine, core::tr("the text ends in the middle of the wall"));
        if (secondWall_)
            refuseSeveralWalls(*secondWall_);
    }

    std::vector<Line> rows;
    std::vector<Line> passedOver;

private:
    std::size_t skipIntroduction(const Line& line) {
        const std::size_t name = line.text.rfind('=', line.text.find_last_of(openers));
        std::size_t start = startOfNestedList(line.text);
        if (start == none)
            start = name == none ? 0 : name + 1;
        if (name == none && line.text.find("array(") == none) // a variable's name says nothing more
            passOver(line.number, std::string_view(line.text).substr(0, start));
        return start;
    }

    void passOver(std::int64_t line, std::string_view text) {
        if (text.find_first_not_of(" \t,;\"')]") != none)
            passedOver.push_back({line, std::string(core::trimmed(text))});
    }

    bool take(char letter, std::int64_t line) {
        if (letter == ':') // damaged JSON, or a title
            return false;
        if (openers.find(letter) != none) {
            if (inRow_ && !core::trimmed(rows.back().text).empty())
                return false;
            if (inRow_)
                rows.pop_back();
            if (wallEnded_ && !secondWall_)
                secondWall_ = line;
            rows.push_back({line, ""});
            inRow_ = true;
            ++depth_;
        } else if (closers.find(letter) != none) {
            wallEnded_ = wallEnded_ || !inRow_;
            inRow_ = false;
            return --depth_ >= 0;
        } else if (inRow_) {
            rows.back().text += letter;
        } else if (std::string_view(" \t,;").find(letter) == none) {
            return false;
        }
        return true;
    }

    int depth_ = 0;
    bool inRow_ = false;
    bool wallEnded_ = false;
    std::optional<std::int64_t> secondWall_;
};

// A line's pieces, if it has one mark between rows and none, or another, between bricks.
Cells rowPiecesOf(std::string_view text) {
    const auto isSeparated = [](std::string_view piece) {
        return hasSeparator(unwrapped(core::trimmed(piece)));
    };
    const auto hasInnerComma = [](std::string_view piece) {
        return core::split(piece, ",").size() > 1;
    };
    const auto isLong = [](std::string_view piece) {
        return core::characters(unwrapped(core::trimmed(piece))).size() > 1;
    };
    if (Cells pieces = core::split(text, "/"); pieces.size() > 1)
        return pieces;
    if (text.find("\\n") != none) { // as a program prints a string
        Cells pieces = core::split(text, "\\");
        for (std::string_view& piece : std::span(pieces).subspan(1))
            piece.remove_prefix(piece.starts_with('n') || piece.starts_with('r') ? 1 : 0);
        return pieces;
    }
    for (const char* mark : {";", "|"}) {
        if (Cells pieces = core::split(text, mark);
            pieces.size() > 1 && std::ranges::any_of(pieces, isSeparated))
            return pieces;
    }
    if (Cells pieces = core::split(text, " \t"); std::ranges::count_if(pieces, hasInnerComma) > 1)
        return pieces;
    // ["112", "312"] is a list of rows, but "112", "312" may be a spreadsheet's two cells.
    Cells pieces = core::split(text, ",");
    const bool areStrings = text.starts_with('[') && text.find_first_of("\"'") != none;
    if (std::ranges::count_if(pieces, isSeparated) > 1 ||
        (areStrings && std::ranges::any_of(pieces, isLong)))
        return pieces;
    return {};
}

// "|---|---|" or "+---+---+"
bool isTableRule(const Line& line) {
    return line.text.find("---") != none && line.text.find_first_of("|+") != none &&
           line.text.find_first_not_of("|+-: ") == none;
}

std::vector<Line> rowsOfOneLine(const Line& line) {
    const Cells pieces = rowPiecesOf(core::trimmed(line.text));
    if (pieces.size() < 2)
        return {line};
    std::vector<Line> rows;
    for (const std::string_view piece : pieces)
        rows.push_back({line.number, std::string(unwrapped(core::trimmed(piece)))});
    return rows;
}

} // namespace

std::vector<Line> rowLinesOf(std::span<const Line> lines, const NoteSink& note) {
    if (lines.empty())
        return {};
    if (lines[0].text.starts_with('[') || lines[0].text.starts_with('{')) {
        if (std::vector<Line> rows = rowsOfJson(lines, note); !rows.empty())
            return rows;
    }

    // The first line may be a title or the size.
    for (const std::size_t first : {0, 1}) {
        NestedLists lists;
        if (!lists.read(lines.subspan(first)))
            continue;
        lists.check(lines.back().number);
        for (const auto& [line, text] : lists.passedOver)
            note({line, core::tr("{0} was passed over as text").with(core::quoted(text))});
        std::vector<Line> rows = std::move(lists.rows);
        if (rows.size() == 1) {
            const std::vector<Line> pieces =
                rowsOfOneLine({rows[0].number, '[' + rows[0].text + ']'});
            const bool isOneListOfLines = pieces.size() == 1 && lines.size() > first + 1;
            if (isOneListOfLines)
                break;
            rows = pieces;
        }
        for (Line& row : rows)
            row.text = core::trimmed(row.text);
        rows.insert(rows.begin(), lines.begin(),
                    lines.begin() + static_cast<std::ptrdiff_t>(first));
        return rows;
    }
    // Two lines that look alike are two rows, whatever is in them.
    const bool hasHeading =
        lines.size() == 2 && rowsOfOneLine(lines[0]).size() == 1 &&
        core::characters(lines[0].text).size() != core::characters(lines[1].text).size();
    if (lines.size() > 1 && !hasHeading) {
        std::vector<Line> rows(lines.begin(), lines.end());
        std::erase_if(rows, isTableRule);
        return rows;
    }
    std::vector<Line> rows = rowsOfOneLine(lines.back());
    rows.insert(rows.begin(), lines.begin(), lines.end() - 1);
    return rows;
}

} // namespace mohreh::wall
