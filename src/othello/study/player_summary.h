#pragma once

#include "othello/study/collection.h"
#include "othello/study/review_summary.h"

#include <map>

namespace mohreh::othello {

// For the player; a game with no result counts among the games only.
struct Tally {
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(std::optional<double> lead);
};

// A move that the book does not have, in a position that it does have.
struct Departure {
    Moves line; // of one such game, up to and with that move
    Tally tally;
};

// One player's games, summed up. Each array is by the player's colour.
struct PlayerSummary {
    std::map<std::string, int> names; // as the games spell them, and how often
    std::array<Tally, 2> results;
    std::array<std::map<const Opening*, Tally>, 2> openings;
    std::map<std::uint64_t, Departure> departures; // by the key of the position after the move
    int reviewed = 0;                              // games
    PhaseLosses losses;

    // `review` is empty if the game has none. Dealt openings are not the player's choice.
    void add(const Collection::Entry& game, Side side, bool dealt,
             std::span<const ReviewedMove> review, const Book& book);
    int games() const { return results[0].games + results[1].games; }
};

} // namespace mohreh::othello
