#pragma once

#include "othello/formats/record.h"
#include "othello/study/openings.h"

#include <deque>
#include <unordered_map>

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

// Many games, and the positions that they pass through. A game takes 170 bytes, since each text is
// held once and no position is.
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

    // A game as it is held, for work that goes through them all.
    struct Row {
        enum Text {
            Dark,
            Light,
            Event,
            Place,
            Date,
            Result,
            Name,
            DarkRank,
            LightRank,
            Sgf,
            Texts
        };

        Setup start = {};
        std::optional<double> darksLead = {};
        std::array<std::uint32_t, Texts> texts{}; // from `placeOf`
        // By the empty squares, how many discs Black had: 64 for each on an edge, and 1 for each
        // other.
        std::array<std::uint16_t, 8> lateCounts{};
        std::int16_t year = 0;
        std::int16_t monthAndDay = 0;
        bool cameAsSgf = false;
        std::uint8_t moveCount = 0;
        std::array<std::uint8_t, 64> squares{};

        std::span<const std::uint8_t> moves() const { return {squares.data(), moveCount}; }
    };

    Collection() { placeOf({}); }
    Collection(const Collection&) = delete;
    Collection& operator=(const Collection&) = delete;

    void add(const Record& record);
    // For a record whose SGF, which would give the ranks, is left out.
    void add(const Record& record, const std::vector<std::string>& ranks);
    void add(const Collection& other, int index);
    void add(const Row& row) { rows_.push_back(row); }
    // Gives a row, whose texts are this collection's, the lead and the date that they tell.
    void readTags(Row& row) const;
    // The empty text has the place 0.
    std::uint32_t placeOf(const std::string& text);

    int size() const { return static_cast<int>(rows_.size()); }
    // It is made for each call.
    Entry operator[](int index) const;
    const Row& row(int index) const { return rows_[index]; }
    const std::string& text(std::uint32_t place) const { return *texts_[place]; }
    std::size_t textCount() const { return texts_.size(); }
    std::vector<int> everyGame() const;

    // Those of these games that pass through the position, in any symmetry.
    std::vector<int> reaching(const Game& game, std::span<const int> games) const;
    // The moves that these games made from the position, the commonest first. Symmetric positions
    // count together, and so do moves that are symmetric on this board: one stands for them
    // all.
    std::vector<Branch> explore(const Game& game, std::span<const int> games) const;

private:
    std::deque<Row> rows_;
    std::unordered_map<std::string, std::uint32_t> places_;
    std::vector<const std::string*> texts_; // in `places_`
};

} // namespace mohreh::othello
