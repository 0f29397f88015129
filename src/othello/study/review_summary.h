#pragma once

#include "othello/study/stored_review.h"

#include <algorithm>

namespace mohreh::othello {

enum class Outcome { Loss, Draw, Win };

// An estimate within a disc of nothing counts as a draw.
Outcome outcomeOf(Value value, bool exact);

// The same before a move, where an estimate that is small beside the loss counts as a draw too.
Outcome outcomeBefore(const MoveReview& move);

// Whether the outcomes before and after a move are proven, or beyond the error of its search.
bool hasSureOutcomes(const MoveReview& move);

// The last move that threw away what its side did not get back: the loser's win or draw, or in a
// drawn game a win. Null if the game slid away with no such move.
const ReviewedMove* turningMoveOf(std::span<const ReviewedMove> review);

// The opening, the midgame and the endgame, of twenty moves each.
constexpr int phases = 3;
constexpr int phaseAt(int empties) {
    return std::clamp((60 - empties) / 20, 0, phases - 1);
}

// What one side has lost, by phase.
struct PhaseLosses {
    std::array<std::int64_t, phases> byPhase{};
    std::array<int, phases> games{}; // that reached each

    void addGame(std::span<const ReviewedMove> review, Side side);
};

// By side.
std::array<PhaseLosses, 2> lossesIn(std::span<const ReviewedMove> review);

} // namespace mohreh::othello
