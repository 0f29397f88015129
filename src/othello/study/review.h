#pragma once

#include "core/progress.h"
#include "othello/book/book.h"
#include "othello/game.h"

namespace mohreh::othello {

struct MoveReview {
    Side side;
    Square move;
    Square best; // the move itself, if none is better
    Value value; // after the move, for its side
    Value loss;
    bool exact;
    bool fromBook = false; // both the move's value and the best one's
    int empties = 0;       // before the move
    bool dealt = false;    // and so nobody's mistake

    // For a move that loses something, with their passes: the best play instead of it, and after
    // it.
    Moves betterLine = {};
    Moves refutation = {};

    Value valueBefore() const { return value + loss; }
    Value darksLead() const { return side == Side::Dark ? value : -value; }
    void markAsDealt() { *this = {side, move, move, value, 0, exact, false, empties, true}; }
};

// The least losses that have these names.
constexpr Value inaccuracy = 2 * perDisc;
constexpr Value mistake = 4 * perDisc;
constexpr Value blunder = 10 * perDisc;

inline constexpr Limits reviewLimits{.depth = 16, .exactFrom = 21};

// Compares a legal move with the best one, at the same depth; or by the book, if that has the
// move and is deeper.
MoveReview judgeMove(Searcher& searcher, const Game& game, Square move,
                     const Limits& limits = reviewLimits, const std::stop_token& stop = {},
                     const Book* book = nullptr);

// A review for each move. It works from the last move back, since later positions help with
// earlier ones; if it is stopped, it gives the last moves only.
std::vector<MoveReview> reviewGame(Searcher& searcher, const Setup& start,
                                   std::span<const Square> moves,
                                   const Limits& limits = reviewLimits,
                                   const std::stop_token& stop = {},
                                   const core::Progress& progress = {}, const Book* book = nullptr);

} // namespace mohreh::othello
