#include "othello/practice/progress.h"

#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/sgf.h"
#include "othello/play/levels.h"
#include "othello/study/reason_text.h"

namespace mohreh::othello {
namespace {

// A match names the computer in the language of its day, with a rank such as "level 3".
int levelOf(const std::string& name, std::string_view rank) {
    if (name != "Mohreh" && name != "مهره")
        return 0;
    const int level = core::parseNumber<int>(rank.substr(rank.rfind(' ') + 1)).value_or(0);
    return level >= 1 && level <= topLevel ? level : 0;
}

std::vector<GamesProgress::ReasonCount> reasonsIn(std::span<const GameFigures> reviewed) {
    std::vector<GamesProgress::ReasonCount> counts;
    const auto games =
        std::min<std::size_t>(reviewed.size(), std::size_t{2} * GamesProgress::recentGames);
    for (std::size_t age = 0; age < games; ++age) {
        for (const Reason::Kind kind : reviewed[reviewed.size() - 1 - age].reasons) {
            auto count = std::ranges::find(counts, ideaOf(kind).title, [](const auto& known) {
                return ideaOf(known.kind).title;
            });
            if (count == counts.end())
                count = counts.insert(count, {kind});
            ++(age < GamesProgress::recentGames ? count->recent : count->earlier);
        }
    }
    std::erase_if(counts, [](const auto& count) { return count.recent == 0; });
    std::ranges::stable_sort(counts, std::greater(), &GamesProgress::ReasonCount::recent);
    return counts;
}

} // namespace

GameFigures figuresOf(const Tree& tree, Side side) {
    const GameDetails details = detailsOf(tree);
    GameFigures figures{details.tags.date, isReviewed(tree, tree.mainEnd())};
    figures.level = levelOf(side == Side::Dark ? details.tags.light : details.tags.dark,
                            details.ranks[static_cast<int>(opposite(side))]);
    if (const auto lead = darksLeadIn(recordOf(tree, tree.mainEnd()).result())) {
        figures.outcome = (*lead > 0) == (side == Side::Dark) ? Outcome::Win : Outcome::Loss;
        if (*lead == 0)
            figures.outcome = Outcome::Draw;
    }
    if (!figures.isReviewed)
        return figures;
    for (const ReviewedMove& move : reviewIn(tree, tree.mainEnd())) {
        if (move.side != side || move.dealt)
            continue;
        std::optional<Value>& loss = figures.losses.at(phaseAt(move.empties));
        loss = loss.value_or(0) + move.loss;
        if (move.loss < mistake)
            continue;
        if (const auto reasons = reasonsAgainst(tree[move.from].game.position(), move);
            !reasons.empty())
            figures.reasons.push_back(reasons.front().kind);
    }
    return figures;
}

GamesProgress::GamesProgress(std::span<const GameFigures> games) {
    constexpr std::size_t mostReviewed = 300;
    constexpr std::size_t mostResults = 8;
    for (const GameFigures& game : games) {
        if (game.isReviewed)
            reviewed.push_back(game);
        if (game.level == 0 || !game.outcome)
            continue;
        LevelResults& results = levels[game.level];
        results.tally.add(static_cast<int>(*game.outcome) - static_cast<int>(Outcome::Draw));
        results.last.push_back(*game.outcome);
        if (results.last.size() > mostResults)
            results.last.erase(results.last.begin());
    }
    reviewed.erase(reviewed.begin(),
                   reviewed.end() - static_cast<int>(std::min(reviewed.size(), mostReviewed)));
    reasons = reasonsIn(reviewed);
}

} // namespace mohreh::othello
