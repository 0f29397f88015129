#pragma once

#include "othello/search/node.h"
#include "othello/stability.h"

namespace mohreh::othello {

// The logarithm of a number of nodes, in a straight line between powers of two. It is an integer so
// that every machine searches the same tree.
using LogSize = int;
constexpr LogSize doubling = 256;

constexpr LogSize logSizeOf(std::uint64_t count) {
    const int power = static_cast<int>(std::bit_width(count)) - 1;
    return (power - 1) * doubling + static_cast<int>(count * doubling >> power);
}

constexpr std::uint64_t countOf(LogSize size) {
    const LogSize bounded = std::clamp(size, 0, 46 * doubling); // so that a sum cannot overflow
    return (static_cast<std::uint64_t>(doubling + bounded % doubling) << bounded / doubling) /
           doubling;
}

// What it will take to prove that a move ends above alpha.
struct ProofGuess {
    LogSize size;
    Value lead; // the prover's, beyond alpha

    // A narrow lead may be none, and then the work is lost.
    int cost() const {
        const int doubt = std::clamp(8 * perDisc - lead, 0, bestValue);
        return size + doubt * doubt / 267;
    }
};

// For a move that has its estimate. The weights were fitted on endings from self-play.
inline ProofGuess guessProof(const Move& move, int freedom, int alpha) {
    const Squares empties = move.next.empties();
    const int left = std::popcount(empties);
    const int replies = std::popcount(move.replies);
    const Value lead = -move.estimate - alpha * perDisc;
    const Value ease = std::max(lead, -4 * perDisc);
    const int toSecure =
        std::max(0, alpha / 2 + 33 - std::popcount(stableDiscs(move.next.waiter, ~empties)));
    const int frontier = std::popcount(around(move.next.waiter & inside) & empties);
    const int besideReplies = std::popcount(around(move.replies) & empties & ~move.replies);
    return {122 * left + std::min(left, 18) * (7 * replies - std::min(ease, 32 * perDisc) / 83) -
                ease * 3 / 11 + logSizeOf(toSecure + 2) * 3 / 5 + 51 * frontier +
                26 * besideReplies + 8 * (freedom - 8 * replies),
            lead};
}

} // namespace mohreh::othello
