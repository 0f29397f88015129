#pragma once

#include "othello/search/searcher.h"

#include <random>

namespace mohreh::othello {

constexpr int topLevel = 10;

// The computer's move at a level from 1 up; `pass` if it has none. Only the top level is bound by
// `seconds`: the others take a few milliseconds. A stop brings the best move so far.
Square chooseMove(Searcher& searcher, const Position& position, int level, double seconds,
                  std::mt19937_64& random, const std::stop_token& stop = {});

// What a move may take of the time that is left.
double shareOfClock(double secondsLeft, const Position& position);

// Eight random moves after which the sides stand within two discs. Empty if stopped.
std::vector<Square> balancedOpening(Searcher& searcher, std::mt19937_64& random,
                                    const std::stop_token& stop = {});

} // namespace mohreh::othello
