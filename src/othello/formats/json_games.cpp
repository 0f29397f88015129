#include "othello/formats/json_games.h"

#include "core/json.h"
#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/fields.h"
#include "othello/formats/move_line.h"
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"

namespace mohreh::othello {
namespace {

using core::InputError;
using nlohmann::json;

// Null if there is no such member.
const json& memberOf(const json& object, const std::string& name) {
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

Record readQuestGame(const json& game, std::int64_t line) {
    const json& position = game["position"];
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

// Its highest bit is A1. The mover's discs come first, and player 0 is Black.
std::optional<Setup> egaroucidPosition(const json& entry) {
    const json& mover = memberOf(entry, "board_player");
    const json& other = memberOf(entry, "board_opponent");
    if (!mover.is_number_integer() || !other.is_number_integer())
        return std::nullopt;
    const bool isDark = memberOf(entry, "player") == 0;
    Setup setup{0, 0, isDark ? Side::Dark : Side::Light};
    for (const Square bit : each(mover.get<Squares>()))
        setup.put(only(63 - bit), setup.toMove);
    for (const Square bit : each(other.get<Squares>()))
        setup.put(only(63 - bit), isDark ? Side::Light : Side::Dark);
    return setup;
}

// It has each position under its number of discs. Its own moves are derived from those.
Record readEgaroucidGame(const json& game, std::int64_t line) {
    std::optional<Replay> replay;
    for (int discs = 0; discs <= 64; ++discs) {
        const json& entry = memberOf(game, std::to_string(discs));
        if (entry.is_null())
            continue;
        const InputError fault(
            line,
            core::tr(
                "the position with {0} discs is damaged, or does not follow from the one before")
                .with(discs));
        const auto setup = egaroucidPosition(entry);
        if (!setup)
            throw InputError(fault);
        if (!replay) {
            replay.emplace(*setup).record().tags = {textOf(memberOf(game, "black_player")),
                                                    textOf(memberOf(game, "white_player")),
                                                    "",
                                                    "",
                                                    textOf(memberOf(game, "date")),
                                                    ""};
            continue;
        }
        Game next = replay->game();
        const Squares added =
            (setup->dark | setup->light) & ~(next.setup().dark | next.setup().light);
        if (added == 0 || !next.play(*each(added).begin()) || next.setup().dark != setup->dark ||
            next.setup().light != setup->light)
            throw StoppedGame(fault, replay->record());
        replay->play(*each(added).begin(), line);
    }
    if (!replay)
        throw InputError(line, core::tr("there is no game here"));
    Record record = std::move(replay->record());
    // A game that was resigned has its result in these alone.
    if (const json& dark = memberOf(game, "black_discs"); !record.end().isOver() && dark >= 0)
        record.tags.result =
            resultOfScore(dark.dump() + '-' + memberOf(game, "white_discs").dump());
    applyFields({{Field::Key::Notes, textOf(memberOf(game, "memo")), line}}, record);
    return record;
}

Record recordOf(const json& game, std::int64_t line) {
    if (memberOf(memberOf(game, "position"), "moves").is_array())
        return readQuestGame(game, line);
    if (game.contains("black_player"))
        return readEgaroucidGame(game, line);
    throw InputError(
        line, core::tr("this JSON is not a game of Othello Quest, which has {0}, or of Egaroucid")
                  .with("position.moves"));
}

} // namespace

void readJsonGames(core::LineReader& lines, std::int64_t line, const RecordSink& sink) {
    const json value = core::readJson(lines);
    if (!value.is_array())
        return sink.attempt(0, [&] { return recordOf(value, line); });
    for (int number = 0; const json& game : value)
        sink.attempt(++number, [&] { return recordOf(game, line); });
}

} // namespace mohreh::othello
