#pragma once

#include "chess/board.h"

#include <string_view>

namespace mohreh::chess {

// One line of a script.
struct Operation {
    enum class Kind : std::uint8_t { Add, Remove, Move, IsMate };

    Kind kind = Kind::IsMate;
    Piece piece; // `remove` uses only its position, and `is_mate` only its colour
    Position to;

    bool operator==(const Operation&) const = default;
};

// What an operation did: enough to print its line of output, and to take it back.
struct Outcome {
    Verdict verdict = Verdict::Done;
    std::optional<bool> mate;
    std::optional<Color> taken; // the pawn that was removed or captured

    // "invalid query", "True", "False", or nothing.
    std::string_view output() const;

    bool operator==(const Outcome&) const = default;
};

Outcome apply(Board& board, const Operation& operation);
// The operation must be the last one that was applied.
void undo(Board& board, const Operation& operation, const Outcome& outcome);

} // namespace mohreh::chess
