#pragma once

#include "othello/game.h"

namespace mohreh::othello {

// A game from the usual start as somebody wrote it down, slips and all. Numbers in a grid and a
// line of moves both come to this.
struct Sheet {
    static constexpr int highestNumber = 99;
    static constexpr std::size_t mostEntries = 64;

    struct Entry {
        int number; // from 1 to `highestNumber`
        Square square;
        bool isSure = false; // so that no repair may change it

        auto operator<=>(const Entry&) const = default;
    };

    std::vector<Entry> entries = {};   // in any order
    std::optional<int> darkDiscs = {}; // at the end, with or without the empty squares

    bool operator==(const Sheet&) const = default;
};

Sheet sheetOf(std::span<const Square> moves);
// From "f5 d6 ? d3", or "1. f5d6 2. c3". What is no square, such as "?" or "j4", keeps its place
// and has no entry.
Sheet sheetOfTyped(std::string_view text);
// "f5 d6 ? d3", by the order of the numbers.
std::string typedMovesOf(const Sheet& sheet);

// What first keeps a sheet from being played as it stands.
struct SheetFault {
    enum class Kind { Missing, Repeated, Illegal, TooLong };

    Kind kind;
    int number;
    Square square = pass; // of an illegal move

    bool operator==(const SheetFault&) const = default;
};

std::optional<SheetFault> firstFaultOf(const Sheet& sheet);

} // namespace mohreh::othello
