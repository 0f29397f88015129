#pragma once

#include "othello/book/book.h"
#include "othello/study/collection.h"

namespace mohreh::othello {

// All that is known of one move. It stands for the moves that mirror it on this board too.
struct ExplorerRow : Branch {
    const Opening* opening = nullptr; // that the move makes
    std::optional<Value> bookValue = {};
    Branch own = {};                  // in the user's games
    std::array<bool, 2> isPrepared{}; // in the repertoire of each colour
};

// A row for each move that has a name, a value or games, or is prepared: the commonest first, and
// then the best.
std::vector<ExplorerRow> explorerRows(const Game& game, const Book& book,
                                      std::span<const Branch> branches,
                                      std::span<const Branch> own = {},
                                      const std::array<Squares, 2>& prepared = {});

} // namespace mohreh::othello
