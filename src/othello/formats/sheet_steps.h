#pragma once

#include "othello/eval/play_odds.h"
#include "othello/formats/sheet_repair.h"

namespace mohreh::othello {

// The ways in which a sheet can be read on, a move at a time, and how unlikely each is.
class SheetSteps {
public:
    using Entries = std::uint64_t; // a bit for each of the sheet's, in the order of their numbers
    static constexpr std::int8_t noEntry = -1;

    // A sheet that has been read up to some move.
    struct Reading {
        Game game;
        Entries unread = 0;
        Squares vacated = 0; // whose numbers were meant for other squares
        std::array<std::uint8_t, Sheet::mostEntries> numbers = {}; // with the swaps undone
        int next = 1; // the number that the writer would give the next move
    };

    struct Step {
        std::int16_t surprise;
        std::optional<SheetSlip::Kind> slip;
        std::int8_t square; // that is played, or `pass`
        std::int8_t entry;  // that is used up
        std::int8_t due;    // that has the next number
    };

    // The sheet has at most `Sheet::mostEntries`.
    explicit SheetSteps(const Sheet& sheet);

    Reading start() const;
    // Adds those that are no more of a surprise than `most`.
    void addSteps(const Reading& reading, Surprise most, std::vector<Step>& steps) const;
    void take(const Step& step, Reading& reading) const;
    // For a step that has a slip, and has not been taken yet.
    SheetSlip slipOf(const Step& step, const Reading& reading) const;

private:
    // What the steps from one reading share.
    struct Turn {
        const Reading& reading;
        int due;
        Surprise most;
        std::vector<Step>& steps;

        void add(Surprise surprise, std::optional<SheetSlip::Kind> slip, Square square,
                 int entry) const;
    };

    void addWithEntry(const Turn& turn, Square square, int entry) const;
    void addWithoutEntry(const Turn& turn, Square square) const;
    void addExtra(const Turn& turn) const;
    bool leavesGap(int number) const;

    std::vector<Sheet::Entry> entries_;
    std::array<Entries, 64> entriesAt_{}; // by square
    std::array<int, Sheet::highestNumber + 1> timesWritten_{};
};

} // namespace mohreh::othello
