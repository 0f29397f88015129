#include "othello/formats/obf.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/move_line.h"
#include "othello/formats/sgf.h"

namespace mohreh::othello {
namespace {

constexpr std::string_view darkSymbols = "Xx*";
constexpr std::string_view lightSymbols = "Oo0";
constexpr std::string_view squareSymbols = "Xx*Oo0-._ \t";

std::optional<Side> sideOf(char symbol) {
    if (darkSymbols.find(symbol) != std::string_view::npos)
        return Side::Dark;
    if (lightSymbols.find(symbol) != std::string_view::npos)
        return Side::Light;
    return std::nullopt;
}

// Plays "D6C3" or "D6 C3", and gives its length. A lone move counts only if nothing follows it,
// since "D6:+2" and "D6;" name the best move.
std::size_t playMovesAtStart(std::string_view text, Replay& replay, std::int64_t line) {
    const std::string_view field = text.substr(0, text.find_first_of(";%"));
    const std::string_view word = field.substr(0, field.find_first_of(" \t:,+-("));
    const MoveLine run({line, std::string(word)});
    const MoveLine all({line, std::string(field)});
    if (!squareNamed(word.substr(0, 2)) && (run.moves.size() < 2 || run.fault))
        return 0;
    const bool isAllMoves = !all.fault && all.lastNumbers.empty() &&
                            field.find_first_of(":,") == std::string_view::npos &&
                            (all.moves.size() > 1 || field.size() == text.size());
    if (!isAllMoves && word.size() == 2)
        return 0;
    if (run.fault)
        throw core::InputError(*run.fault);
    for (const Square move : isAllMoves ? all.moves : run.moves)
        replay.play(move, line);
    return std::min(text.find_first_not_of(" \t;", isAllMoves ? field.size() : word.size()),
                    text.size());
}

} // namespace

bool isSquaresText(std::string_view text) {
    return text.find_first_not_of(squareSymbols) == std::string_view::npos;
}

bool looksLikePosition(std::string_view line) {
    return line.size() >= 40 && isSquaresText(line.substr(0, 16));
}

Setup readPosition(std::string_view text, std::int64_t line) {
    std::string symbols;
    for (const std::string_view group :
         core::split(text.substr(0, text.find_first_of(";%")), " \t"))
        symbols += group;
    if (symbols.size() == 65 &&
        std::string_view("bBwW").find(symbols[64]) != std::string_view::npos)
        symbols[64] = symbols[64] == 'b' || symbols[64] == 'B' ? 'X' : 'O';
    if (const auto odd = symbols.find_first_not_of(squareSymbols); odd != std::string::npos) {
        throw core::InputError(
            line, core::tr("{0} is not a square: write X, O or -")
                      .with(core::quoted(core::characters(symbols.substr(odd)).front())));
    }
    // Some programs give a finished position no side.
    if (symbols.size() == 65 && !sideOf(symbols[64]))
        symbols.pop_back();
    const auto words = core::split(text.substr(0, text.find_first_of(";%")), " \t");
    const bool sideApart = words.size() > 1 && words.back().size() == 1 &&
                           words.front().size() > 1 && sideOf(symbols.back());
    if (const auto count = symbols.size() - (sideApart || symbols.size() == 65 ? 1 : 0);
        count != 64)
        throw core::InputError(line, core::tr("a position has 64 squares, not {0}").with(count));

    Setup setup{0, 0};
    for (Square square = 0; square < 64; ++square)
        setup.put(only(square), sideOf(symbols[square]));
    const Side byCount =
        std::popcount(setup.dark | setup.light) % 2 == 0 ? Side::Dark : Side::Light;
    setup.toMove = symbols.size() == 65 ? *sideOf(symbols[64]) : byCount;
    return setup;
}

Record readObfLine(const core::Line& line, const RecordSink& sink) {
    Replay replay(readPosition(line.text, line.number));
    const std::string_view text = line.text;
    const auto end = text.find_first_of(";%");
    std::string_view rest;
    if (end != std::string_view::npos)
        rest = core::trimmed(text.substr(end + 1));

    if (end != std::string_view::npos && text[end] == ';')
        rest.remove_prefix(playMovesAtStart(rest, replay, line.number));
    if (const auto square = squareNamed(rest.substr(0, 2));
        square && Game(replay.game()).play(*square) && rest.find(':') != 2) {
        sink.tell({line.number,
                   core::tr("{0} is kept as a comment, and not played").with(core::quoted(rest))});
    }
    const bool isDark = replay.game().sideToMove() == Side::Dark;
    if (core::lowered(rest).starts_with(isDark ? "white to " : "black to "))
        sink.tell(
            {line.number, core::tr("{0} is kept as a comment; write X or O for the side to move")
                              .with(core::quoted(rest))});
    Record record = std::move(replay.record());
    if (!rest.empty()) {
        Tree tree = treeOf(record);
        // A comment would show the solution beside the board.
        if (rest.find(':') == 2 ||
            (squareNamed(rest.substr(0, 2)) && rest.find_first_of("; ") <= 2))
            tree.setProperty(Tree::root, "GC", {std::string(rest)});
        else
            addComment(tree, Tree::root, rest);
        record.sgf = writeSgf(tree);
    }
    return record;
}

std::string squaresText(const Setup& setup, std::string_view symbols) {
    std::string text(64, symbols[2]);
    for (const Square square : each(setup.dark | setup.light))
        text[square] = symbols[(setup.dark & only(square)) != 0 ? 0 : 1];
    return text;
}

std::string writeObf(const Setup& setup) {
    return squaresText(setup, "XO-") + (setup.toMove == Side::Dark ? " X;" : " O;");
}

} // namespace mohreh::othello
