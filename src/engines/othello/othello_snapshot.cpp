#include "engines/othello/othello_snapshot.h"

#include "othello/formats/sgf.h"
#include "othello/stability.h"
#include "othello/study/openings.h"

#include <ranges>

namespace mohreh::engines {

using namespace othello;

namespace {

void showBoard(const othello::Game& game, OthelloSnapshot& snapshot) {
    snapshot.board = game.setup();
    snapshot.legal = game.position().moves();
    snapshot.stable = 0;
    for (const Side side : {Side::Dark, Side::Light})
        snapshot.stable |= stableDiscs(game.discs(side), ~game.position().empties());
    snapshot.followsPass = game.followsPass();
}

} // namespace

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

OthelloSnapshot snapshotOf(const OthelloState& game) {
    const Tree& tree = *game.tree();
    const std::vector<Tree::Id>& line = game.line();
    const int cursor = game.cursor();
    const Tree::Node& node = tree[line[cursor]];
    OthelloSnapshot snapshot;
    showBoard(node.game, snapshot);
    for (const Tree::Id child : node.children)
        snapshot.tried |= tree[child].move ? only(*tree[child].move) : 0;
    snapshot.lastMove = node.move;
    snapshot.opening = QString::fromStdString(
        lastOpeningName(cursor, [&](int step) { return tree[line[step]].game; }));
    const Tags tags = recordOf(tree, Tree::root).tags;
    const auto nameOf = [](const std::string& tag) {
        return tag == "?" ? QString() : QString::fromStdString(tag).simplified();
    };
    snapshot.names = {nameOf(tags.dark), nameOf(tags.light)};
    if (line[cursor] == tree.mainEnd())
        snapshot.result = tags.result;
    snapshot.node = line[cursor];
    snapshot.line = line;
    snapshot.comment = QString::fromStdString(node.comment);
    return snapshot;
}

void showExercise(const ExerciseView& exercise, OthelloSnapshot& snapshot) {
    const Record& played = exercise.played;
    showBoard(played.end(), snapshot);
    snapshot.tried = 0;
    snapshot.lastMove = exercise.lastMove;
    snapshot.opening = QString::fromStdString(
        lastOpeningName(static_cast<int>(played.moves.size()), [&](int step) {
            return othello::Game(played.start, std::span(played.moves).first(step));
        }));
    snapshot.names = {};
    snapshot.result.clear();
    snapshot.exercise = exercise;
}

} // namespace mohreh::engines
