#pragma once

#include "wall/proof/plan_list.h"
#include "wall/proof/visit_table.h"
#include "wall/search/search_context.h"

#include <memory>

namespace mohreh::wall {

// One exhaustive search for a line that scores more than `floor`. Every thread walks the top of
// the tree in the same order; the subtrees at `taskDepth` are the tasks that they share out.
struct Pass {
    Pass(Score least, int depth, VisitTable& visited)
        : floor(least), taskDepth(depth), table(visited) {}

    // Counts work done. False once the pass is abandoned.
    bool spend(std::uint64_t count) {
        nodes += count;
        if (nodes > mostNodes)
            abandoned = true;
        return !abandoned;
    }

    Score floor;
    int taskDepth;
    std::optional<PlanList> plans; // if the rules and the wall allow them
    VisitTable& table;
    // A floor that turns out far too low is not worth finishing: the pass is then abandoned.
    std::atomic<std::uint64_t> mostNodes = 0;
    std::atomic<bool> abandoned = false;
    std::atomic<std::uint64_t> nextTask = 0;
    std::atomic<std::uint64_t> nodes = 0;
};

// One thread's place in a pass. It keeps its own stack, so it can be set aside and resumed.
class Walker {
public:
    enum class State { Paused, Done, OutOfMemory };

    virtual ~Walker() = default;
    virtual std::size_t keyWords() const = 0;
    virtual void enter(Pass& pass) = 0;
    // Spends up to `budget` nodes, and takes them off it.
    virtual State walk(std::int64_t& budget) = 0;
};

// For any wall.
std::unique_ptr<Walker> gridWalker(SearchContext& context, std::size_t stackBytes);
// For walls of up to 128 cells and 31 rows in up to 15 colours; null for others.
constexpr int mostBitRows = 31;
std::unique_ptr<Walker> bitWalker(SearchContext& context);
#if MOHREH_HAS_X86_PATHS
std::unique_ptr<Walker> bitWalkerAvx2(SearchContext& context);
#endif

// A component, as a board offers it to a walker.
template <class Bits>
struct ProofMove {
    Bits cells; // what the board needs to play it
    int colour;
    int bricks;
    int firstColumn;
    Bits left = 0; // after the move, if there are plans: the first wall's bricks
};

} // namespace mohreh::wall
