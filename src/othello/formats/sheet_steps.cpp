#include "othello/formats/sheet_steps.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using Kind = SheetSlip::Kind;

// Each kind of slip is taken to be about as common as the others, so a slip is the less likely the
// more ways there are to make one of its kind.
constexpr Surprise plainSlip = 60; // one way at each move
constexpr Surprise nearSlip = 75;  // a few ways
constexpr Surprise likeSlip = 88;  // a dozen or so
constexpr Surprise anySlip = 100;
constexpr Surprise wildSlip = 120;
// For a step that will need another slip later, so that it does not crowd out those that do not.
constexpr Surprise looseEnd = 30;
// A sheet that stops sooner is of an unfinished game, and does not lack its last numbers.
constexpr int mostUnwrittenLastMoves = 2;

bool areNeighbours(Square one, Square other) {
    return (surroundingsOf[one].neighbours & only(other)) != 0;
}

Surprise surpriseOfSwap(int distance, Square one, Square other) {
    if (distance == 1)
        return plainSlip;
    if (distance == 2)
        return nearSlip;
    if (areNeighbours(one, other))
        return likeSlip;
    return anySlip;
}

Surprise surpriseOfNumber(int written, int meant) {
    if (std::abs(written - meant) == 1)
        return nearSlip;
    const bool isReversed = written == meant % 10 * 10 + meant / 10;
    if (written % 10 == meant % 10 || written / 10 == meant / 10 || isReversed)
        return likeSlip;
    return wildSlip;
}

Surprise surpriseOfSquare(Square written, Square meant) {
    if (areNeighbours(written, meant))
        return nearSlip;
    if (written % 8 == meant % 8 || written / 8 == meant / 8 || written == turned(meant, 4))
        return likeSlip;
    return wildSlip;
}

} // namespace

SheetSteps::SheetSteps(const Sheet& sheet) : entries_(sheet.entries) {
    std::ranges::sort(entries_);
    for (int index = 0; const Sheet::Entry& entry : entries_) {
        entriesAt_[entry.square] |= only(index++);
        ++timesWritten_[entry.number];
    }
}

SheetSteps::Reading SheetSteps::start() const {
    Reading reading;
    for (int index = 0; const Sheet::Entry& entry : entries_) {
        reading.unread |= only(index);
        reading.numbers[index++] = static_cast<std::uint8_t>(entry.number);
    }
    return reading;
}

void SheetSteps::Turn::add(Surprise surprise, std::optional<Kind> slip, Square square,
                           int entry) const {
    if (surprise <= most)
        steps.push_back({static_cast<std::int16_t>(surprise), slip,
                         static_cast<std::int8_t>(square), static_cast<std::int8_t>(entry),
                         static_cast<std::int8_t>(due)});
}

void SheetSteps::addSteps(const Reading& reading, Surprise most, std::vector<Step>& steps) const {
    if (reading.unread == 0 && reading.game.position().emptyCount() > mostUnwrittenLastMoves)
        return;
    const Squares moves = reading.game.position().moves();
    Turn turn{reading, noEntry, most, steps};
    for (const int entry : each(reading.unread)) {
        if (reading.numbers[entry] != reading.next)
            continue;
        turn.due = entry;
        if (entries_[entry].isSure)
            break;
    }
    if (turn.due != noEntry && entries_[turn.due].isSure) {
        if (const Square square = entries_[turn.due].square; (moves & only(square)) != 0)
            turn.add(0, std::nullopt, square, turn.due);
        return;
    }
    for (const Square square : each(moves)) {
        for (const int entry : each(entriesAt_[square] & reading.unread))
            addWithEntry(turn, square, entry);
        addWithoutEntry(turn, square);
    }
    addExtra(turn);
}

bool SheetSteps::leavesGap(int number) const {
    return timesWritten_[number] == 1 && number < entries_.back().number;
}

void SheetSteps::addWithEntry(const Turn& turn, Square square, int entry) const {
    const int written = turn.reading.numbers[entry];
    const int next = turn.reading.next;
    if (written == next)
        return turn.add(0, std::nullopt, square, entry);
    if (entries_[entry].isSure)
        return;
    if (written == next - 1)
        turn.add(plainSlip, Kind::Repeated, square, entry);
    if (written == next + 1 && turn.due == noEntry)
        turn.add(plainSlip, Kind::Skipped, square, entry);
    Surprise wrongNumber = surpriseOfNumber(written, next);
    if (turn.due != noEntry) {
        wrongNumber += looseEnd;
        if (const Square other = entries_[turn.due].square; written > next && other != square)
            turn.add(surpriseOfSwap(written - next, square, other), Kind::Swapped, square, entry);
    }
    if (written > next && leavesGap(written))
        wrongNumber += looseEnd;
    turn.add(wrongNumber, Kind::WrongNumber, square, entry);
}

void SheetSteps::addWithoutEntry(const Turn& turn, Square square) const {
    // In typed moves, the square may be named later by mistake.
    Surprise more = 0;
    if ((entriesAt_[square] & turn.reading.unread) != 0)
        more = 2 * looseEnd;
    if (turn.due == noEntry) {
        // Whoever finds a number in the square already has nowhere to write.
        if ((turn.reading.vacated & only(square)) != 0)
            return turn.add(more, Kind::Blank, square, noEntry);
        return turn.add(plainSlip + more, Kind::Blank, square, noEntry);
    }
    const Square written = entries_[turn.due].square;
    if (written == square)
        return;
    turn.add(plainSlip + more, Kind::LeftOut, square, noEntry);
    turn.add(surpriseOfSquare(written, square) + more, Kind::WrongSquare, square, turn.due);
}

void SheetSteps::addExtra(const Turn& turn) const {
    int entry = turn.due;
    if (entry == noEntry && turn.reading.unread != 0)
        entry = std::countr_zero(turn.reading.unread);
    if (entry == noEntry || entries_[entry].isSure)
        return;
    if (entry > 0 && entries_[entry - 1].square == entries_[entry].square)
        turn.add(plainSlip, Kind::Extra, pass, entry);
    else
        turn.add(wildSlip, Kind::Extra, pass, entry);
}

void SheetSteps::take(const Step& step, Reading& reading) const {
    if (step.square != pass)
        reading.game.play(step.square);
    if (step.entry != noEntry)
        reading.unread &= ~only(step.entry);
    if (step.slip == Kind::Swapped)
        reading.numbers[step.due] = reading.numbers[step.entry];
    if (step.slip == Kind::WrongSquare)
        reading.vacated |= only(entries_[step.entry].square);
    if (step.slip == Kind::Skipped)
        ++reading.next;
    const bool keepsNumber = step.slip == Kind::Repeated || step.slip == Kind::LeftOut ||
                             (step.slip == Kind::Extra && step.due == noEntry);
    if (!keepsNumber)
        ++reading.next;
}

SheetSlip SheetSteps::slipOf(const Step& step, const Reading& reading) const {
    const int move = Position().emptyCount() - reading.game.position().emptyCount() + 1;
    SheetSlip slip{*step.slip, move, step.square, {0, step.square}};
    if (step.entry != noEntry)
        slip.written = entries_[step.entry];
    if (step.slip == Kind::Swapped)
        slip.written = entries_[step.due];
    return slip;
}

} // namespace mohreh::othello
