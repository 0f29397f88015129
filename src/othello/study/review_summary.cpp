#include "othello/study/review_summary.h"

#include <ranges>
#include <utility>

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

bool hasSureOutcomes(const MoveReview& move) {
    const bool isToTheEnd = move.empties <= Reach::of(move.stage).toTheEndFrom;
    const Value error = (isToTheEnd ? 2 : 6) * perDisc;
    return move.exact || std::min(std::abs(move.value), std::abs(move.valueBefore())) > error;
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

void PhaseLosses::addGame(std::span<const ReviewedMove> review, Side side) {
    std::array<bool, phases> reached{};
    for (const ReviewedMove& move : review) {
        const int phase = phaseAt(move.empties);
        games[phase] += std::exchange(reached[phase], true) ? 0 : 1;
        byPhase[phase] += move.side == side ? move.loss : 0;
    }
}

std::array<PhaseLosses, 2> lossesIn(std::span<const ReviewedMove> review) {
    std::array<PhaseLosses, 2> losses;
    for (const Side side : {Side::Dark, Side::Light})
        losses[static_cast<int>(side)].addGame(review, side);
    return losses;
}

} // namespace mohreh::othello
