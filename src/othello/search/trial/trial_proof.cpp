#include "othello/search/trial/trial_proof.h"

#include <utility>

namespace mohreh::othello {
namespace {

std::unique_ptr<TrialProof::Grower> makeGrower([[maybe_unused]] core::InstructionSet instructions) {
#if MOHREH_HAS_X86_PATHS
    if (instructions == core::InstructionSet::Avx512)
        return makeAvx512Grower();
    if (instructions == core::InstructionSet::Avx2)
        return makeAvx2Grower();
#endif
    return nullptr;
}

} // namespace

TrialProof::TrialProof(core::InstructionSet instructions, std::uint64_t& nodes)
    : tree_(1), links_(1), grower_(makeGrower(instructions)), nodes_(nodes) {}

bool TrialProof::growFrom(const Position& position, Squares moves, int alpha) {
    auto& [losers, winners, failures, failureCount] = tree_[0];
    const int root = losers.count++;
    const int firstWinner = winners.count;
    losers.winner[root] = position.waiter;
    losers.loser[root] = position.mover;
    losers.moves[root] = moves;
    failureCount = 0;
    const bool whole = root < capacity && grower_->grow(tree_[0], alpha);
    nodes_ += 2 * static_cast<std::uint64_t>(winners.count - firstWinner); // each with its answer
    if (!whole)
        return false;

    auto& [firstFailed, nextFailed, failedChild] = links_[0];
    std::fill_n(&firstFailed[root], failureCount == 0 ? 1 : losers.count - root, none);
    for (int failure = 0; failure < failureCount; ++failure) {
        std::uint16_t child = none;
        for (std::uint16_t at = failures[failure];; at = losers.parent[child]) {
            failedChild[at] = child;
            child = winners.parent[at];
            nextFailed[at] = std::exchange(firstFailed[child], at);
            if (child == root || nextFailed[at] != none)
                break;
        }
    }
    return true;
}

} // namespace mohreh::othello
