#pragma once

#include "engines/board_state.h"
#include "problems/contests.h"

namespace mohreh::engines {

// The play on a board, as a case of its contest.
struct BoardCase {
    std::string input = {};
    core::Message whyNone = {};    // if there is no input
    std::vector<int> cursors = {}; // the board's, after each move or line of the input

    bool operator==(const BoardCase&) const = default;
};

// Of Othello or chess, as far as the board shows.
BoardCase caseOnBoard(const BoardState& state, problems::ProblemKind problem);

} // namespace mohreh::engines
