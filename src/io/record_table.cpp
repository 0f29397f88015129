#include "io/record_table.h"

#include "core/input_error.h"
#include "core/line_reader.h"
#include "core/phrase.h"
#include "core/text.h"

namespace mohreh::io {
namespace {

constexpr std::size_t mostBytes = std::size_t{4} << 20;

std::string keyOf(std::string_view name) {
    const auto number = core::parseNumber<std::uint64_t>(name);
    return number ? std::to_string(*number) : std::string(name);
}

std::string_view separatorOf(std::string_view row) {
    for (const std::string_view separator : {"\t", ";", ","}) {
        if (row.find(separator) != std::string_view::npos)
            return separator;
    }
    return " ";
}

std::string_view unquoted(std::string_view cell) {
    cell = core::trimmed(cell);
    const bool isQuoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return isQuoted ? cell.substr(1, cell.size() - 2) : cell;
}

// Any other cell is a heading or a remark.
bool startsAsNumber(std::string_view cell) {
    const std::size_t digit = cell.find_first_of("0123456789");
    return digit == 0 || (digit == 1 && (cell[0] == '-' || cell[0] == '"'));
}

} // namespace

RecordTable::RecordTable(std::string_view text) {
    if (text.size() > mostBytes)
        throw core::InputError(0, core::tr("a table of records may have at most 4 MB"));
    core::LineReader reader(text);
    for (auto line = reader.next(); line; line = reader.next()) {
        const auto cells = core::split(line->text, separatorOf(line->text));
        for (std::size_t index = 1; index < cells.size(); ++index) {
            const std::string_view cell = unquoted(cells[index]);
            if (!startsAsNumber(cell))
                continue;
            const auto score = core::parseNumber<wall::Score>(cell);
            if (!score)
                throw core::InputError(line->number,
                                       core::tr("{0} is not a score; write it in digits alone")
                                           .with(core::quoted(cell)));
            wall::Score& record =
                records_.try_emplace(keyOf(unquoted(cells[0])), *score).first->second;
            record = std::max(record, *score);
        }
    }
    if (records_.empty())
        throw core::InputError(0, core::tr("no row has a wall's name and then a score"));
}

std::optional<wall::Score> RecordTable::recordOf(std::string_view fileName) const {
    for (const std::string_view name : {fileName, fileName.substr(0, fileName.rfind('.'))}) {
        if (const auto found = records_.find(keyOf(name)); found != records_.end())
            return found->second;
    }
    return std::nullopt;
}

} // namespace mohreh::io
