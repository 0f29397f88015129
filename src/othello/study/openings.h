#pragma once

#include "core/phrase.h"
#include "othello/game.h"

#include <functional>

namespace mohreh::othello {

struct Opening {
    const char* moves; // a transcript
    core::Phrase name;
};

std::span<const Opening> namedOpenings();

// The one that ends in the position with this `keyOf`; null if there is none.
const Opening* openingAt(std::uint64_t key);

// The name of the opening that ends in just this position, in any symmetry and by any order of
// moves; empty if there is none.
std::string openingName(const Game& game);

// That of the last named position on the way through a game. `gameAfter` is asked for the game
// after some number of moves, `played` at most.
std::string lastOpeningName(int played, const std::function<Game(int)>& gameAfter);

// No named opening has more moves.
constexpr int longestOpening = 21;

} // namespace mohreh::othello
