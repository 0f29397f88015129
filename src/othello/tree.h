#pragma once

#include "othello/game.h"

namespace mohreh::othello {

// As in SGF: "PB" with the value "Ada".
struct Property {
    std::string name;
    std::vector<std::string> values;

    bool operator==(const Property&) const = default;
};

// A game with its variations and comments. A node keeps its number for the life of the tree.
class Tree {
public:
    using Id = int;
    static constexpr Id root = 0;

    // A move, a position that was set up, or neither: a place for a comment.
    struct Node {
        Game game; // after this node
        std::optional<Square> move = {};
        std::optional<Setup> setup = {}; // the root always has one
        std::string comment = {};
        std::vector<Property> properties = {}; // all others, to be written back as they came
        Id parent = root;
        std::vector<Id> children = {}; // the main line first
    };

    explicit Tree(const Setup& start = {});

    const Node& operator[](Id id) const { return nodes_[id]; }
    // Whether there is such a node, and it has not been removed.
    bool holds(Id id) const;
    std::string& commentOf(Id id) { return nodes_[id].comment; }
    std::vector<Property>& propertiesOf(Id id) { return nodes_[id].properties; }
    // None if the node has no such property.
    std::span<const std::string> valuesOf(Id id, std::string_view name) const;
    // With no values, it is removed.
    void setProperty(Id id, std::string_view name, std::vector<std::string> values);

    // Each gives a new last child. The move must be legal.
    Id addMove(Id parent, Square move);
    Id addSetup(Id parent, const Setup& setup);
    Id addNote(Id parent);
    std::optional<Id> childWith(Id parent, Square move) const;
    // Follows legal moves, adds those that are new, and gives the node of each. Passes have none.
    std::vector<Id> addLine(Id from, std::span<const Square> moves);
    // Of a node that has a setup and no children.
    void changeSetup(Id id, const Setup& setup);

    // Makes the line through this node the main line.
    void promote(Id id);
    // With all that follows it. Not the root.
    void remove(Id id);

    // Every node that it holds, the main line first.
    std::vector<Id> nodes() const;
    Id mainEnd() const { return lineThrough(root).back(); }
    // From the root, through this node, and on along first children.
    std::vector<Id> lineThrough(Id id) const;
    // The last position that was set up on the way to this node, and the moves since.
    std::pair<Setup, Moves> playTo(Id id) const;
    // The nodes of those moves.
    std::vector<Id> movesTo(Id id) const;
    // Whether the moves to this node are all that the tree holds.
    bool isJustMovesTo(Id id) const;

private:
    Id add(Id parent, Node node);

    std::vector<Node> nodes_;
};

} // namespace mohreh::othello
