#pragma once

#include "othello/search/best_first/move_table.h"
#include "othello/search/worker.h"

namespace mohreh::othello {

// One thread's part of a search that spends its time on each move by how likely that is to be the
// best. Its values are expectations, and never exact: a position is worth the soft maximum of its
// moves' values, since those are guesses.
class BestFirst {
public:
    static constexpr int largest = 1 << 30; // of the sizes that may be asked for
    static constexpr int shortStep = 256;

    // A difference in value that makes a move e times less likely. It shrinks as the search below a
    // position grows.
    struct Spread {
        float first; // in discs
        float last;
    };
    struct Settings {
        Spread inValues;
        Spread inEffort;
        // Of a position's own static value in its worth, at first. Its error is partly another
        // than its moves', so the mixture errs less.
        float estimateShare = 0;
    };

    struct Outlook {
        float value;           // in the unit of `Value`
        float spread;          // likewise
        float totalLikelihood; // of all moves, where the one that looks best has 1
        int neediest;          // the index of the move to search next
    };

    // `interrupted` is asked only while a node lacks more than `shortStep` of its size. Even a
    // short step may have to search a forgotten subtree again.
    BestFirst(Worker& worker, MoveTable& table, const Settings& settings,
              std::function<bool()> interrupted = {});

    // The table's node, or else a new one whose moves have their static values.
    MoveValues nodeOf(const Position& position, std::optional<Value> estimate = {});
    // Searches until the node has this size. From the size `least` on, it stops short once the
    // value is above `ceiling`.
    Outlook grow(MoveValues& node, int size, Value ceiling = bestValue, int least = 0);
    Outlook outlookOf(const MoveValues& node) const;

private:
    void evaluateMoves(const Position& position, MoveValues& node);

    Worker& worker_;
    MoveTable& table_;
    Settings settings_;
    std::function<bool()> interrupted_;
    std::array<float, 65> scales_{}; // of the spreads, by empty squares
};

// A move's value counts, and a little also how well that was tested.
Choice bestMoveOf(const MoveValues& node);

} // namespace mohreh::othello
