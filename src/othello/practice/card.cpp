#include "othello/practice/card.h"

#include "othello/formats/sgf.h"
#include "othello/study/review_summary.h"

namespace mohreh::othello {
namespace {

std::string sourceOf(const Tags& tags) {
    std::string source;
    if (!tags.dark.empty() || !tags.light.empty())
        source = tags.dark + " – " + tags.light;
    return source + (source.empty() || tags.date.empty() ? "" : ", ") + tags.date;
}

} // namespace

void Card::setReview(const MoveReview& review) {
    best = review.best;
    loss = review.loss;
    exact = review.exact;
    line = review.betterLine;
    refutation = review.refutation;
    value = review.value;
    isConfirmed = review.hasReached(settledStage);
}

// Those that changed the result come first, and those of a game that was decided anyway last.
int Card::weight() const {
    constexpr Value decided = 16 * perDisc;
    int rank = 1;
    if (outcomeOf(value, exact) < outcomeOf(value + loss, exact))
        rank = 2;
    else if (value >= decided || value + loss <= -decided)
        rank = 0;
    return rank * (2 * bestValue + 1) + loss;
}

std::vector<Card> cardsIn(const Tree& tree, Tree::Id end, std::array<bool, 2> sides) {
    const std::string source = sourceOf(recordOf(tree, Tree::root).tags);
    std::vector<Card> cards;
    for (const ReviewedMove& move : reviewIn(tree, end)) {
        if (move.loss >= mistake && sides[static_cast<int>(move.side)]) {
            Card card{tree[move.from].game, move.move, move.best, move.loss};
            card.lastMove = tree[move.from].move;
            card.source = source;
            card.setReview(move);
            cards.push_back(std::move(card));
        }
    }
    return cards;
}

std::optional<Card> cardOf(const Slip& slip, const Repertoires& repertoires) {
    Card card{Game(slip.position), slip.played, slip.better, slip.cost};
    card.value = -slip.cost; // an opening is about level
    if (!slip.prepared)
        return card;
    card.repertoireMoves =
        repertoires[static_cast<int>(slip.position.toMove)].movesAt(card.position);
    if (card.repertoireMoves == 0 || (card.repertoireMoves & only(slip.played)) != 0)
        return std::nullopt;
    if ((card.repertoireMoves & only(card.best)) == 0)
        card.best = *each(card.repertoireMoves);
    return card;
}

} // namespace mohreh::othello
