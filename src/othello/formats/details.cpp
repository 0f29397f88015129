#include "othello/formats/details.h"

#include "othello/formats/sgf.h"

#include <algorithm>
#include <cmath>

namespace mohreh::othello {
namespace {

constexpr std::array rankNames{"BR", "WR"};
// These two are our own. The second stands on the last dealt move.
constexpr const char* ownSidesName = "XM";
constexpr const char* dealtName = "XD";

} // namespace

GameDetails detailsOf(const Tree& tree) {
    GameDetails details;
    details.tags = recordOf(tree, Tree::root).tags;
    for (const int side : {0, 1}) {
        if (const auto rank = tree.valuesOf(Tree::root, rankNames[side]); !rank.empty())
            details.ranks[side] = rank.front();
    }
    if (const auto sides = tree.valuesOf(Tree::root, ownSidesName); !sides.empty())
        details.ownSides = {sides.front().starts_with('B'), sides.front().ends_with('W')};
    details.dealt = dealtMovesTo(tree, tree.mainEnd());
    return details;
}

void setDetails(Tree& tree, const GameDetails& details) {
    using Values = std::vector<std::string>;
    replaceTags(tree, details.tags);
    for (const int side : {0, 1}) {
        const std::string& rank = details.ranks[side];
        tree.setProperty(Tree::root, rankNames[side], rank.empty() ? Values() : Values{rank});
    }
    if (details.ownSides) {
        const auto [dark, light] = *details.ownSides;
        tree.setProperty(Tree::root, ownSidesName,
                         {std::string(dark ? "B" : "") + (light ? "W" : "")});
    }
    if (details.dealt != dealtMovesTo(tree, tree.mainEnd()))
        markDealt(tree, details.dealt);
}

void markDealt(Tree& tree, int moves) {
    const auto line = tree.movesTo(tree.mainEnd());
    for (const Tree::Id id : line)
        tree.setProperty(id, dealtName, {});
    if (moves > 0 && !line.empty())
        tree.setProperty(line[std::min<std::size_t>(moves, line.size()) - 1], dealtName, {""});
}

int dealtMovesTo(const Tree& tree, Tree::Id end) {
    const auto line = tree.movesTo(end);
    auto dealt = static_cast<int>(line.size());
    while (dealt > 0 && tree.valuesOf(line[dealt - 1], dealtName).empty())
        --dealt;
    return dealt;
}

int dealtMovesOf(const Record& record) {
    return record.sgf.empty() ? 0 : detailsOf(treeOf(record)).dealt;
}

std::array<int, 2> tournamentScore(const Game& end) {
    const int lead = end.darksFinalLead();
    return {(64 + lead) / 2, (64 - lead) / 2};
}

std::optional<std::array<int, 2>> scoreIn(std::string_view result) {
    const auto lead = darksLeadIn(result);
    if (!lead || std::abs(*lead) > 64 || std::fmod(*lead, 2) != 0)
        return std::nullopt;
    const int half = static_cast<int>(*lead) / 2;
    return std::array{32 + half, 32 - half};
}

} // namespace mohreh::othello
