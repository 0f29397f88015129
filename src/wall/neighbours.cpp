#include "wall/neighbours.h"

#include "core/phrase.h"
#include "wall/ambiguity.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

// A saved game says what it is, so only a bare grid can be something else.
std::optional<core::Phrase> whyNoWall(const SavedGame& game) {
    const Wall& wall = game.start;
    if (game.rules)
        return std::nullopt;
    if (coloursNearlyAllDiffer(wall))
        return core::tr(
            "its colours nearly all differ, so it is taken for a table, and is not solved");
    if ((wall.width() <= 2 && wall.height() > 2) || (wall.height() <= 2 && wall.width() > 4))
        return core::tr(
            "it is so narrow that it is taken for a list of moves or scores, and is not solved");
    return std::nullopt;
}

} // namespace

void Neighbours::add(const SavedGame& game) {
    if (!whyNoWall(game))
        ++counts_[{game.start.width(), game.start.height()}];
}

void Neighbours::check(const SavedGame& game, const NoteSink& note) const {
    // In a folder of nothing else, narrow walls are what was meant.
    if (const auto why = whyNoWall(game);
        why && (!counts_.empty() || coloursNearlyAllDiffer(game.start)))
        throw core::InputError(0, *why);
    const Shape shape{game.start.width(), game.start.height()};
    const auto commonest = std::ranges::max_element(counts_, {}, &Counts::value_type::second);
    const int alike = counts_.contains(shape) ? counts_.at(shape) : 0;
    if (alike > 0 && commonest->second >= 2 * alike) {
        const Shape usual = commonest->first;
        note({0, core::tr("it is {0} by {1}, but most walls here are {2} by {3}")
                     .with(shape.first, shape.second, usual.first, usual.second)});
    }
}

} // namespace mohreh::wall
