#pragma once

#include "othello/book/survey.h"

#include <map>

namespace mohreh::othello {

// A book while it is made. It backs values up and says what to search next, but searches nothing.
class GrowingBook {
public:
    explicit GrowingBook(int depth) : depth_(depth) {}
    // Throws core::InputError if the bytes are not a whole book.
    explicit GrowingBook(std::string_view bytes);

    int depth() const { return depth_; }
    std::size_t size() const { return nodes_.size(); }
    std::string bytes() const;

    // Up to `count` new positions, at the ends of the cheapest lines; and every position whose
    // moves in the book have fallen clearly below what one of its others may be worth.
    std::vector<SurveyTask> nextTasks(std::size_t count) const;
    void add(std::span<const Survey> surveys);

private:
    struct Link {
        Square move;
        Position after; // canonical
        int node;       // of that position; -1 out of the book
        Value value;    // a guess, if it leads out of the book and was not the searched one
    };
    struct Node : Survey {
        std::vector<Link> links;
    };

    void backUp();
    void backUp(Node& node);
    int nodeOf(const Position& canonical) const;
    Squares movesOutOfBook(const Position& position) const;

    int depth_;
    std::vector<Node> nodes_;
    std::map<Position, int> indexes_;
    std::vector<int> earliestFirst_; // so each node comes before those that it leads to
};

} // namespace mohreh::othello
