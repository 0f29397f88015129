#pragma once

#include "chess/piece.h"
#include "chess/verdict.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <limits>
#include <optional>
#include <vector>

namespace mohreh::chess {

// The board without an edge. A refused operation changes nothing. `Pawns` is where it keeps them.
template <class Pawns>
class BasicBoard {
public:
    [[nodiscard]] Verdict add(const Piece& piece) {
        if (piece.sort == Sort::King)
            return Verdict::SecondKing;
        if (at(piece.position))
            return Verdict::SquareTaken;
        pawns_.put(piece.position, piece.color);
        return Verdict::Done;
    }

    [[nodiscard]] Verdict remove(Position position) {
        const auto piece = at(position);
        if (!piece || piece->sort == Sort::King)
            return piece ? Verdict::KingStays : Verdict::SquareEmpty;
        pawns_.erase(position);
        return Verdict::Done;
    }

    // On success the piece's position follows it.
    [[nodiscard]] Verdict move(Piece& piece, Position to) {
        if (at(piece.position) != piece)
            return Verdict::NoSuchPiece;
        if (to == piece.position)
            return Verdict::SameSquare;
        if (const auto target = at(to)) {
            if (target->color == piece.color || target->sort == Sort::King)
                return target->color == piece.color ? Verdict::OntoOwnPiece : Verdict::OntoKing;
            pawns_.erase(to);
        }
        if (piece.sort == Sort::King) {
            kings_[static_cast<int>(piece.color)] = to;
        } else {
            pawns_.erase(piece.position);
            pawns_.put(to, piece.color);
        }
        piece.position = to;
        return Verdict::Done;
    }

    bool isMate(Color color) const { return !matingPawns(color).empty(); }

    std::optional<Piece> at(Position position) const {
        for (const Color color : {Color::White, Color::Black}) {
            if (position == king(color))
                return Piece{Sort::King, color, position};
        }
        const std::optional<Color> pawn = pawns_.at(position);
        return pawn ? std::optional(Piece{Sort::Pawn, *pawn, position}) : std::nullopt;
    }

    Position king(Color color) const { return kings_[static_cast<int>(color)]; }
    const Pawns& pawns() const { return pawns_; }

    // The enemy pawns next to this colour's king. At the end of the range, nothing wraps around.
    std::vector<Position> matingPawns(Color color) const {
        using Range = std::numeric_limits<std::int64_t>;
        const auto [x, y] = king(color);
        std::vector<Position> mating;
        for (int dx = x == Range::min() ? 0 : -1; dx <= (x == Range::max() ? 0 : 1); ++dx) {
            for (int dy = y == Range::min() ? 0 : -1; dy <= (y == Range::max() ? 0 : 1); ++dy) {
                if (pawns_.at({x + dx, y + dy}) == opposite(color))
                    mating.push_back({x + dx, y + dy});
            }
        }
        return mating;
    }

private:
    Pawns pawns_;
    std::array<Position, 2> kings_{Position{-10, -10}, Position{10, 10}};
};

// The quickest place for pawns that no one has to draw.
class HashedPawns {
public:
    std::optional<Color> at(Position position) const {
        const auto found = colors_.find(position);
        return found == colors_.end() ? std::nullopt : std::optional(found->second);
    }
    // The square must be empty for the first, and hold a pawn for the second.
    void put(Position position, Color color) { colors_.emplace(position, color); }
    void erase(Position position) { colors_.erase(position); }

    std::size_t size() const { return colors_.size(); }
    // Pairs of a position and a colour, in no order.
    auto begin() const { return colors_.begin(); }
    auto end() const { return colors_.end(); }

private:
    absl::flat_hash_map<Position, Color> colors_;
};

// It starts with the white king on (-10, -10), the black king on (10, 10), and no pawn.
using Board = BasicBoard<HashedPawns>;

} // namespace mohreh::chess
