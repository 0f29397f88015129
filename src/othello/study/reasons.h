#pragma once

#include "othello/study/review.h"

namespace mohreh::othello {

// A fact about the best play after a move, which does not hold after a better move.
struct Reason {
    enum class Kind {
        XSquare,
        CSquare,
        Corner,
        MissedCorner,
        Wedge,
        UnbalancedEdge,
        Mobility,
        OwnMobility,
        BrokenWall,
        BuiltWall,
        Frontier,
        Diagonal,
        Access,
        Parity,
        QuietMove,
        Pass
    };

    Kind kind;
    Squares squares;        // to mark on the board
    Square square = noMove; // the one that its sentence names
    // Where something is counted: after the move, and after the better one.
    int count = 0;
    int betterCount = 0;

    bool operator==(const Reason&) const = default;
};

// The plainest few, which may be none. Both lines are legal, with their passes. `refutation`
// follows the move, and `betterLine` takes its place.
std::vector<Reason> reasonsAgainst(const Position& position, Square move, const Moves& refutation,
                                   const Moves& betterLine);
// None for a move that gets no mark.
std::vector<Reason> reasonsAgainst(const Position& position, const MoveReview& move);

// Those of several reasons would blur into each other.
Squares squaresOfFirst(std::span<const Reason> reasons);

} // namespace mohreh::othello
