#pragma once

#include "chess/piece.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace mohreh::chess {

enum class Verdict {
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

// The board without an edge. A refused operation changes nothing.
class Board {
public:
    // The white king on (-10, -10), the black king on (10, 10), and no pawn.
    Board();

    [[nodiscard]] Verdict add(const Piece& piece);
    [[nodiscard]] Verdict remove(Position position);
    // On success the piece's position follows it.
    [[nodiscard]] Verdict move(Piece& piece, Position to);
    bool isMate(Color color) const { return !matingPawns(color).empty(); }

    std::optional<Piece> at(Position position) const;
    Position king(Color color) const { return kings_[static_cast<int>(color)]; }
    // The enemy pawns next to this colour's king.
    std::vector<Position> matingPawns(Color color) const;
    // In the order of their positions.
    std::vector<Piece> pieces() const;

private:
    struct Occupant {
        Sort sort;
        Color color;
    };

    absl::flat_hash_map<Position, Occupant> squares_;
    std::array<Position, 2> kings_{Position{-10, -10}, Position{10, 10}};
};

} // namespace mohreh::chess
