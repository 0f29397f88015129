#pragma once

// Include this only inside a region for an instruction set (core/cpu.h), and all of these but the
// first before the region.
#include "othello/search/trial/lane_boards.h"
#include "othello/search/trial/trial_proof.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace mohreh::othello {

// `Ops::Lanes` holds a set of squares for each of several positions, and has the operators of an
// integer. `Ops` has what those cannot do; see `FourLanes`.
template <class Ops>
class GrowerFor final : public TrialProof::Grower {
public:
    bool grow(TrialProof::Tree& tree, int alpha) override {
        auto& [losers, winners, failures, failureCount] = tree;
        int from = losers.count - 1;
        // Passes are left out of this count.
        int empties = std::popcount(~(losers.winner[from] | losers.loser[from])) - 1;
        for (; from < losers.count; empties -= 2) {
            const int firstWinner = winners.count;
            if (!playEveryMove(tree, std::exchange(from, losers.count)))
                return false;
            for (int at = firstWinner; at < winners.count; at += groupSize) {
                const int end = std::min(at + groupSize, winners.count);
                if (empties <= byRuleFrom)
                    answerByRule(winners, at, end);
                else
                    answerByFreedom(winners, at, end);
                keepOpenAnswers(tree, at, end, alpha);
            }
        }
        return true;
    }

private:
    using Lanes = typename Ops::Lanes;
    using Boards = LaneBoards<Ops>;
    static constexpr int width = sizeof(Lanes) / sizeof(Squares);
    // So many of the winner's nodes, with all their moves, stay in the cache together.
    static constexpr int groupSize = 64;
    static constexpr int byRuleFrom = 6; // empty squares

    static Lanes load(const Squares& first) {
        Lanes lanes;
        std::memcpy(&lanes, &first, sizeof lanes);
        return lanes;
    }
    static void store(Squares& first, Lanes lanes) { std::memcpy(&first, &lanes, sizeof lanes); }

    // Lists the moves of some nodes, from `end` on, and gives the new end. A pass is a move.
    static int listMoves(const TrialProof::Nodes& nodes, int from, int to, std::uint8_t* squares,
                         std::uint16_t* parents, int end, int limit) {
        for (int at = from; at < to && end < limit; ++at) {
            const Squares moves = nodes.moves[at];
            const int count = std::max(std::popcount(moves), 1);
            Ops::list(moves, squares + end);
            std::fill_n(parents + end, 16, static_cast<std::uint16_t>(at));
            if (count > 16)
                std::fill_n(parents + end, count, static_cast<std::uint16_t>(at));
            end += count;
        }
        return end;
    }

    bool playEveryMove(TrialProof::Tree& tree, int from) {
        auto& [losers, winners, failures, failureCount] = tree;
        const int first = winners.count;
        const int end = listMoves(losers, from, losers.count, squares_.data(),
                                  winners.parent.data(), first, TrialProof::capacity);
        if (end >= TrialProof::capacity || losers.count + end - first >= TrialProof::capacity)
            return false;
        std::fill_n(&winners.parent[end], width, winners.parent[end - 1]);
        for (int at = first; at < end; at += width) {
            const Lanes square = Ops::squaresAt(&squares_[at]);
            Lanes winner = Ops::gather(losers.winner.data(), &winners.parent[at]);
            Lanes loser = Ops::gather(losers.loser.data(), &winners.parent[at]);
            const Lanes flipped = Ops::flips(loser, winner, square);
            winner ^= flipped;
            loser |= flipped | Ops::only(square);
            store(winners.winner[at], winner);
            store(winners.loser[at], loser);
            store(winners.moves[at], Boards::movesOf(winner, loser));
        }
        winners.count = end;
        return true;
    }

    // Near the end, a look at each move would cost more than it saves.
    void answerByRule(const TrialProof::Nodes& winners, int from, int to) {
        for (int at = 0; at < to - from; at += width) {
            const Lanes winner = load(winners.winner[from + at]);
            const Lanes loser = load(winners.loser[from + at]);
            const Lanes empties = ~(winner | loser);
            Lanes moves = preferring(load(winners.moves[from + at]), ~Boards::aroundOf(empties));
            moves = preferring(moves, Lanes{} + corners);
            moves = preferring(moves, Lanes{} + ~inside);
            const Lanes placed = moves & -moves;
            const Lanes flipped = Ops::flips(winner, loser, Ops::count(placed - 1));
            store(answers_.winner[at], winner | flipped | placed);
            store(answers_.loser[at], loser ^ flipped);
            store(answers_.moves[at], Boards::movesOf(loser ^ flipped, winner | flipped | placed));
        }
    }

    static Lanes preferring(Lanes moves, Lanes better) {
        const Lanes both = moves & better;
        return both != 0 ? both : moves;
    }

    void answerByFreedom(const TrialProof::Nodes& winners, int from, int to) {
        const int end =
            listMoves(winners, from, to, squares_.data(), parents_.data(), 0, optionRoom);
        std::fill_n(&parents_[end], width, parents_[end - 1]);
        for (int at = 0; at < end; at += width) {
            const Lanes square = Ops::squaresAt(&squares_[at]);
            Lanes winner = Ops::gather(winners.winner.data(), &parents_[at]);
            Lanes loser = Ops::gather(winners.loser.data(), &parents_[at]);
            const Lanes flipped = Ops::flips(winner, loser, square);
            const Lanes placed = Ops::only(square);
            winner |= flipped | placed;
            loser ^= flipped;
            const Lanes replies = Boards::movesOf(loser, winner);
            store(optionWinner_[at], winner);
            store(optionLoser_[at], loser);
            store(optionReplies_[at], replies);
            Ops::storeShort(&costs_[at], costOf(winner, loser, placed, replies));
        }

        for (int at = from, option = 0; at < to; ++at) {
            const int count = std::max(std::popcount(winners.moves[at]), 1);
            const int chosen = option + Ops::cheapest(&costs_[option], count);
            answers_.winner[at - from] = optionWinner_[chosen];
            answers_.loser[at - from] = optionLoser_[chosen];
            answers_.moves[at - from] = optionReplies_[chosen];
            option += count;
        }
    }

    void keepOpenAnswers(TrialProof::Tree& tree, int from, int to, int alpha) {
        auto& [losers, winners, failures, failureCount] = tree;
        const Squares enough = std::max(0, (65 - alpha) / 2); // stable discs
        int kept = losers.count;
        for (int at = 0; at < to - from; at += width) {
            const Lanes winner = load(answers_.winner[at]);
            const Lanes loser = load(answers_.loser[at]);
            const Lanes moves = load(answers_.moves[at]);
            const unsigned open = Ops::below(Ops::count(Boards::stableOf(winner, loser)), enough) &
                                  ((1U << std::min(to - from - at, width)) - 1);
            const unsigned over =
                open & Ops::below(Ops::count(moves | load(winners.moves[from + at])), 1);
            for (const int lane : each(over)) {
                if (Position{answers_.loser[at + lane], answers_.winner[at + lane]}.finalLead() >
                    alpha)
                    failures[failureCount++] = static_cast<std::uint16_t>(from + at + lane);
            }
            store(losers.winner[kept], Ops::packed(winner, open ^ over));
            store(losers.loser[kept], Ops::packed(loser, open ^ over));
            store(losers.moves[kept], Ops::packed(moves, open ^ over));
            Ops::storeShort(
                &losers.parent[kept],
                Ops::packed(Ops::numbers() + static_cast<Squares>(from + at), open ^ over));
            kept += std::popcount(open ^ over);
        }
        losers.count = kept;
    }

    // Rounded from a fit for the fewest nodes. A reply in a hole, with no empty square beside it,
    // counts more.
    static Lanes costOf(Lanes winner, Lanes loser, Lanes placed, Lanes replies) {
        const Lanes near = Boards::aroundOf(~(winner | loser));
        const Lanes freedom = Ops::count(replies) * 2 + Ops::count(replies & ~near) +
                              Ops::count(replies & corners) * 3;
        return 1000 + freedom * 4 - Ops::count(placed & (corners | ~near)) * 4 -
               Ops::count(loser & near & inside);
    }

    static constexpr int optionRoom = groupSize * 64;
    template <class Item>
    using Options = std::array<Item, optionRoom + TrialProof::spare>;

    TrialProof::Column<std::uint8_t> squares_{};
    Options<std::uint16_t> parents_{};
    Options<std::uint16_t> costs_{};
    alignas(64) Options<Squares> optionWinner_{};
    Options<Squares> optionLoser_{};
    Options<Squares> optionReplies_{};
    struct alignas(64) {
        std::array<Squares, groupSize> winner;
        std::array<Squares, groupSize> loser;
        std::array<Squares, groupSize> moves;
    } answers_{};
};

} // namespace mohreh::othello
