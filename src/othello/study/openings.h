#pragma once

#include "core/phrase.h"
#include "othello/game.h"

namespace mohreh::othello {

struct Opening {
    const char* moves; // a transcript
    core::Phrase name;
};

std::span<const Opening> namedOpenings();

// The name of the opening that ends in just this position, in any symmetry and by any order of
// moves; empty if there is none.
std::string openingName(const Game& game);

// No named opening has more moves.
constexpr int longestOpening = 21;

} // namespace mohreh::othello
