#pragma once

#include "core/progress.h"
#include "othello/book/book.h"
#include "othello/game.h"

namespace mohreh::othello {

// The least losses that have these names.
constexpr Value inaccuracy = 2 * perDisc;
constexpr Value mistake = 4 * perDisc;
constexpr Value blunder = 10 * perDisc;

// A review is made in stages, each with deeper searches. There is no last one.
constexpr int quickStage = 0;
constexpr int settledStage = 1;

// What a stage does with a move, by the empty squares before it.
struct Reach {
    int exactFrom;
    int toTheEndFrom; // by a selective search
    int depth;        // of all others

    static constexpr Reach of(int stage) {
        if (stage == quickStage)
            return {21, 21, 16};
        return {24 + 2 * stage, 28 + 2 * stage, 18 + 2 * stage};
    }
};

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
    int stage = quickStage;

    // For a move that loses something, with their passes: the best play instead of it, and after
    // it.
    Moves betterLine = {};
    Moves refutation = {};

    Value valueBefore() const { return value + loss; }
    Value darksLead() const { return side == Side::Dark ? value : -value; }
    void markAsDealt() { *this = {side, move, move, value, 0, exact, false, empties, true, stage}; }
    // Whether that stage has nothing to do here. Far from the end, settling only confirms marks.
    bool hasReached(int wanted) const;
    bool isSurerThan(const MoveReview& other) const {
        return exact == other.exact ? !exact && stage > other.stage : exact;
    }
};

inline constexpr Limits quickLimits{Reach::of(quickStage).depth, Reach::of(quickStage).exactFrom};

// Compares a legal move with the best one, by the same search; or by the book, if that has the
// move and is deeper.
MoveReview judgeMove(Searcher& searcher, const Game& game, Square move, const Limits& limits,
                     const std::stop_token& stop = {}, const Book* book = nullptr);
MoveReview judgeAtStage(Searcher& searcher, const Game& game, Square move, int stage,
                        const std::stop_token& stop = {}, const Book* book = &shippedBook());

// A review for each move. It works from the last move back, since later positions help with
// earlier ones; if it is stopped, it gives the last moves only.
std::vector<MoveReview> reviewGame(Searcher& searcher, const Setup& start,
                                   std::span<const Square> moves, const Limits& limits,
                                   const std::stop_token& stop = {},
                                   const core::Progress& progress = {}, const Book* book = nullptr);

// A review with the play that it is about. It may lack the first moves.
struct GameReview {
    Setup start;
    Moves played;
    std::vector<MoveReview> moves = {};

    bool isWhole() const { return moves.size() == played.size(); }
    bool hasReached(int stage) const;
};

// Makes the quick pass if the review is not whole, and then brings each move to the stage. If it is
// stopped, what it has done stays. `progress` may read the review.
void bringToStage(Searcher& searcher, GameReview& review, int stage,
                  const std::stop_token& stop = {}, const core::Progress& progress = {},
                  const Book* book = &shippedBook());

} // namespace mohreh::othello
