#pragma once

#include "othello/game.h"

#include <map>

namespace mohreh::othello {

// How unlikely something is, in tenths of a natural logarithm: 23 more is ten times as unlikely.
using Surprise = int;

// How likely a tournament player is to choose a move, by the network's values one move ahead. It
// remembers each position, since the games that are compared share most of theirs.
class PlayOdds {
public:
    // The move must be legal.
    Surprise surpriseOf(const Position& position, Square move);
    std::uint64_t evaluations() const { return evaluations_; }

private:
    using Surprises = std::array<std::uint8_t, 64>; // by square

    Surprises weigh(const Position& position);

    std::map<Position, Surprises> known_;
    std::uint64_t evaluations_ = 0;
};

} // namespace mohreh::othello
