#include "wall/rules.h"

#include "core/phrase.h"

namespace mohreh::wall {

std::string_view nameOf(Rules rules) {
    constexpr std::array names{"olympiad", "samegame", "ksame", "tatham1", "tatham2"};
    return names.at(static_cast<std::size_t>(rules));
}

std::optional<Rules> rulesNamed(std::string_view name) {
    for (const Rules rules : allRules) {
        if (nameOf(rules) == name)
            return rules;
    }
    return std::nullopt;
}

std::string rulesNames() {
    std::string names;
    for (const Rules rules : allRules)
        names.append(names.empty() ? "" : ", ").append(nameOf(rules));
    return names;
}

bool isOver(const Wall& wall, Rules rules) {
    if (smallestMove(rules) == 1)
        return wall.empty();
    for (int column = 0; column < wall.width(); ++column) {
        for (int row = 0; wall.hasBrick({row, column}); ++row) {
            for (const Cell next : {Cell{row + 1, column}, Cell{row, column + 1}}) {
                if (wall.hasBrick(next) && wall.at(next) == wall.at({row, column}))
                    return false;
            }
        }
    }
    return true;
}

Score endScore(const Wall& wall, Rules rules) {
    Score score = wall.empty() ? clearingBonus(rules) : 0;
    for (const auto& [colour, count] : wall.colourCounts())
        score -= leftoverPenalty(rules, count);
    return score;
}

std::optional<Score> play(Wall& wall, Rules rules, Cell cell) {
    if (!wall.hasBrick(cell))
        return std::nullopt;
    const auto cells = wall.component(cell);
    if (std::ssize(cells) < smallestMove(rules))
        return std::nullopt;
    wall.remove(cells);
    return moveScore(rules, std::ssize(cells));
}

Replay replay(Wall wall, Rules rules, std::span<const Cell> moves) {
    Replay result{.wall = std::move(wall)};
    for (const Cell cell : moves) {
        const auto points = play(result.wall, rules, cell);
        if (!points)
            break;
        result.score += *points;
        ++result.played;
    }
    result.over = isOver(result.wall, rules);
    if (result.over)
        result.score += endScore(result.wall, rules);
    return result;
}

std::string whyIllegal(const Wall& wall, Cell cell) {
    if (!wall.hasBrick(cell))
        return core::tr("row {0}, column {1} holds no brick").with(cell.row, cell.column);
    return core::tr("the brick in row {0}, column {1} stands alone, and these rules need two")
        .with(cell.row, cell.column);
}

} // namespace mohreh::wall
