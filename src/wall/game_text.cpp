#include "wall/game_text.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"
#include "wall/tatham_id.h"
#include "wall/tatham_save.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

using core::InputError;
using core::Line;

constexpr std::string_view signature = "mohreh-wall";
constexpr int version = 1;

bool isSigned(std::string_view line) {
    return core::lowered(core::trimmed(line).substr(0, signature.size())) == signature;
}

std::string valueOf(std::span<const Line> lines, std::size_t index, std::string_view keyword) {
    const Line& line = lines[std::min(index, lines.size() - 1)];
    const std::string_view text = core::trimmed(line.text);
    if (index >= lines.size() || !core::lowered(text).starts_with(keyword)) {
        throw InputError(
            line.number + (index >= lines.size() ? 1 : 0),
            core::tr("a line that starts with {0} is missing").with(core::quoted(keyword)));
    }
    return std::string(core::trimmed(text.substr(keyword.size())));
}

Cell moveIn(const Line& line) {
    const auto words = core::split(line.text, " \t,;()[]");
    const auto row = words.size() == 2 ? core::parseNumber<int>(words[0]) : std::nullopt;
    const auto column = words.size() == 2 ? core::parseNumber<int>(words[1]) : std::nullopt;
    if (!row || !column) {
        throw InputError(line.number, core::tr("{0} is not a move; write its row and its column")
                                          .with(core::quoted(line.text)));
    }
    return {*row, *column};
}

SavedGame readSavedGame(std::span<const Line> lines) {
    if (const auto stated = valueOf(lines, 0, signature);
        core::parseNumber<int>(stated) != version) {
        throw InputError(
            lines[0].number,
            core::tr("this is version {0} of the format, and this Mohreh reads version {1}")
                .with(core::quoted(stated), version));
    }
    SavedGame game;
    game.saved = true;
    const std::string rulesName = valueOf(lines, 1, "rules");
    game.rules = rulesNamed(core::lowered(rulesName));
    if (!game.rules) {
        throw InputError(lines[1].number, core::tr("{0} is not a rule set; use one of {1}")
                                              .with(core::quoted(rulesName), rulesNames()));
    }
    if (const std::string more = valueOf(lines, 2, "wall");
        more.find_first_of("0123456789") != std::string::npos)
        throw InputError(lines[2].number,
                         core::tr("{0} should start a line of its own").with(core::quoted(more)));
    const auto movesAt = static_cast<std::size_t>(
        std::ranges::find(
            lines, "moves",
            [](const Line& line) { return core::lowered(core::trimmed(line.text)); }) -
        lines.begin());
    valueOf(lines, movesAt, "moves");
    if (movesAt == 3)
        throw InputError(lines[3].number, core::tr("there is no wall here"));
    game.start = readSavedWall(lines.subspan(3, movesAt - 3));

    Wall wall = game.start;
    for (const Line& line : lines.subspan(movesAt + 1)) {
        const Cell cell = game.moves.emplace_back(moveIn(line));
        if (!play(wall, *game.rules, cell)) {
            throw InputError(line.number, core::tr("move {0} is not legal: {1}")
                                              .with(game.moves.size(), whyIllegal(wall, cell)));
        }
    }
    return game;
}

} // namespace

SavedGame readGame(std::string_view text) {
    return readGame(text, [](const InputError&) {});
}

SavedGame readGame(std::string_view text, const NoteSink& note,
                   const core::EncodingChoice& encoding) {
    const auto lines = readWallLines(text, encoding);
    if (!lines.empty() && isSigned(lines.front().text))
        return readSavedGame(lines);
    if (!lines.empty() && startsTathamId(lines.front().text))
        return readTathamId(lines);
    if (!lines.empty() && startsTathamSave(lines.front().text))
        return readTathamSave(lines, note);
    return {readWall(lines, note), std::nullopt, {}};
}

std::string writeGame(const Wall& start, Rules rules, std::span<const Cell> moves) {
    std::string text = fmt::format("{} {}\nrules {}\nwall\n{}moves\n", signature, version,
                                   nameOf(rules), writeWall(start));
    for (const auto [row, column] : moves)
        text += fmt::format("{} {}\n", row, column);
    return text;
}

bool startsSavedGameOrId(std::string_view line) {
    return isSigned(line) || startsTathamId(line) || startsTathamSave(line);
}

} // namespace mohreh::wall
