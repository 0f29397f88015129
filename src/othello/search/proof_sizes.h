#pragma once

#include "othello/search/evaluator.h"
#include "othello/search/proof_guess.h"

namespace mohreh::othello {

// Orders the moves of a long ending by the work of proving each. A proof holds one move of the
// prover's and every reply to it, so a few plies of that tree are laid out, and the guessed sizes
// of its leaves are summed. What the table has proven already is free.
template <class Ops>
class ProofSizes {
public:
    ProofSizes(Table& table, Watch& watch, Evaluator<Ops>& evaluator, const std::uint64_t& nodes)
        : table_(table), watch_(watch), evaluator_(evaluator), nodes_(nodes) {}

    // Not for a small proof, nor near a wipe-out, where the evaluation is far off.
    static bool repayTheLook(int empties, Value estimate, int alpha) {
        const int ahead = std::max(0, estimate / perDisc - alpha);
        return 7 * (empties - 13) >= ahead && std::abs(alpha) < 44;
    }

    // Sets the cost of each move that is left, as a way to a final lead above `alpha`.
    void order(const Node& node, MoveList<Ops>& list, int alpha, Square hinted) {
        alpha_ = alpha & ~1;
        Options options(*this, node, list);
        const ProofGuess likeliest = options.cheapest();
        const auto rivals = std::ranges::count_if(options.all(), [&](const Option& option) {
            return option.cost() <= likeliest.cost() + 3 * doubling;
        });
        // The larger the proof, the more of it is laid out, but the smaller a share.
        const Reach reach{smallestOpened + (likeliest.size - smallestOpened) * 11 / 20,
                          (node.position.emptyCount() - 8) / 4};
        if (rivals > 1 && likeliest.size > smallestOpened)
            lookBelow(node, options, reach, doubling * 11 / 10);
        for (Option& option : options.all()) {
            option.guess.lead = leadAsSearched(option);
            option.move->cost = option.cost() - (option.move->square == hinted ? doubling / 7 : 0);
        }
    }

private:
    static constexpr LogSize smallestOpened = 12 * doubling;
    static constexpr int unlikely = 1 << 18; // the cost of a move that is not even evaluated

    // Where laying out stops.
    struct Reach {
        LogSize size;
        int turns; // of both sides
    };

    struct Option {
        Move* move;
        ProofGuess guess;
        bool opened;

        int cost() const { return guess.cost(); }
    };

    // The prover's moves, but for those that leave far more freedom than the best.
    class Options {
    public:
        Options(ProofSizes& sizes, const Node& node, MoveList<Ops>& list) {
            int least = unlikely;
            list.forEach(
                [&](Move& move) { least = std::min(least, move.cost = freedomAfter(move)); });
            const int most = least + 40;
            sizes.evaluator_.estimateAll(node, list, most);
            list.forEach([&](Move& move) {
                if (move.cost > most)
                    move.cost += unlikely;
                else
                    options_[count_++] = {&move, guessProof(move, move.cost, sizes.alpha_), false};
            });
        }

        std::span<Option> all() { return std::span(options_).first(count_); }
        ProofGuess cheapest() { return std::ranges::min(all(), {}, &Option::cost).guess; }

    private:
        std::array<Option, MoveList<Ops>::most> options_;
        int count_ = 0;
    };

    // An earlier search to the end knows better than the evaluation whether a move will do.
    Value leadAsSearched(const Option& option) {
        const Table::Entry known = table_.find(Table::Key(option.move->next));
        const Value high = -alpha_ * perDisc;
        const Draft draft = known.searched();
        if (draft.depth == Draft::toTheEnd && known.upper < high)
            return std::max(option.guess.lead, (6 + 3 * draft.certainty) * perDisc / 2);
        if (draft.depth == Draft::toTheEnd && known.lower >= high)
            return std::min(option.guess.lead, -3 * perDisc);
        return option.guess.lead;
    }

    // Opens the cheapest option, and each other that may be within `slack` of the best so far.
    void lookBelow(const Node& node, Options& options, Reach reach, int slack) {
        for (int best = unlikely;;) {
            Option& next = *std::ranges::min_element(options.all(), {}, [](const Option& option) {
                return std::pair(option.opened, option.cost());
            });
            if (next.opened || next.cost() > best + slack || watch_.leaving())
                return;
            next.opened = true;
            next.guess = ofEveryReply(node.after(*next.move), {reach.size, reach.turns - 1});
            best = std::min(best, next.cost());
        }
    }

    ProofGuess ofEveryReply(const Node& node, Reach reach) {
        watch_.look(nodes_);
        std::uint64_t nodes = 1;
        Value lead = 2 * bestValue;
        const auto add = [&](Node next) {
            const ProofGuess guess = ofBestMove(next, reach);
            nodes += countOf(guess.size);
            lead = std::min(lead, guess.lead);
        };
        if (node.moves == 0)
            add(node.passed(Ops::moves(node.position.passed())));
        MoveList<Ops> replies(node.position, node.moves);
        replies.forEach([&](const Move& reply) { table_.prefetch(hashOf(reply.next)); });
        replies.forEach([&](const Move& reply) {
            const Value low = alpha_ * perDisc;
            const Table::Entry known = table_.find(Table::Key(reply.next));
            if (known.lower <= low || !known.searched().exact())
                add(node.after(reply));
        });
        return {logSizeOf(nodes), lead};
    }

    ProofGuess ofBestMove(Node& node, Reach reach) {
        if (node.moves == 0) {
            const Position next = node.position.passed();
            const Move passing{next, Ops::moves(next), pass, 0, -evaluator_.estimate(node)};
            return guessProof(passing, 8 * std::popcount(passing.replies), alpha_);
        }
        MoveList<Ops> list(node.position, node.moves);
        Options options(*this, node, list);
        if (reach.turns > 0 && options.cheapest().size > reach.size)
            lookBelow(node, options, reach, 0);
        const auto leadOf = [](const Option& option) { return option.guess.lead; };
        return {options.cheapest().size, leadOf(std::ranges::max(options.all(), {}, leadOf))};
    }

    Table& table_;
    Watch& watch_;
    Evaluator<Ops>& evaluator_;
    const std::uint64_t& nodes_;
    int alpha_ = 0;
};

} // namespace mohreh::othello
