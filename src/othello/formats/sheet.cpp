#include "othello/formats/sheet.h"

#include "core/text.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

// A word has one move, or several run together. Anything else in it is one move that is unreadable.
void addMovesIn(std::string_view word, Moves& moves) {
    if (std::ranges::all_of(word, isDigit) || word == "pass" || word == "pa" || word == "ps")
        return;
    bool followsUnreadable = false;
    while (!word.empty()) {
        const std::optional<Square> square = squareNamed(word.substr(0, 2));
        if (square && square != pass) {
            moves.push_back(*square);
            word.remove_prefix(2);
            followsUnreadable = false;
            continue;
        }
        if (!followsUnreadable || word.starts_with('?') || word.starts_with("؟"))
            moves.push_back(pass);
        followsUnreadable = true;
        word.remove_prefix(1);
    }
}

std::vector<Sheet::Entry> sortedEntriesOf(const Sheet& sheet) {
    std::vector<Sheet::Entry> entries = sheet.entries;
    std::ranges::sort(entries);
    return entries;
}

} // namespace

Sheet sheetOf(std::span<const Square> moves) {
    Sheet sheet;
    for (int number = 1; const Square square : moves) {
        if (square != pass)
            sheet.entries.push_back({std::min(number, Sheet::highestNumber), square});
        ++number;
    }
    return sheet;
}

Sheet sheetOfTyped(std::string_view text) {
    Moves moves;
    for (const std::string_view line : core::split(text, "\r\n")) {
        const std::string plain = core::lowered(core::cleaned(line));
        for (const std::string_view word : core::split(plain, " \t.,;:-()"))
            addMovesIn(word, moves);
    }
    return sheetOf(moves);
}

std::string typedMovesOf(const Sheet& sheet) {
    std::string text;
    for (int next = 1; const Sheet::Entry& entry : sortedEntriesOf(sheet)) {
        for (; next < entry.number; ++next)
            text += "? ";
        text += core::lowered(nameOf(entry.square)) + ' ';
        next = entry.number + 1;
    }
    return std::string(core::trimmed(text));
}

std::optional<SheetFault> firstFaultOf(const Sheet& sheet) {
    using Kind = SheetFault::Kind;
    if (sheet.entries.size() > Sheet::mostEntries)
        return SheetFault{Kind::TooLong, static_cast<int>(sheet.entries.size())};
    Game game;
    for (int number = 1; const Sheet::Entry& entry : sortedEntriesOf(sheet)) {
        if (entry.number != number)
            return SheetFault{Kind::Missing, number};
        if (std::ranges::count(sheet.entries, number, &Sheet::Entry::number) > 1)
            return SheetFault{Kind::Repeated, number};
        if (!game.play(entry.square))
            return SheetFault{Kind::Illegal, number, entry.square};
        ++number;
    }
    return std::nullopt;
}

} // namespace mohreh::othello
