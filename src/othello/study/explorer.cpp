#include "othello/study/explorer.h"

#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {

std::vector<ExplorerRow> explorerRows(const Game& game, const Book& book,
                                      std::span<const Branch> branches, std::span<const Branch> own,
                                      const std::array<Squares, 2>& prepared) {
    std::vector<ExplorerRow> rows;
    const auto rowOf = [&](Square move) -> ExplorerRow& {
        for (ExplorerRow& row : rows) {
            if (keyAfter(game, row.move) == keyAfter(game, move))
                return row;
        }
        return rows.emplace_back(ExplorerRow{{move}});
    };
    for (const Branch& branch : branches)
        rows.push_back({branch});
    if (constexpr Square f5 = 37; game == Game()) // the first move by custom
        rowOf(f5);
    for (const MoveValue& known : book.movesOf(game.position()))
        rowOf(known.move).bookValue = known.value;
    for (const Square move : each(game.position().moves())) {
        if (const Opening* opening = openingAt(keyAfter(game, move)))
            rowOf(move).opening = opening;
    }
    for (const Branch& branch : own)
        rowOf(branch.move).own = branch;
    for (const int side : {0, 1}) {
        for (const Square move : each(prepared[side]))
            rowOf(move).isPrepared[side] = true;
    }
    std::ranges::stable_sort(rows, std::greater(), [](const ExplorerRow& row) {
        return std::tuple(row.games, row.own.games, row.bookValue);
    });
    return rows;
}

} // namespace mohreh::othello
