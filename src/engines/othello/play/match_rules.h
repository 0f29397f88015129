#pragma once

#include "engines/othello/othello_state.h"

// What each event of a match makes of its state. These have no effects, so that the clock, the
// computer and My games need only follow the state.
namespace mohreh::engines {

// What a finished game records, beside its moves.
struct Occasion {
    QDateTime now;
    QString usersName;
};

// The move must be legal.
OthelloState afterMove(const OthelloState& game, othello::Square move, const Occasion& occasion);
OthelloState afterResignation(const OthelloState& game, const Occasion& occasion);
OthelloState afterLossOnTime(const OthelloState& game, othello::Side loser,
                             const Occasion& occasion);
// With this game too, if it has a result and the user had one side of it.
Series seriesAfter(const OthelloState& game);
// `level` may be `person`. If that side is to move on the board, play goes on from there.
OthelloState withPlayer(const OthelloState& game, othello::Side side, int level);

} // namespace mohreh::engines
