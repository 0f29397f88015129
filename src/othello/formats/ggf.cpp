#include "othello/formats/ggf.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/obf.h"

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

std::string resultText(const std::string& result) {
    const auto lead = darksLeadIn(result);
    if (lead && (result.ends_with('R') || result.ends_with('T')))
        return fmt::format("{:+.2f}:{}", *lead * 128, result.back() == 'R' ? 'r' : 't');
    return lead && result.size() != 2 ? fmt::format("{:+.2f}", *lead) : "?";
}

} // namespace

bool isGgf(const RawGame& game) {
    return !game.front()["BO"].empty() || core::lowered(game.front()["GM"]) == "othello";
}

std::optional<Square> ggfMoveIn(std::string_view text) {
    const std::string name = core::lowered(core::cleaned(text.substr(0, text.find('/'))));
    return name == "pa" || name == "pass" ? pass : squareNamed(name);
}

Record readGgf(const RawNode& game) {
    if (const std::string kind = core::lowered(game["GM"]);
        !kind.empty() && kind != "othello" && kind != "reversi")
        throw InputError(game.line,
                         core::tr("this is not Othello but {0}").with(core::quoted(game["GM"])));
    Replay replay(startOf(game));
    for (const auto& [name, values] : game.properties) {
        if (name != "B" && name != "W")
            continue;
        const auto move = ggfMoveIn(values.front());
        if (!move)
            throw InputError(
                game.line,
                core::tr("{0} is not a square from A1 to H8").with(core::quoted(values.front())));
        if (*move != pass)
            replay.play(*move, game.line, name == "B" ? Side::Dark : Side::Light);
    }
    Tags& tags = replay.record().tags;
    for (const auto& [name, tag] : tagNames)
        tags.*tag = game[name];
    tags.result = resultIn(game["RE"]);
    return std::move(replay.record());
}

std::string writeGgf(const Record& record) {
    std::string text = "(;GM[Othello]";
    for (const auto& [name, tag] : tagNames) {
        if (!(record.tags.*tag).empty())
            text += textOf({std::string(name), {record.tags.*tag}});
    }
    text += "RE[" + resultText(record.result()) + "]TY[8]BO[8 ";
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
