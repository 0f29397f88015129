#pragma once

#include "othello/book/survey.h"

#include <map>

namespace mohreh::othello {

// What a growing book knows of one position.
struct BackedUpValues {
    // The best first. Each draft is that of a search which the move's line is worth.
    std::vector<MoveValue> moves;
    std::vector<Square> line;        // the best play, as far as the book goes
    std::optional<Draft> draft = {}; // that all moves have reached, if all have a value
};

// A book that is being made, ours or a user's. It backs values up and says what to search next,
// but searches nothing.
class GrowingBook {
public:
    explicit GrowingBook(int depth) : depth_(depth) {}
    // Throws core::InputError if the bytes are not a whole book.
    explicit GrowingBook(std::string_view bytes);

    int depth() const { return depth_; }
    std::size_t size() const { return nodes_.size(); }
    // For a book that has only the surveys of its own tasks.
    std::string bytes() const;
    BackedUpValues valuesOf(const Position& position) const;

    // Up to `count` new positions, at the ends of the cheapest lines from `root`; and every
    // position there whose moves in the book have fallen clearly below what one of its others may
    // be worth.
    std::vector<SurveyTask> nextTasks(std::size_t count, const Position& root = {}) const;
    // Whether `add` would take it. It passes over one whose position has a surer survey.
    bool wants(const Survey& survey) const;
    void add(std::span<const Survey> surveys);

private:
    struct Link {
        Square move;
        Position after; // canonical, and after the other side's pass if it has no move
        bool forcesPass;
        int node = -1; // of that position; -1 out of the book
        Value value = 0;
        std::optional<Draft> worth = {}; // none if the value is a guess
    };
    struct Node : Survey {
        std::vector<Link> links;
        Draft leastDraft = {}; // of the searches that its value rests on
    };

    void backUp();
    void backUp(Node& node);
    int nodeOf(const Position& canonical) const;
    std::vector<MoveValue> movesOf(const Position& position) const;
    bool isSearched(int node) const { return node >= 0 && nodes_[node].draft.depth >= depth_; }
    Squares movesOutOfBook(const Position& position) const;

    int depth_;
    std::vector<Node> nodes_;
    std::map<Position, int> indexes_;
    std::vector<int> earliestFirst_; // so each node comes before those that it leads to
};

} // namespace mohreh::othello
