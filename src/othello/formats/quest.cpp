#include "othello/formats/quest.h"

#include "core/json.h"
#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/move_line.h"
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"

namespace mohreh::othello {
namespace {

using core::InputError;
using nlohmann::json;

// Null if there is no such member.
const json& memberOf(const json& object, const char* name) {
    static const json null;
    return object.contains(name) ? object[name] : null;
}

std::string textOf(const json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

void playAll(Replay& replay, const std::string& text, std::int64_t line) {
    const MoveLine moves({line, core::cleaned(text)});
    if (moves.fault)
        throw InputError(*moves.fault);
    if (!moves.lastNumbers.empty())
        throw InputError(line,
                         core::tr("{0} is not a square from A1 to H8").with(core::quoted(text)));
    for (const Square move : moves.moves)
        replay.play(move, line);
}

Record recordOf(const json& game, std::int64_t line) {
    const json& position = memberOf(game, "position");
    if (!memberOf(position, "moves").is_array())
        throw InputError(line, core::tr("this JSON is not a game of Othello Quest, which has {0}")
                                   .with("position.moves"));
    if (const std::string kind = textOf(memberOf(game, "gtype"));
        !kind.empty() && !kind.starts_with("reversi"))
        throw InputError(line, core::tr("this is not Othello but {0}").with(core::quoted(kind)));
    if (const json& size = memberOf(position, "size"); size.is_number() && size != 8)
        throw InputError(line, core::tr("the board's size is {0}, not 8").with(size.dump()));

    // A game that was dealt its opening gives that apart from the players' moves.
    const std::string start = core::cleaned(textOf(memberOf(position, "startPos")));
    Replay replay(looksLikePosition(start) ? readPosition(start, line) : Setup());
    if (!looksLikePosition(start))
        playAll(replay, start, line);
    const auto dealt = static_cast<int>(replay.record().moves.size());
    for (const json& entry : position["moves"]) {
        const json& move = memberOf(entry, "m");
        const bool isStatus = move.is_null() && entry.contains("s"); // how the game ended
        if (!move.is_string() && !isStatus) {
            throw InputError(
                line,
                core::tr("move {0} is not on the board").with(replay.record().moves.size() + 1));
        }
        playAll(replay, textOf(move), line);
    }

    Tags& tags = replay.record().tags;
    if (const json& players = memberOf(game, "players");
        players.is_array() && players.size() == 2) {
        tags.dark = textOf(memberOf(players[0], "name"));
        tags.light = textOf(memberOf(players[1], "name"));
    }
    const std::string created = textOf(memberOf(game, "created"));
    tags.date = created.substr(0, created.find('T'));
    if (dealt > 0) {
        Tree tree = treeOf(replay.record());
        markDealt(tree, dealt);
        replay.record().sgf = writeSgf(tree);
    }
    return std::move(replay.record());
}

} // namespace

void readQuestGames(core::LineReader& lines, std::int64_t line, const RecordSink& sink) {
    const json value = core::readJson(lines);
    if (!value.is_array())
        return sink.attempt(0, [&] { return recordOf(value, line); });
    for (int number = 0; const json& game : value)
        sink.attempt(++number, [&] { return recordOf(game, line); });
}

} // namespace mohreh::othello
