#include "othello/tree.h"

#include <algorithm>

namespace mohreh::othello {

Tree::Tree(const Setup& start) : nodes_{{.game = Game(start), .setup = start}} {}

bool Tree::holds(Id id) const {
    if (id < 0 || id >= std::ssize(nodes_))
        return false;
    while (id != root && std::ranges::count(nodes_[nodes_[id].parent].children, id) == 1)
        id = nodes_[id].parent;
    return id == root;
}

Tree::Id Tree::add(Id parent, Node node) {
    const auto id = static_cast<Id>(nodes_.size());
    node.parent = parent;
    nodes_.push_back(std::move(node));
    nodes_[parent].children.push_back(id);
    return id;
}

Tree::Id Tree::addMove(Id parent, Square move) {
    Game game = nodes_[parent].game;
    game.play(move);
    return add(parent, {.game = game, .move = move});
}

Tree::Id Tree::addSetup(Id parent, const Setup& setup) {
    return add(parent, {.game = Game(setup), .setup = setup});
}

Tree::Id Tree::addNote(Id parent) {
    return add(parent, {.game = nodes_[parent].game});
}

std::optional<Tree::Id> Tree::childWith(Id parent, Square move) const {
    for (const Id child : nodes_[parent].children) {
        if (nodes_[child].move == move)
            return child;
    }
    return std::nullopt;
}

void Tree::changeSetup(Id id, const Setup& setup) {
    nodes_[id].setup = setup;
    nodes_[id].game = Game(setup);
}

void Tree::promote(Id id) {
    for (; id != root; id = nodes_[id].parent) {
        auto& siblings = nodes_[nodes_[id].parent].children;
        const auto place = std::ranges::find(siblings, id);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

void Tree::remove(Id id) {
    std::erase(nodes_[nodes_[id].parent].children, id);
}

std::vector<Tree::Id> Tree::lineThrough(Id id) const {
    std::vector line{id};
    while (line.back() != root)
        line.push_back(nodes_[line.back()].parent);
    std::ranges::reverse(line);
    while (!nodes_[line.back()].children.empty())
        line.push_back(nodes_[line.back()].children.front());
    return line;
}

std::pair<Setup, Moves> Tree::playTo(Id id) const {
    Moves moves;
    for (; !nodes_[id].setup; id = nodes_[id].parent) {
        if (nodes_[id].move)
            moves.push_back(*nodes_[id].move);
    }
    std::ranges::reverse(moves);
    return {*nodes_[id].setup, moves};
}

bool Tree::isJustMovesTo(Id id) const {
    const auto isPlain = [&](Id step) {
        const Node& node = nodes_[step];
        return (node.move || step == root) && node.comment.empty() && node.properties.empty() &&
               node.children.size() == (step == id ? 0 : 1);
    };
    return std::ranges::all_of(lineThrough(id), isPlain);
}

} // namespace mohreh::othello
