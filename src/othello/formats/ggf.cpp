#include "othello/formats/ggf.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/obf.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using core::InputError;

constexpr std::array<std::pair<std::string_view, std::string Tags::*>, 5> tagNames{
    {{"PC", &Tags::place},
     {"EV", &Tags::event},
     {"DT", &Tags::date},
     {"PB", &Tags::dark},
     {"PW", &Tags::light}}};

Setup startOf(const RawNode& game) {
    const std::string board = core::cleaned(game["BO"]);
    if (board.empty())
        return {};
    const std::string size = board.substr(0, board.find_first_of(" \t\n"));
    if (size != "8")
        throw InputError(game.line,
                         core::tr("the board's size is {0}, not 8").with(core::quoted(size)));
    std::string squares;
    for (const std::string_view row : core::split(std::string_view(board).substr(1), " \t\n"))
        squares += row;
    return readPosition(squares, game.line);
}

// Dark's lead, and then perhaps ":r" for a resignation or ":t" for a loss on time.
std::string resultIn(std::string_view text) {
    const auto lead = core::parseNumber<double>(text.substr(0, text.find(':')));
    if (!lead)
        return "";
    if (*lead != 0 && (text.ends_with(":r") || text.ends_with(":t")))
        return resultFor(*lead).substr(0, 2) + (text.back() == 'r' ? 'R' : 'T');
    return resultFor(*lead);
}

// SGF spells the ends of a game "R" or "Resign", "T" or "Time", and "F" or "Forfeit".
std::string resultText(const Record& record) {
    const std::string result = record.result();
    const auto lead = darksLeadIn(result);
    if (!lead)
        return "?";
    const std::string margin =
        core::lowered(result.substr(std::min<std::size_t>(2, result.size())));
    if (*lead == 0 || core::parseNumber<double>(margin))
        return fmt::format("{:+.2f}", *lead);
    if (margin.find_first_of("rtf") == 0)
        return fmt::format("{:+.2f}:{}", *lead > 0 ? 64.0 : -64.0, margin[0] == 't' ? 't' : 'r');
    const Game end = record.end();
    if (end.isOver() && end.darksFinalLead() * *lead > 0)
        return fmt::format("{:+}.00", end.darksFinalLead());
    return "?";
}

// "8", with letters for the kind of match: "8a" is won by the fewest discs.
void checkMatchType(const RawNode& root) {
    const std::string type = core::lowered(core::cleaned(root["TY"]));
    refuseFewestDiscsWin(root["TY"], root.line);
    if (type.find_first_not_of("0123456789abkrsw ") != std::string::npos)
        return;
    if (type.find('a') != std::string::npos)
        throw InputError(root.line, fewestDiscsWin(fmt::format("TY[{}]", root["TY"])));
    const auto numbers = core::split(std::string_view(type).substr(0, type.find('r')), "bksw ");
    if (!numbers.empty() && core::isInteger(numbers.front()) && numbers.front() != "8") {
        throw InputError(
            root.line,
            core::tr("the board's size is {0}, not 8").with(core::quoted(numbers.front())));
    }
}

void playNode(const RawNode& node, Replay& replay) {
    for (const auto& [name, values] : node.properties) {
        if (name != "B" && name != "W")
            continue;
        for (const std::string& value : values) {
            const auto move = ggfMoveIn(value);
            if (!move) {
                throw InputError(
                    node.line,
                    core::tr("{0} is not a square from A1 to H8").with(core::quoted(value)));
            }
            if (*move != pass)
                replay.play(*move, node.line, name == "B" ? Side::Dark : Side::Light);
        }
    }
}

std::string propertyText(const char* name, std::string value) {
    std::ranges::replace(value, '[', '(');
    std::ranges::replace(value, ']', ')');
    std::ranges::replace(value, '\\', '/');
    std::ranges::replace_if(value, [](unsigned char letter) { return letter < ' '; }, ' ');
    return textOf({name, {value}});
}

} // namespace

bool isGgf(const RawGame& game) {
    return !game.front()["BO"].empty() || core::lowered(game.front()["GM"]) == "othello";
}

std::optional<Square> ggfMoveIn(std::string_view text) {
    const std::string name = core::lowered(core::cleaned(text.substr(0, text.find('/'))));
    return name == "pa" || name == "ps" || name == "pass" ? pass : squareNamed(name);
}

Record readGgf(const RawGame& nodes) {
    const RawNode& game = nodes.front();
    if (const std::string kind = core::lowered(game["GM"]);
        !kind.empty() && kind != "othello" && kind != "reversi")
        throw InputError(game.line,
                         core::tr("this is not Othello but {0}").with(core::quoted(game["GM"])));
    Replay replay(startOf(game));
    checkMatchType(game);
    Tags& tags = replay.record().tags;
    for (const auto& [name, tag] : tagNames)
        tags.*tag = game[name];
    for (int index = 0; const RawNode& node : nodes) {
        if (node.parent != index++ - 1)
            throw InputError(node.line, core::tr("GGF has no variations; for SGF, write GM[2]"));
        playNode(node, replay);
    }
    tags.result = resultIn(game["RE"]);
    return std::move(replay.record());
}

std::string writeGgf(const Record& record) {
    const Tags& tags = record.tags;
    std::string text =
        "(;GM[Othello]" + propertyText("PC", tags.place.empty() ? tags.event : tags.place);
    if (!tags.date.empty())
        text += propertyText("DT", tags.date);
    text += propertyText("PB", tags.dark) + propertyText("PW", tags.light) + "RE[" +
            resultText(record) + "]TI[0]TY[8]BO[8 ";
    const std::string squares = squaresText(record.start, "*O-");
    for (int rank = 0; rank < 8; ++rank)
        text += squares.substr(8 * rank, 8) + ' ';
    text += record.start.toMove == Side::Dark ? "*]" : "O]";
    Game game(record.start);
    for (const Square move : record.moves) {
        const bool dark = game.sideToMove() == Side::Dark;
        if (game.followsPass())
            text += dark ? "W[PA]" : "B[PA]";
        text += (dark ? "B[" : "W[") + nameOf(move) + ']';
        game.play(move);
    }
    return text + ";)\n";
}

} // namespace mohreh::othello
