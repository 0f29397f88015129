#include "othello/formats/named_line.h"

#include "core/text.h"
#include "othello/formats/fields.h"
#include "othello/formats/sentence.h"

#include <algorithm>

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

// Not a score, a move with a slip in it, or anything of PGN's.
bool hasWordOfName(std::string_view typed) {
    const std::string text = core::cleaned(typed);
    const auto isWord = [](std::string_view word) {
        return word.find_first_not_of("0123456789+-*/.:,") != none &&
               !Sentence({0, std::string(word)}).startsWithMove();
    };
    return text.find_first_of("([$!?") != 0 && text.find_first_of("{}") == none &&
           std::ranges::any_of(core::split(text, " \t"), isWord);
}

// One field is the moves, and the others make the name.
std::optional<NamedLine> splitIntoFields(const core::Line& typed, char mark) {
    NamedLine line{"", {typed.number, ""}, mark == '\t' || mark == '='};
    for (const std::string_view field : core::split(typed.text, {&mark, 1})) {
        const core::Line clean{typed.number, core::cleaned(bare(field))};
        const Sentence sentence(clean);
        if (line.moves.text.empty() && isStartOfGame(clean))
            line.moves = clean;
        else if (sentence.run().moves.size() > 1 ||
                 (sentence.startsWithMove() && !hasWordOfName(field)))
            return std::nullopt;
        else if (!clean.text.empty())
            line.name.append(line.name.empty() ? "" : ", ").append(bare(field));
    }
    return !line.moves.text.empty() && hasWordOfName(line.name) ? std::optional(line)
                                                                : std::nullopt;
}

// With only a space between them, the name must hold nothing like a move.
std::optional<NamedLine> splitAtSpace(const core::Line& typed) {
    const std::string_view text = typed.text;
    const auto isName = [](std::string_view name) {
        const Sentence sentence({0, core::cleaned(name)});
        return hasWordOfName(name) && !sentence.startsWithMove() && sentence.run().moves.empty();
    };
    for (auto at = text.find_first_of(" \t"); at != none; at = text.find_first_of(" \t", at + 1)) {
        const std::string_view left = bare(text.substr(0, at));
        const std::string_view right = bare(text.substr(at));
        for (const auto& [moves, name] : {std::pair(left, right), std::pair(right, left)}) {
            if (const core::Line clean{typed.number, core::cleaned(moves)};
                isStartOfGame(clean) && isName(name))
                return NamedLine{std::string(name), clean, false};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<NamedLine> namedLineIn(const core::Line& typed) {
    const std::string& text = typed.text;
    const auto areLetters = [](unsigned char one, unsigned char next) {
        return one >= 'A' && next >= 'A';
    };
    // Plain moves are by far the commonest, and have no two letters in a row.
    if (text.find_first_of("=\t") == none &&
        std::ranges::adjacent_find(text, areLetters) == text.end())
        return std::nullopt;
    // A semicolon beside a space starts PGN's comment.
    if (text.size() > mostBytes || text.find_first_of(separators) == none ||
        text.find("; ") != none || text.find(" ;") != none ||
        !MoveLine({0, core::cleaned(text)}).fault || !fieldsIn(typed).empty())
        return std::nullopt;
    for (const char mark : separators.substr(1)) {
        if (auto line = splitIntoFields(typed, mark))
            return line;
    }
    return splitAtSpace(typed);
}

} // namespace mohreh::othello
