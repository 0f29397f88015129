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

std::span<const std::string> Tree::valuesOf(Id id, std::string_view name) const {
    const std::vector<Property>& properties = nodes_[id].properties;
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end())
        return {};
    return found->values;
}

void Tree::setProperty(Id id, std::string_view name, std::vector<std::string> values) {
    std::vector<Property>& properties = nodes_[id].properties;
    const auto old = std::ranges::find(properties, name, &Property::name);
    if (values.empty())
        std::erase_if(properties, [name](const Property& other) { return other.name == name; });
    else if (old != properties.end())
        old->values = std::move(values);
    else
        properties.push_back({std::string(name), std::move(values)});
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

std::vector<Tree::Id> Tree::addLine(Id from, std::span<const Square> moves) {
    std::vector<Id> line;
    for (const Square move : moves) {
        if (move == pass)
            continue;
        const auto known = childWith(from, move);
        from = known ? *known : addMove(from, move);
        line.push_back(from);
    }
    return line;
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

std::vector<Tree::Id> Tree::nodes() const {
    std::vector<Id> all;
    for (std::vector todo{root}; !todo.empty();) {
        all.push_back(todo.back());
        todo.pop_back();
        const std::vector<Id>& children = nodes_[all.back()].children;
        todo.insert(todo.end(), children.rbegin(), children.rend());
    }
    return all;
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

std::vector<Tree::Id> Tree::movesTo(Id id) const {
    std::vector<Id> moves;
    for (; !nodes_[id].setup; id = nodes_[id].parent) {
        if (nodes_[id].move)
            moves.push_back(id);
    }
    std::ranges::reverse(moves);
    return moves;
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
