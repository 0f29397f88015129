#pragma once

#include "chess/board.h"

#include <stdexcept>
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
    std::string_view output() const {
        if (verdict != Verdict::Done)
            return "invalid query";
        return !mate ? "" : *mate ? "True" : "False";
    }

    bool operator==(const Outcome&) const = default;
};

template <class Pawns>
Outcome apply(BasicBoard<Pawns>& board, const Operation& operation) {
    using Kind = Operation::Kind;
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

// The operation must be the last one that was applied.
template <class Pawns>
void undo(BasicBoard<Pawns>& board, const Operation& operation, const Outcome& outcome) {
    using Kind = Operation::Kind;
    const auto expectDone = [](Verdict verdict) {
        if (verdict != Verdict::Done)
            throw std::logic_error("an operation was taken back out of order");
    };
    if (outcome.verdict != Verdict::Done)
        return;
    const auto& [sort, color, position] = operation.piece;
    if (operation.kind == Kind::Add)
        expectDone(board.remove(position));
    if (operation.kind == Kind::Move) {
        Piece moved{sort, color, operation.to};
        expectDone(board.move(moved, position));
    }
    if (outcome.taken)
        expectDone(board.add(
            {Sort::Pawn, *outcome.taken, operation.kind == Kind::Move ? operation.to : position}));
}

} // namespace mohreh::chess
