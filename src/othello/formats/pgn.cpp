#include "othello/formats/pgn.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/transcript.h"

#include <algorithm>
#include <map>

namespace mohreh::othello {
namespace {

struct PgnGame {
    std::map<std::string, std::string> tags; // by their names in lower case
    std::vector<core::Line> moveLines;
    std::int64_t lastLine = 0;
};

std::string valueIn(std::string_view line) {
    std::string value;
    const auto end = line.rfind('"');
    for (auto at = line.find('"') + 1; at < end; ++at)
        value += line[line[at] == '\\' && at + 1 < end ? ++at : at];
    return value == "?" ? "" : core::asUtf8(value);
}

// "47-17" in discs, or "0-1" in points. Dark's comes first.
std::string resultIn(std::string_view text) {
    if (text == "1/2-1/2")
        return "0";
    const auto parts = core::split(text, "- ");
    const auto dark = parts.size() == 2 ? core::parseNumber<std::uint8_t>(parts[0]) : std::nullopt;
    const auto light = dark ? core::parseNumber<std::uint8_t>(parts[1]) : std::nullopt;
    if (!light)
        return "";
    if (*dark + *light == 1)
        return *dark == 1 ? "B+" : "W+";
    return resultFor(*dark - *light);
}

Record recordOf(PgnGame& game) {
    if (game.tags.contains("fen"))
        throw core::InputError(game.lastLine,
                               core::tr("a FEN position cannot be read; use OBF or GGF"));
    if (game.moveLines.empty())
        throw core::InputError(game.lastLine, core::tr("the text ends before the game's moves"));
    Replay replay;
    int nesting = 0;
    for (core::Line& line : game.moveLines) {
        for (char& letter : line.text) {
            nesting += letter == '{' || letter == '(' ? 1 : 0;
            const bool aside = nesting > 0 || letter == '!' || letter == '?';
            nesting -= nesting > 0 && (letter == '}' || letter == ')') ? 1 : 0;
            letter = aside ? ' ' : letter;
        }
        for (const Square square : movesIn(line))
            replay.play(square, line.number);
    }
    auto& tags = game.tags;
    std::string result = resultIn(tags["result"]);
    if (result.size() == 2 && replay.game().isOver())
        result.clear(); // the board says more
    replay.record().tags = {tags["black"], tags["white"], tags["event"],
                            tags["site"],  tags["date"],  result};
    return std::move(replay.record());
}

} // namespace

bool isPgnTag(std::string_view line) {
    const auto quote = line.find(" \"");
    return line.starts_with('[') && quote != std::string_view::npos && quote > 1 &&
           std::ranges::all_of(line.substr(1, quote - 1),
                               [](char letter) { return letter >= 'A' || letter == ' '; });
}

void readPgn(core::LineReader& lines, const RecordSink& sink) {
    constexpr std::size_t mostLines = 10'000;
    PgnGame game;
    int number = 0;
    const auto finish = [&] {
        ++number;
        sink.attempt(number > 1 ? number : 0, [&] { return recordOf(game); });
        game = {};
    };
    while (const auto line = lines.nextAsTyped()) {
        std::string text = core::cleaned(line->text);
        if (text.empty() || text.starts_with('%') || text.starts_with(';'))
            continue;
        if (text.starts_with('[') && !game.moveLines.empty())
            finish();
        game.lastLine = line->number;
        if (game.moveLines.size() + game.tags.size() > mostLines)
            throw core::InputError(
                line->number,
                core::tr("a game is longer than the limit of {0} lines").with(mostLines));
        if (text.starts_with('['))
            game.tags[core::lowered(text.substr(1, text.find(' ') - 1))] =
                valueIn(std::ranges::count(line->text, '"') >= 2 ? line->text : text + "\"\"");
        else
            game.moveLines.push_back({line->number, std::move(text)});
    }
    if (game.lastLine != 0)
        finish();
}

} // namespace mohreh::othello
