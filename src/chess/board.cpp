#include "chess/board.h"

#include "core/phrase.h"

#include <algorithm>
#include <limits>

namespace mohreh::chess {
namespace {

bool canStep(std::int64_t from, int step) {
    using Limits = std::numeric_limits<std::int64_t>;
    return step == 0 || from != (step < 0 ? Limits::min() : Limits::max());
}

} // namespace

std::string reasonFor(Verdict verdict) {
    switch (verdict) {
    case Verdict::Done:
        break;
    case Verdict::SecondKing:
        return core::tr("only a pawn can be added");
    case Verdict::SquareTaken:
        return core::tr("the square is taken");
    case Verdict::SquareEmpty:
        return core::tr("the square is empty");
    case Verdict::KingStays:
        return core::tr("a king cannot be removed");
    case Verdict::NoSuchPiece:
        return core::tr("no such piece stands on that square");
    case Verdict::SameSquare:
        return core::tr("the piece is there already");
    case Verdict::OntoOwnPiece:
        return core::tr("a piece cannot capture its own colour");
    case Verdict::OntoKing:
        return core::tr("a king cannot be captured");
    }
    return {};
}

Board::Board() {
    for (const Color color : {Color::White, Color::Black})
        squares_[king(color)] = {Sort::King, color};
}

Verdict Board::add(const Piece& piece) {
    if (piece.sort == Sort::King)
        return Verdict::SecondKing;
    const bool placed =
        squares_.try_emplace(piece.position, Occupant{piece.sort, piece.color}).second;
    return placed ? Verdict::Done : Verdict::SquareTaken;
}

Verdict Board::remove(Position position) {
    const auto found = squares_.find(position);
    if (found == squares_.end())
        return Verdict::SquareEmpty;
    if (found->second.sort == Sort::King)
        return Verdict::KingStays;
    squares_.erase(found);
    return Verdict::Done;
}

Verdict Board::move(Piece& piece, Position to) {
    if (at(piece.position) != piece)
        return Verdict::NoSuchPiece;
    if (to == piece.position)
        return Verdict::SameSquare;
    if (const auto target = at(to); target && target->color == piece.color)
        return Verdict::OntoOwnPiece;
    if (to == king(opposite(piece.color)))
        return Verdict::OntoKing;
    squares_.erase(piece.position);
    squares_[to] = {piece.sort, piece.color};
    if (piece.sort == Sort::King)
        kings_[static_cast<int>(piece.color)] = to;
    piece.position = to;
    return Verdict::Done;
}

std::optional<Piece> Board::at(Position position) const {
    const auto found = squares_.find(position);
    if (found == squares_.end())
        return std::nullopt;
    return Piece{found->second.sort, found->second.color, position};
}

std::vector<Position> Board::matingPawns(Color color) const {
    const auto [x, y] = king(color);
    std::vector<Position> pawns;
    for (const int dx : {-1, 0, 1}) {
        for (const int dy : {-1, 0, 1}) {
            if (!canStep(x, dx) || !canStep(y, dy))
                continue;
            const Position next{x + dx, y + dy};
            if (at(next) == Piece{Sort::Pawn, opposite(color), next})
                pawns.push_back(next);
        }
    }
    return pawns;
}

std::vector<Piece> Board::pieces() const {
    std::vector<Piece> all;
    all.reserve(squares_.size());
    for (const auto& [position, occupant] : squares_)
        all.push_back({occupant.sort, occupant.color, position});
    std::ranges::sort(all, {}, &Piece::position);
    return all;
}

} // namespace mohreh::chess
