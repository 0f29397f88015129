#pragma once

#include "othello/formats/record.h"
#include "othello/study/openings.h"

#include <memory>

namespace mohreh::othello {

// How the games went in which a move was played, for the side that played it.
struct Branch {
    Square move;
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int counted = 0;  // the games whose result is a number of discs,
    double leads = 0; // and the sum of those
};

// Many games, and the positions that they pass through.
class Collection {
public:
    static constexpr int mostGames = 500'000;

    struct Entry {
        Record record; // whose result tag is filled in from the board, if need be
        int year;
        std::optional<double> darksLead;
        const Opening* opening;         // the last named one that it passes through, or null
        int monthAndDay;                // 311 for the 11th of March; 0 if the date does not tell
        std::vector<std::string> ranks; // by side, or none
    };

    void add(Record record);
    // For a record whose SGF, which would give the ranks, is left out.
    void add(Record record, std::vector<std::string> ranks);
    // The quickest way, and the two share the entry.
    void add(const Collection& other, int index);
    void reserve(int games);
    int size() const { return static_cast<int>(entries_.size()); }
    const Entry& operator[](int index) const { return *entries_[index]; }

    // Those of these games that pass through the position, in any symmetry.
    std::vector<int> reaching(const Game& game, std::span<const int> games) const;
    // The moves that these games made from the position, the commonest first. Symmetric positions
    // count together, and so do moves that are symmetric on this board: one stands for them
    // all.
    std::vector<Branch> explore(const Game& game, std::span<const int> games) const;

private:
    std::vector<std::shared_ptr<const Entry>> entries_;
    // For each number of discs, each game's key there, or 0. A question is one pass over a column.
    std::array<std::vector<std::uint64_t>, 65> keys_;
};

} // namespace mohreh::othello
