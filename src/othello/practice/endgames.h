#pragma once

#include "othello/game.h"
#include "othello/search/searcher.h"

#include <random>

namespace mohreh::othello {

constexpr int fewestEndgameEmpties = 4;
constexpr int mostEndgameEmpties = 22;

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
