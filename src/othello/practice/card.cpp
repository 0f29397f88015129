#include "othello/practice/card.h"

#include "othello/formats/sgf.h"

namespace mohreh::othello {
namespace {

std::string sourceOf(const Tags& tags) {
    std::string source;
    if (!tags.dark.empty() || !tags.light.empty())
        source = tags.dark + " – " + tags.light;
    return source + (source.empty() || tags.date.empty() ? "" : ", ") + tags.date;
}

} // namespace

std::vector<Card> cardsIn(const Tree& tree, Tree::Id end, std::array<bool, 2> sides) {
    const std::string source = sourceOf(recordOf(tree, Tree::root).tags);
    std::vector<Card> cards;
    for (const ReviewedMove& move : reviewIn(tree, end)) {
        if (move.loss >= mistake && sides[static_cast<int>(move.side)]) {
            cards.push_back({tree[move.from].game, move.move, move.best, move.loss, move.exact, 0,
                             move.betterLine, tree[move.from].move, source});
        }
    }
    return cards;
}

std::optional<Card> cardOf(const Slip& slip, const Repertoires& repertoires) {
    Card card{Game(slip.position), slip.played, slip.better, slip.cost};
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
