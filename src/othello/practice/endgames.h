#pragma once

#include "othello/practice/history.h"
#include "othello/search/searcher.h"

#include <random>

namespace mohreh::othello {

constexpr int fewestEndgameEmpties = 4;
constexpr int mostEndgameEmpties = 22;

// An Elo rating, against endgames that are taken to be 100 points harder for each empty square.
struct EndgameRating {
    int points = 1000;

    void follow(const EndgameResult& result);
    // The size that it expects to be won about two times in three.
    int nextEmpties() const;

    bool operator==(const EndgameRating&) const = default;
};

struct EndgamePuzzle {
    Game position; // with three moves or more, of which exactly one wins
    Square lastMove;
    Square winningMove;
};

// From games that it plays against itself, so that the position looks like a real one. None if it
// is stopped.
std::optional<EndgamePuzzle> makeEndgame(Searcher& searcher, int empties, std::mt19937_64& random,
                                         const std::stop_token& stop = {});

} // namespace mohreh::othello
