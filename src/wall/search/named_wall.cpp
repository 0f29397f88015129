#include "wall/search/named_wall.h"

#include <algorithm>
#include <numeric>

namespace mohreh::wall {
namespace {

Wall namesIn(const Wall& start) {
    auto stacks = start.stacks();
    for (Colour first = 0; auto& stack : stacks) {
        std::iota(stack.begin(), stack.end(), first);
        first += mostPackedRows;
    }
    return Wall(std::move(stacks));
}

} // namespace

NamedWall::NamedWall(const Wall& start) : colours_(start), names_(namesIn(start)) {}

Bricks NamedWall::ofColumns(int first, int last) {
    Bricks bricks;
    for (int bit = first * mostPackedRows; bit < (last + 1) * mostPackedRows; ++bit)
        bricks.set(bit);
    return bricks;
}

ColumnSet NamedWall::columnsOf(const Bricks& bricks) const {
    ColumnSet columns = 0;
    for (int column = 0; column < names_.width(); ++column) {
        if (std::ranges::any_of(names_.stacks()[column], [&](Colour name) { return bricks[name]; }))
            columns |= ColumnSet{1} << column;
    }
    return columns;
}

Bricks NamedWall::play(Cell cell) {
    const std::vector<Cell> cells = colours_.component(cell);
    const Bricks move = namesOf(cells);
    remove(cells);
    return move;
}

std::optional<Cell> NamedWall::play(const Bricks& move) {
    const auto cell = firstCellOf(move);
    if (!cell)
        return std::nullopt;
    const std::vector<Cell> cells = colours_.component(*cell);
    if (namesOf(cells) != move)
        return std::nullopt;
    remove(cells);
    return cell;
}

Bricks NamedWall::namesOf(std::span<const Cell> cells) const {
    Bricks bricks;
    for (const Cell cell : cells)
        bricks.set(names_.at(cell));
    return bricks;
}

std::optional<Cell> NamedWall::firstCellOf(const Bricks& bricks) const {
    for (int column = 0; column < names_.width(); ++column) {
        for (int row = 0; const Colour name : names_.stacks()[column]) {
            if (bricks[name])
                return Cell{row, column};
            ++row;
        }
    }
    return std::nullopt;
}

void NamedWall::remove(std::span<const Cell> cells) {
    colours_.remove(cells);
    names_.remove(cells);
}

SplitLine splitLine(const Wall& start, Rules rules, std::span<const Bricks> moves,
                    const Bricks& reserved) {
    SplitLine split{NamedWall(start)};
    std::vector<Bricks> putOff;
    const auto leavesRestPlayable = [&putOff](NamedWall wall) {
        return std::ranges::all_of(putOff,
                                   [&](const Bricks& move) { return wall.play(move).has_value(); });
    };
    for (const Bricks& move : moves) {
        NamedWall next = split.wall;
        const auto cell = (move & reserved).none() ? next.play(move) : std::nullopt;
        if (cell && leavesRestPlayable(next)) {
            split.wall = std::move(next);
            split.kept.push_back(*cell);
            split.points += moveScore(rules, static_cast<Score>(move.count()));
        } else {
            putOff.push_back(move);
            split.putOff |= move;
        }
    }
    return split;
}

} // namespace mohreh::wall
