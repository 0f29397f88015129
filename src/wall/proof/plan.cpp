#include "wall/proof/plan.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

// The time between two of a plan's moves, or before or after them all.
struct Stage {
    CellSet staying;  // all through it
    CellSet possible; // at its start
    CellSet leaving;  // may go in it
};

// A brick that may go in a stage, and where it can be meanwhile.
struct Leaver {
    CellSet touching; // itself, and those joined to it so far
    int column;
    int lowestRow;
    int highestRow;
};

void join(std::vector<Plan::Group>& groups, Plan::Group joined) {
    std::erase_if(groups, [&](const Plan::Group& group) {
        if ((group.bricks & joined.bricks) == 0)
            return false;
        joined = {joined.bricks | group.bricks, std::max(joined.largestMove, group.largestMove)};
        return true;
    });
    groups.push_back(joined);
}

// Adds the sets of one colour's bricks that could be one component at some time in the stage.
void addGroups(const RankedColours& colours, const Stage& stage, CellSet bricks, int largestMove,
               std::vector<Plan::Group>& groups) {
    std::array<Leaver, mostSetCells> leavers;
    int count = 0;
    for (CellSet rest = bricks & stage.leaving; rest != 0; rest &= rest - 1) {
        const int index = firstIndexOf(rest);
        const int column = index / colours.rows;
        const unsigned below = (1U << index % colours.rows) - 1;
        Leaver next{lowestOf(rest), column,
                    std::popcount(colours.inColumn(stage.staying, column) & below),
                    std::popcount(colours.inColumn(stage.possible, column) & below)};
        int reach = std::max(column - 1, 0); // columns that may close do not keep bricks apart
        while (reach > 0 && colours.inColumn(stage.staying, reach) == 0)
            --reach;
        for (int i = count - 1; i >= 0 && leavers[i].column >= reach; --i) {
            const Leaver& other = leavers[i];
            if (other.column == column
                    ? other.lowestRow == next.lowestRow
                    : other.lowestRow <= next.highestRow && next.lowestRow <= other.highestRow)
                next.touching |= other.touching;
        }
        for (Leaver& other : std::span(leavers).first(count))
            other.touching = (other.touching & next.touching) != 0 ? next.touching : other.touching;
        leavers[count++] = next;
    }
    CellSet done = 0;
    for (const Leaver& leaver : std::span(leavers).first(count)) {
        const int size = countOf(leaver.touching);
        if (size > 1 && (leaver.touching & done) == 0)
            join(groups, {leaver.touching, std::min(size, largestMove)});
        done |= leaver.touching;
    }
}

} // namespace

std::size_t Plan::bytes() const {
    std::size_t total =
        2 * sizeof(Plan) + groups.capacity() * sizeof(Group); // a list has spare room
    for (const Move& move : moves)
        total += sizeof move + move.supports.bytes();
    return total;
}

Plan planOf(const RankedColours& colours, const MajorColours& majors,
            std::array<std::uint8_t, 3> order, CellSet kept, const Timing<CellSet>& timing) {
    Plan plan;
    const int moves = std::max(0, static_cast<int>(majors.ranks.size()) - 1);
    plan.moves.reserve(moves);
    CellSet unnamed = colours.allBricks;
    CellSet possible = colours.allBricks;
    for (int move = 0; move <= moves; ++move) {
        const CellSet staying = move < moves ? timing.surely[move] : 0;
        const Stage stage{staying, possible, possible & ~staying};
        for (const CellSet bricks : colours.bricks) {
            int largestMove = countOf((bricks & kept) != 0 ? bricks & kept : bricks);
            if ((bricks & majors.minorBricks) != 0)
                largestMove = smallestMajorMove - 1;
            addGroups(colours, stage, bricks, largestMove, plan.groups);
        }
        if (move < moves) {
            const CellSet taken = kept & colours.bricks[order[move]];
            plan.ceiling += static_cast<int>(moveScore(Rules::Olympiad, countOf(taken)));
            plan.moves.push_back({taken, staying});
            unnamed &= ~taken;
            possible = timing.possibly[move] & unnamed;
        }
    }
    for (const auto& [bricks, largestMove] : plan.groups) {
        plan.ceiling += mostPoints[countOf(bricks)][largestMove];
        unnamed &= ~bricks;
    }
    plan.ceiling += countOf(unnamed);
    return plan;
}

} // namespace mohreh::wall
