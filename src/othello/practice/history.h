#pragma once

#include "core/input_error.h"
#include "core/line_reader.h"
#include "othello/eval/network.h"
#include "othello/game.h"

#include <functional>
#include <variant>

// What a person has practised, as a text with one event on each line. It is only ever added to.
namespace mohreh::othello {

// Since the 1st of January 1970.
using Day = int;

enum class Grade { Wrong, Hinted, Right };

struct CardAnswer {
    Day day;
    std::int64_t sitting; // the same for all answers of one
    Setup position;
    Grade grade;

    bool operator==(const CardAnswer&) const = default;
};

// A wrong move in an opening drill or an endgame.
struct Slip {
    Day day;
    Setup position;
    Square played;
    Square better;
    Value cost;
    bool prepared; // the repertoire had a move there

    bool operator==(const Slip&) const = default;
};

// The first try at an endgame.
struct EndgameResult {
    Day day;
    Setup position;
    Grade grade;

    bool operator==(const EndgameResult&) const = default;
};

using PracticeEvent = std::variant<CardAnswer, Slip, EndgameResult>;

// With its line break.
std::string historyLine(const PracticeEvent& event);
// A damaged line goes to `skip`, and the others still count.
void readHistory(const core::LineReader::Source& source,
                 const std::function<void(const PracticeEvent&)>& take,
                 const std::function<void(const core::InputError&)>& skip);

} // namespace mohreh::othello
