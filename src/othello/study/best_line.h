#pragma once

#include "othello/game.h"
#include "othello/search/searcher.h"

namespace mohreh::othello {

// A search's own line ends where its table has forgotten the rest. This one goes on, by small
// searches, as deep as that search went: to the end of the game if it got there.
Moves wholeLine(Searcher& searcher, const Position& position, const Analysis& found,
                const Limits& limits, const std::stop_token& stop = {});

} // namespace mohreh::othello
