#include "chess/operation.h"

#include <stdexcept>

namespace mohreh::chess {
namespace {

using Kind = Operation::Kind;

void expectDone(Verdict verdict) {
    if (verdict != Verdict::Done)
        throw std::logic_error("an operation was taken back out of order");
}

} // namespace

std::string_view Outcome::output() const {
    if (verdict != Verdict::Done)
        return "invalid query";
    if (mate)
        return *mate ? "True" : "False";
    return {};
}

Outcome apply(Board& board, const Operation& operation) {
    Piece piece = operation.piece;
    if (operation.kind == Kind::IsMate)
        return {Verdict::Done, board.isMate(piece.color), {}};
    if (operation.kind == Kind::Add)
        return {board.add(piece), {}, {}};
    const bool moves = operation.kind == Kind::Move;
    const auto target = board.at(moves ? operation.to : piece.position);
    const Verdict verdict = moves ? board.move(piece, operation.to) : board.remove(piece.position);
    if (verdict == Verdict::Done && target)
        return {verdict, {}, target->color};
    return {verdict, {}, {}};
}

void undo(Board& board, const Operation& operation, const Outcome& outcome) {
    if (outcome.verdict != Verdict::Done)
        return;
    const auto& [sort, color, position] = operation.piece;
    if (operation.kind == Kind::Add)
        expectDone(board.remove(position));
    if (operation.kind == Kind::Move) {
        Piece moved{sort, color, operation.to};
        expectDone(board.move(moved, position));
    }
    if (outcome.taken) {
        expectDone(board.add(
            {Sort::Pawn, *outcome.taken, operation.kind == Kind::Move ? operation.to : position}));
    }
}

} // namespace mohreh::chess
