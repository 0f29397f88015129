#include "engines/othello/othello_snapshot.h"

#include "othello/formats/sgf.h"
#include "othello/stability.h"
#include "othello/study/openings.h"

#include <ranges>

namespace mohreh::engines {

using namespace othello;

TreeLayout layOut(const Tree& tree) {
    struct Visit {
        Tree::Id id;
        int row;
        std::size_t parentCell;
    };
    std::vector<TreeCell> cells;
    int column = 0;
    for (std::vector<Visit> todo{{Tree::root, 0, 0}}; !todo.empty();) {
        const auto [id, row, parentCell] = todo.back();
        todo.pop_back();
        const Tree::Node& node = tree[id];
        for (const Tree::Id child : std::views::reverse(node.children))
            todo.push_back({child, row + 1, cells.size()});
        cells.push_back({id, row, column, column, node.move, tree[node.parent].game.sideToMove(),
                         !node.comment.empty(), !node.children.empty()});
        cells[parentCell].lastChildColumn = column;
        if (node.children.empty())
            ++column;
    }
    return std::make_shared<std::vector<TreeCell>>(std::move(cells));
}

OthelloSnapshot snapshotOf(const OthelloGame& game) {
    const Tree& tree = *game.tree();
    const std::vector<Tree::Id>& line = game.line();
    const int cursor = game.cursor();
    const Tree::Node& node = tree[line[cursor]];
    OthelloSnapshot snapshot;
    snapshot.board = node.game.setup();
    snapshot.legal = node.game.position().moves();
    for (const Side side : {Side::Dark, Side::Light})
        snapshot.stable |= stableDiscs(node.game.discs(side), ~node.game.position().empties());
    for (const Tree::Id child : node.children)
        snapshot.tried |= tree[child].move ? only(*tree[child].move) : 0;
    snapshot.lastMove = node.move;
    snapshot.followsPass = node.game.followsPass();
    snapshot.opening = QString::fromStdString(
        lastOpeningName(cursor, [&](int step) { return tree[line[step]].game; }));
    const Tags tags = recordOf(tree, Tree::root).tags;
    const auto nameOf = [](const std::string& tag) {
        return tag == "?" ? QString() : QString::fromStdString(tag).simplified();
    };
    snapshot.names = {nameOf(tags.dark), nameOf(tags.light)};
    snapshot.node = line[cursor];
    snapshot.line = line;
    snapshot.comment = QString::fromStdString(node.comment);
    return snapshot;
}

} // namespace mohreh::engines
