#include "io/stored_line.h"

#include "core/input_error.h"
#include "core/line_reader.h"
#include "core/text.h"
#include "io/json.h"

#include <fmt/format.h>

namespace mohreh::io {

using core::InputError;

StoredLine storedLineIn(std::string_view text, const core::EncodingChoice& encoding) {
    // Line by line, for the encodings; kept in place, for the line numbers.
    core::LineReader reader(text, encoding);
    QByteArray json;
    StoredLine stored;
    std::int64_t reached = 1;
    constexpr qsizetype mostBytes = 4 << 20; // the longest game, spread over many lines, takes 2
    while (const auto line = reader.next()) {
        if (json.size() + line->number - reached > mostBytes)
            throw InputError(line->number, "the solution is larger than the limit of 4 MB");
        stored.line = json.isEmpty() ? line->number : stored.line;
        json += QByteArray(line->number - std::exchange(reached, line->number), '\n') +
                line->text.c_str();
    }
    const Json parsed = parseJson(json.toStdString());
    const JsonValue document = parsed;
    const JsonValue moves = parsed.is_array() ? document : document["moves"];
    if (!moves->is_array())
        throw InputError(stored.line, "the solution has no list of \"moves\"");
    for (const JsonValue move : moves.items()) {
        const qint64 row = move[0].integer(-1);
        const qint64 column = move[1].integer(-1);
        if (move->size() != 2 || std::min(row, column) < 0 ||
            !std::in_range<int>(std::max(row, column)))
            throw InputError(stored.line,
                             fmt::format("move {} is not [row, column]", stored.moves.size() + 1));
        stored.moves.push_back({static_cast<int>(row), static_cast<int>(column)});
    }
    const std::string rules = document["rules"].text().toStdString();
    stored.rules = wall::rulesNamed(core::lowered(rules));
    if (!rules.empty() && !stored.rules) {
        throw InputError(stored.line, fmt::format("{} is not a rule set; use one of {}",
                                                  core::quoted(rules), wall::rulesNames()));
    }
    return stored;
}

} // namespace mohreh::io
