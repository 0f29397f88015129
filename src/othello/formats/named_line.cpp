#include "othello/formats/named_line.h"

#include "core/text.h"
#include "othello/formats/fields.h"
#include "othello/formats/sentence.h"

namespace mohreh::othello {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::string_view separators = " \t=,;:|";

// Longer lines could hold no game with a name, and would take long to try.
constexpr std::size_t mostBytes = 600;

std::string_view bare(std::string_view text) {
    constexpr std::string_view around = " \t=,;:|\"-";
    const auto first = text.find_first_not_of(around);
    return first == none ? "" : text.substr(first, text.find_last_not_of(around) - first + 1);
}

bool isStartOfGame(const core::Line& clean) {
    MoveLine line(clean);
    if (line.fault || line.moves.size() < 2 || !line.lastNumbers.empty() || line.firstNumber > 1)
        return false;
    line.moves.resize(2);
    return line.opensGame() && line.canFollow({});
}

// It is no score, no move with a slip in it, and nothing of PGN's.
bool isName(std::string_view typed) {
    const std::string text = core::cleaned(typed);
    const Sentence sentence({0, text});
    return text.find_first_not_of(" \t0123456789+-*/.:,") != none &&
           text.find_first_of("([$!?") != 0 && text.find_first_of("{}") == none &&
           !sentence.startsWithMove() && sentence.run().moves.size() < 2 &&
           !sentence.isDamagedMoves();
}

} // namespace

std::optional<NamedLine> namedLineIn(const core::Line& typed) {
    const std::string_view text = bare(typed.text);
    if (text.size() > mostBytes || text.find_first_of(separators) == none ||
        !MoveLine({0, core::cleaned(text)}).fault || !fieldsIn(typed).empty())
        return std::nullopt;
    for (auto at = text.find_first_of(separators); at != none;
         at = text.find_first_of(separators, at + 1)) {
        const std::string_view left = bare(text.substr(0, at));
        const std::string_view right = bare(text.substr(at));
        const std::string_view gap =
            text.substr(left.size(), text.size() - left.size() - right.size());
        const bool isMarked = gap.find_first_of("\t=") != none;
        // After moves, a semicolon starts PGN's comment.
        if (const core::Line moves{typed.number, core::cleaned(left)};
            gap.find(';') == none && isStartOfGame(moves) && isName(right))
            return NamedLine{std::string(right), moves, isMarked};
        if (const core::Line moves{typed.number, core::cleaned(right)};
            isStartOfGame(moves) && isName(left))
            return NamedLine{std::string(left), moves, isMarked};
    }
    return std::nullopt;
}

} // namespace mohreh::othello
