#pragma once

#include "othello/search/midgame.h"
#include "othello/search/proof_sizes.h"
#include "othello/search/short_ending.h"
#include "othello/search/trial/trial_proof.h"

namespace mohreh::othello {

// Null-window search to the end of the game, in whole discs. Its thresholds and weights were fitted
// for the least work on endings from self-play.
template <class Ops>
class Endgame {
public:
    Endgame(SharedState& shared, Watch& watch, Evaluator<Ops>& evaluator, Midgame<Ops>& midgame,
            core::InstructionSet instructions, std::uint64_t& nodes)
        : table_(shared.table), watch_(watch), evaluator_(evaluator), midgame_(midgame),
          nodes_(nodes), sizes_(shared.table, watch, evaluator, nodes), short_(nodes),
          trial_(instructions, nodes) {}

    // A bound on the mover's final lead that tells whether it is above `alpha`.
    int solve(Node& node, int alpha, int certainty) {
        const int empties = node.position.emptyCount();
        if (empties <= shortEmpties || node.moves == 0)
            return solveWithoutTable(node, alpha, certainty);
        watch_.look(++nodes_);
        if (const auto most = stabilityCut(node.position, alpha, empties))
            return *most;

        const Draft draft{Draft::toTheEnd, certainty};
        const Table::Key key(node.position);
        const Value low = alpha * perDisc;
        const Table::Entry known = table_.find(key);
        if (known.settles(draft, low, low + perDisc))
            return known.value(low + perDisc) / perDisc;
        if (certainty != Draft::certain) {
            // Leads are even, so the question is decided at the odd number.
            const int odd = alpha | 1;
            if (const auto cut = midgame_.probCut(node, draft, odd * perDisc))
                return *cut > odd * perDisc ? odd + 1 : odd - 1;
        }
        if (empties <= longestTrial && known.move == noMove && trial_.isAvailable()) {
            const std::uint64_t before = nodes_;
            if (const auto bound =
                    tryToProveLoss(node.position, node.moves, evaluator_.estimate(node), alpha)) {
                if (!watch_.leaving())
                    table_.store(key, {Draft::toTheEnd}, low, low + perDisc, *bound * perDisc,
                                 noMove, nodes_ - before);
                return *bound;
            }
        }
        return solveMoves(node, key, known.move, draft, alpha);
    }

private:
    static constexpr int shortEmpties = ShortEnding<Ops>::longest;
    static constexpr int longestTrial = 14;

    // An exact bound, if the position looks lost enough for a trial proof. The longer that is, the
    // more its rough guesses cost beside the evaluation's.
    std::optional<int> tryToProveLoss(const Position& position, Squares moves, Value estimate,
                                      int alpha) {
        const int margin = 7 + 6 * std::max(0, position.emptyCount() - 11);
        if (estimate >= (alpha - margin) * perDisc || !trial_.isAvailable())
            return std::nullopt;
        const auto lost = trial_.proveLoss(position, moves, alpha, [&](const Position& next) {
            return -solveAnew(next, -alpha - 1) <= alpha;
        });
        return lost ? std::optional(*lost ? alpha & ~1 : (alpha | 1) + 1) : std::nullopt;
    }

    int solveAnew(const Position& position, int alpha) {
        if (position.emptyCount() <= shortEmpties)
            return short_.solve(position, Ops::moves(position), alpha);
        Node node{Patterns::of(position), position, Ops::moves(position), unestimated};
        return solve(node, alpha, Draft::certain);
    }

    int solveWithoutTable(const Node& node, int alpha, int certainty) {
        const Position& position = node.position;
        if (position.emptyCount() <= shortEmpties)
            return short_.solve(position, node.moves, alpha);
        Node next = node.passed(Ops::moves(position.passed()));
        return next.moves == 0 ? position.finalLead() : -solve(next, -alpha - 1, certainty);
    }

    // A move that the table already shows to be good enough, if there is one.
    std::optional<Choice> knownRefutation(MoveList<Ops>& list, Draft draft, int alpha) {
        const Value high = -alpha * perDisc;
        std::optional<Choice> found;
        list.forEach([&](const Move& move) {
            const Table::Entry entry = table_.find(Table::Key(move.next));
            if (entry.upper < high && entry.settles(draft, high - perDisc, high))
                found = {-entry.upper / perDisc, move.square};
        });
        return found;
    }

    // A move that is well above alpha will do, and of those the one with the smallest tree. The
    // further ahead the mover is, the fewer moves need the evaluation: those that leave the least
    // freedom, which is their cost so far.
    void order(const Node& node, MoveList<Ops>& list, int alpha, int empties) {
        const int ahead = empties > 20 ? 0 : node.estimate / perDisc - alpha;
        int least = 1000;
        list.forEach([&](const Move& move) { least = std::min(least, move.cost); });
        evaluator_.estimateAll(node, list, least + (ahead >= 24 ? 10 : ahead >= 8 ? 40 : 1000));

        const int depth = std::max(0, (empties - 18) / 3);
        const Value enough = -(alpha + 8) * perDisc;
        const Value ceiling = std::min(bestValue, (8 - alpha) * perDisc);
        list.forEach([&](Move& move) {
            const Value value = move.estimate == unestimated
                                    ? enough
                                    : midgame_.guessAfter(node, move, depth, ceiling);
            move.cost = std::max(value, (value + enough) / 2) + move.cost * 10;
        });
    }

    int solveMoves(Node& node, Table::Key key, Square hinted, Draft draft, int alpha) {
        const std::uint64_t before = nodes_;
        const int empties = node.position.emptyCount();
        const Value low = alpha * perDisc;
        MoveList<Ops> list(node.position, node.moves);
        if (empties > shortEmpties + 1)
            list.forEach([&](const Move& move) { table_.prefetch(hashOf(move.next)); });
        // Without trial proofs, the evaluation of a short ending costs more than it saves.
        const bool evaluates = trial_.isAvailable() || empties > 12;
        const Value estimate = evaluates ? evaluator_.estimate(node) : 0; // while the table answers
        if (empties > shortEmpties + 2) {
            if (const auto known = knownRefutation(list, draft, alpha)) {
                table_.store(key, draft, low, low + perDisc, known->value * perDisc, known->move,
                             1);
                return known->value;
            }
        }
        // Where every move will fail, their order does not matter.
        bool ordered = !evaluates || estimate < low - 10 * perDisc;
        list.forEach(
            [&](Move& move) { move.cost = move.square == hinted ? -100 : freedomAfter(move); });
        // A hint is a move that will do, but seldom the one that is cheapest to prove.
        const bool bySize = draft.exact() && sizes_.repayTheLook(empties, estimate, alpha);
        if ((bySize || hinted == noMove) && list.hasChoice() && !std::exchange(ordered, true)) {
            if (bySize)
                sizes_.order(node, list, alpha, hinted);
            else
                order(node, list, alpha, empties);
        }

        Watch::Fork fork(watch_, empties >= 14, key, draft, low, low + perDisc);
        Choice best{-65, noMove};
        while (const Move* move = list.take(fork)) {
            const int lead = -solveAfter(node, *move, -alpha - 1, draft.certainty, empties - 1);
            if (watch_.leaving())
                return fork.leave().value / perDisc;
            best = lead > best.value ? Choice{lead, move->square} : best;
            if (lead > alpha)
                break;
            if (list.hasChoice() && !std::exchange(ordered, true))
                order(node, list, alpha, empties);
        }
        table_.store(key, draft, low, low + perDisc, best.value * perDisc, best.move,
                     nodes_ - before);
        return best.value;
    }

    int solveAfter(const Node& node, const Move& move, int alpha, int certainty, int empties) {
        if (empties <= shortEmpties) {
            const auto bound = tryToProveLoss(move.next, move.replies, move.estimate, alpha);
            return bound ? *bound : short_.solve(move.next, move.replies, alpha);
        }
        Node next = node.after(move);
        return solve(next, alpha, certainty);
    }

    Table& table_;
    Watch& watch_;
    Evaluator<Ops>& evaluator_;
    Midgame<Ops>& midgame_;
    std::uint64_t& nodes_;
    ProofSizes<Ops> sizes_;
    ShortEnding<Ops> short_;
    TrialProof trial_;
};

} // namespace mohreh::othello
