#pragma once

#include <cstdint>
#include <string>

namespace mohreh::chess {

enum class Verdict : std::uint8_t {
    Done,
    SecondKing,
    SquareTaken,
    SquareEmpty,
    KingStays,
    NoSuchPiece,
    SameSquare,
    OntoOwnPiece,
    OntoKing,
};

// Why an operation was refused, for people.
std::string reasonFor(Verdict verdict);

} // namespace mohreh::chess
