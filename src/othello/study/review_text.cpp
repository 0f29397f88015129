#include "othello/study/review_text.h"

#include "core/phrase.h"

#include <algorithm>
#include <cmath>

namespace mohreh::othello {
namespace {

// "Black’s G7"
std::string whoseMove(const MoveReview& move) {
    return (move.side == Side::Dark ? core::tr("Black’s {0}") : core::tr("White’s {0}"))
        .with(nameOf(move.move));
}

} // namespace

std::string valueText(Value value, bool exact) {
    std::string size = lossText(std::abs(value), exact);
    if (size.find_first_not_of("0.") == std::string::npos)
        return size;
    return (value > 0 ? "+" : "−") + size;
}

std::string lossText(Value loss, bool exact) {
    const double tenths = exact ? 1 : 10;
    return fmt::format("{:.{}f}", std::round(discsOf(loss) * tenths) / tenths, exact ? 0 : 1);
}

std::string markOf(const MoveReview& move) {
    if (move.loss >= mistake)
        return move.loss >= blunder ? "??" : "?";
    return move.loss >= inaccuracy ? "?!" : "";
}

std::string phaseName(int phase) {
    return std::array{core::tr("Opening"), core::tr("Midgame"), core::tr("Endgame")}.at(phase);
}

std::string sideName(Side side) {
    return side == Side::Dark ? core::tr("Black") : core::tr("White");
}

std::string lineText(const Moves& line) {
    std::string moves;
    for (const Square move : line)
        moves += (moves.empty() ? "" : " ") + (move == pass ? "–" : nameOf(move));
    return moves;
}

std::string sentenceAbout(const MoveReview& move) {
    if (move.dealt)
        return core::tr("{0} was dealt.").with(whoseMove(move));
    std::string verdict = core::tr("{0} is best.").with(whoseMove(move));
    if (move.loss > 0) {
        verdict = core::tr("{0} loses {1} discs; {2} is best.")
                      .with(whoseMove(move), lossText(move.loss, move.exact), nameOf(move.best));
    }
    return move.fromBook ? core::tr("By the book’s values: {0}").with(verdict) : verdict;
}

std::string reachSentence(std::span<const ReviewedMove> review) {
    const auto hasReached = [&](int stage) {
        return std::ranges::all_of(
            review, [stage](const MoveReview& move) { return move.hasReached(stage); });
    };
    auto firstExact = review.end();
    while (firstExact != review.begin() && std::prev(firstExact)->exact)
        --firstExact;
    if (firstExact == review.begin())
        return core::tr("Every move is solved.");
    if (!hasReached(settledStage))
        return core::tr("A quick pass: its marks may change.");
    int stage = settledStage;
    while (hasReached(stage + 1))
        ++stage;
    if (firstExact == review.end())
        return core::tr("Each mark looks {0} moves ahead.").with(Reach::of(stage).depth);
    return core::tr("Solved from move {0}; before it, {1} moves ahead.")
        .with(firstExact->number, Reach::of(stage).depth);
}

std::string turningSentence(std::span<const ReviewedMove> review) {
    const ReviewedMove* move = turningMoveOf(review);
    if (move == nullptr)
        return core::tr("No single move turned the game.");
    if (!hasSureOutcomes(*move)) {
        return core::tr(
                   "Move {0}, {1}, may have turned the game: its side went from about {2} to {3}.")
            .with(move->number, whoseMove(*move), valueText(move->valueBefore(), false),
                  valueText(move->value, false));
    }
    core::Phrase sentence = core::tr("Move {0}, {1}, turned a win into a loss.");
    if (outcomeBefore(*move) == Outcome::Draw)
        sentence = core::tr("Move {0}, {1}, turned a level game into a loss.");
    else if (outcomeOf(move->value, move->exact) == Outcome::Draw)
        sentence = core::tr("Move {0}, {1}, turned a win into a level game.");
    return sentence.with(move->number, whoseMove(*move));
}

} // namespace mohreh::othello
