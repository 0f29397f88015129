#pragma once

#include "wall/proof/major_colours.h"
#include "wall/proof/supports.h"

namespace mohreh::wall {

// What is known of the bricks at a plan's largest moves, whichever way the plan is carried out.
template <class Bits>
struct Timing {
    std::array<Bits, 3> surely{};   // standing just before each move
    std::array<Bits, 3> possibly{}; // the same

    // Lets the other's ways count too.
    void allow(const Timing& other) {
        for (std::size_t move = 0; move < surely.size(); ++move) {
            surely[move] &= other.surely[move];
            possibly[move] |= other.possibly[move];
        }
    }
};

// The outline of a line under olympiad rules: the order in which the major colours have their
// largest moves, and the bricks that each keeps for it. The last colour keeps all that it has when
// the one before it goes. Bricks are named by their cells on the first wall.
struct Plan {
    // Bricks of one colour that may go together in the moves that the plan does not name.
    struct Group {
        CellSet bricks;
        int largestMove;
    };

    // One of the largest moves. The last colour's is not named.
    struct Move {
        CellSet bricks;
        CellSet staying; // until it is made
        Supports supports = {};
    };

    std::vector<Move> moves;
    std::vector<Group> groups; // any other brick goes alone
    int ceiling = 0;           // no line that follows the plan scores more

    std::size_t bytes() const;
};

// Works out all but the supports. `order` has the ranks of the named moves.
Plan planOf(const RankedColours& colours, const MajorColours& majors,
            std::array<std::uint8_t, 3> order, CellSet kept, const Timing<CellSet>& timing);

} // namespace mohreh::wall
