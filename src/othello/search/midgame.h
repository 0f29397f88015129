#pragma once

#include "othello/search/evaluator.h"

#include <utility>

namespace mohreh::othello {

// Principal variation search to a depth short of the game's end. A pass takes no depth.
template <class Ops>
class Midgame {
public:
    Midgame(SharedState& shared, Watch& watch, Evaluator<Ops>& evaluator, std::uint64_t& nodes)
        : network_(shared.network), table_(shared.table), watch_(watch), evaluator_(evaluator),
          nodes_(nodes) {}

    Choice search(Node& node, Draft draft, Value alpha, Value beta) {
        if (draft.depth == 0)
            return {evaluator_.estimate(node), noMove};
        if (node.moves == 0) {
            Node next = node.passed(Ops::moves(node.position.passed()));
            if (next.moves == 0)
                return {node.position.finalLead() * perDisc, noMove};
            return {-search(next, draft, -beta, -alpha).value, pass};
        }
        ++nodes_;
        const bool mayCut = draft.certainty != Draft::certain && beta == alpha + 1;
        if (draft.depth == 1) {
            const auto cut = mayCut ? probCut(node, draft, alpha) : std::nullopt;
            return cut ? Choice{*cut, noMove} : bestLeaf(node, beta);
        }
        watch_.look(nodes_);
        const Table::Key key(node.position);
        const Table::Entry known = table_.find(key);
        if (known.settles(draft, alpha, beta))
            return {known.value(beta), known.move};
        if (const auto cut = mayCut ? probCut(node, draft, alpha) : std::nullopt)
            return {*cut, noMove};
        return searchMoves(node, key, known.move, draft, alpha, beta);
    }

    // A bound on the far side of `alpha`, if a cheaper guess lies far enough from it.
    std::optional<Value> probCut(Node& node, Draft draft, Value alpha) {
        constexpr std::array tenthsOfSpread{11, 20, 33};
        const int empties = node.position.emptyCount();
        const int depth = std::min(draft.depth, empties);
        const Network::Spread spread = network_.spreads[empties][depth];
        const Draft probe{probeDepth(depth, empties), draft.certainty};
        const int tenths = tenthsOfSpread[draft.certainty];
        const Value lead = evaluator_.estimate(node) - alpha;
        if (10 * std::abs(lead) > spread.fromEstimate * (probe.depth == 0 ? tenths : tenths + 8))
            return lead > 0 ? alpha + 1 : alpha;

        const Value margin = spread.fromProbe * tenths / 10;
        const Value bound = lead > 0 ? alpha + margin : alpha - margin;
        if (probe.depth == 0 || std::abs(bound) >= bestValue ||
            std::abs(lead) < margin - spread.fromEstimate)
            return std::nullopt;
        const bool above = search(node, probe, bound, bound + 1).value > bound;
        if (above != (lead > 0) || watch_.leaving())
            return std::nullopt;
        return above ? alpha + 1 : alpha;
    }

    // The value of an estimated move for the side that answers it, exact only up to `ceiling`.
    Value guessAfter(const Node& node, const Move& move, int depth, Value ceiling) {
        if (depth == 0 || move.estimate > ceiling + 6 * perDisc)
            return move.estimate;
        Node next = node.after(move);
        return search(next, {depth, 0}, -bestValue - 1, ceiling).value;
    }

private:
    Choice bestLeaf(const Node& node, Value beta) {
        Square& killer = killers_[node.position.emptyCount()];
        const Squares first = only(killer) | corners;
        const Squares last = around(corners & node.position.empties()) & ~first;
        Choice best{-unestimated, noMove};
        for (const Squares group : {first, ~(first | last), last}) {
            for (const Square square : each(node.moves & group)) {
                const Value value = -evaluator_.estimateAfter(node, square);
                if (value >= beta)
                    return {value, killer = square};
                best = value > best.value ? Choice{value, square} : best;
            }
        }
        return best;
    }

    void order(const Node& node, MoveList<Ops>& list, int depth, Value alpha) {
        const Value ceiling = std::min(bestValue + 1, 8 * perDisc - alpha);
        if (depth > 2)
            evaluator_.estimateAll(node, list);
        list.forEach([&](Move& move) {
            move.cost = freedomAfter(move) * perDisc / 16;
            if (depth > 2) {
                table_.prefetch(hashOf(move.next));
                move.cost =
                    move.cost / 2 + guessAfter(node, move, std::max(0, depth / 3 - 2), ceiling);
            }
        });
    }

    Choice searchMoves(const Node& node, Table::Key key, Square hinted, Draft draft, Value alpha,
                       Value beta) {
        const std::uint64_t before = nodes_;
        Watch::Fork fork(watch_, draft.depth >= 6, key, draft, alpha, beta);
        MoveList<Ops> list(node.position, node.moves);
        bool ordered = hinted == noMove;
        if (ordered) {
            order(node, list, draft.depth, alpha);
        } else {
            list.forEach([&](Move& move) { move.cost = move.square == hinted ? -1 : 0; });
        }

        const Draft below{draft.depth - 1, draft.certainty};
        Choice best{-unestimated, noMove};
        while (const Move* move = list.take(fork)) {
            const Value floor = std::max(alpha, best.value);
            Node next = node.after(*move);
            const bool scouts = best.move != noMove && floor + 1 < beta;
            Value value = -search(next, below, scouts ? -floor - 1 : -beta, -floor).value;
            if (scouts && value > floor && value < beta && !watch_.leaving())
                value = -search(next, below, -beta, -floor).value;
            if (watch_.leaving())
                return fork.leave();
            best = value > best.value ? Choice{value, move->square} : best;
            if (value >= beta)
                break;
            if (!std::exchange(ordered, true) && list.hasChoice())
                order(node, list, draft.depth, std::max(alpha, best.value));
        }
        table_.store(key, draft, alpha, beta, best.value, best.move, nodes_ - before);
        return best;
    }

    const Network& network_;
    Table& table_;
    Watch& watch_;
    Evaluator<Ops>& evaluator_;
    std::uint64_t& nodes_;
    std::array<Square, 65> killers_{};
};

} // namespace mohreh::othello
