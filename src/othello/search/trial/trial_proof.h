#pragma once

#include "core/cpu.h"
#include "core/zeroed_array.h"
#include "othello/position.h"

#include <memory>

namespace mohreh::othello {

// Nearly all of a solver's work is in positions that one side wins by far, where almost any sound
// move will do. A trial proof answers each move of the loser with a single guess, down to the end
// of the game. That takes no decisions, so it runs a ply at a time, with a position in each lane of
// the vector registers. An ordinary search then only has to mend the guesses that failed.
class TrialProof {
public:
    static constexpr int capacity = 1 << 15;
    static constexpr int spare = 128; // lanes and lists run a little past their ends

    template <class Item>
    using Column = std::array<Item, capacity + spare>;

    // Positions with the same side to move, ply after ply.
    struct Nodes {
        Column<Squares> winner;
        Column<Squares> loser;
        Column<Squares> moves;
        Column<std::uint16_t> parent; // among the other side's nodes
        int count;
    };

    struct Tree {
        Nodes losers;
        Nodes winners;
        Column<std::uint16_t> failures; // the winner's nodes in which the game ends too badly
        int failureCount;
    };

    // Adds all that follows the loser's last node, whose lead is to stay at `alpha` or below. False
    // if there is no room for it.
    class Grower {
    public:
        virtual ~Grower() = default;
        virtual bool grow(Tree& tree, int alpha) = 0;
    };

    // AVX2 has four lanes and AVX-512 eight; both make the same proofs. Without either it is not
    // available: a position at a time, it is slower than a search.
    TrialProof(core::InstructionSet instructions, std::uint64_t& nodes);

    bool isAvailable() const { return grower_ != nullptr; }

    // Whether the mover's final lead is `alpha` at most; nothing if the proof would be too large.
    // `wins(position)` tells if the winner, to move, can hold the loser to that. It may start other
    // proofs.
    template <class Wins>
    std::optional<bool> proveLoss(const Position& position, Squares moves, int alpha,
                                  const Wins& wins) {
        const int root = tree_[0].losers.count;
        const int firstWinner = tree_[0].winners.count;
        std::optional<bool> lost;
        if (growFrom(position, moves, alpha))
            lost = mend(root, wins);
        tree_[0].losers.count = root;
        tree_[0].winners.count = firstWinner;
        return lost;
    }

private:
    static constexpr std::uint16_t none = 0xFFFF;

    // The paths to the failures.
    struct Links {
        Column<std::uint16_t> firstFailed; // for a node of the loser's
        Column<std::uint16_t> nextFailed;  // for one of the winner's: among its siblings,
        Column<std::uint16_t> failedChild; // and below it
    };

    bool growFrom(const Position& position, Squares moves, int alpha);

    template <class Wins>
    bool mend(int loser, const Wins& wins) {
        const auto& [losers, winners, failures, failureCount] = tree_[0];
        for (int at = links_[0].firstFailed[loser]; at != none; at = links_[0].nextFailed[at]) {
            const int child = links_[0].failedChild[at];
            if (child == none)
                return false;
            if (mend(child, wins))
                continue;
            if ((winners.moves[at] & ~losers.winner[child]) == 0 ||
                !wins(Position{winners.winner[at], winners.loser[at]}))
                return false;
        }
        return true;
    }

    core::ZeroedArray<Tree> tree_;
    core::ZeroedArray<Links> links_;
    std::unique_ptr<Grower> grower_;
    std::uint64_t& nodes_;
};

#if MOHREH_HAS_X86_PATHS
std::unique_ptr<TrialProof::Grower> makeAvx2Grower();
std::unique_ptr<TrialProof::Grower> makeAvx512Grower();
#endif

} // namespace mohreh::othello
