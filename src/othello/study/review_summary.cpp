#include "othello/study/review_summary.h"

#include <ranges>

namespace mohreh::othello {

Outcome outcomeOf(Value value, bool exact) {
    if (std::abs(value) <= (exact ? 0 : perDisc))
        return Outcome::Draw;
    return value > 0 ? Outcome::Win : Outcome::Loss;
}

Outcome outcomeBefore(const MoveReview& move) {
    if (!move.exact && move.valueBefore() < 0 &&
        -move.valueBefore() <= std::min(3 * perDisc, move.loss / 3))
        return Outcome::Draw;
    return outcomeOf(move.valueBefore(), move.exact);
}

const ReviewedMove* turningMoveOf(std::span<const ReviewedMove> review) {
    if (review.empty())
        return nullptr;
    const ReviewedMove& last = review.back();
    for (const ReviewedMove& move : std::views::reverse(review)) {
        const Outcome final =
            outcomeOf(move.side == last.side ? last.value : -last.value, last.exact);
        const Outcome before = outcomeBefore(move);
        if (before <= final)
            continue;
        if (outcomeOf(move.value, move.exact) < before && move.loss >= perDisc)
            return &move;
        if (before == Outcome::Win)
            return nullptr;
    }
    return nullptr;
}

void PhaseLosses::add(const MoveReview& move) {
    byPhase[std::clamp((60 - move.empties) / 20, 0, phases - 1)] += move.loss;
}

std::array<PhaseLosses, 2> lossesIn(std::span<const ReviewedMove> review) {
    std::array<PhaseLosses, 2> losses;
    for (const ReviewedMove& move : review)
        losses[static_cast<int>(move.side)].add(move);
    return losses;
}

} // namespace mohreh::othello
