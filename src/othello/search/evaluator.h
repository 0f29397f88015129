#pragma once

#include "othello/search/move_list.h"

#include <span>

namespace mohreh::othello {

// The network's values for one thread's search. Most of their cost is the wait for memory, so it
// remembers the latest, and asks for the rows of several positions before it needs any.
template <class Ops>
class Evaluator {
public:
    Evaluator(const Network& network, std::uint64_t& nodes) : network_(network), nodes_(nodes) {}

    Value estimate(Node& node) {
        if (node.estimate == unestimated)
            node.estimate = recall(node.position);
        if (node.estimate == unestimated) {
            waiting_[0].readings = node.patterns.mover;
            node.estimate = finish(prepare(waiting_[0], node.position, node.moves), node.position);
        }
        return node.estimate;
    }

    // For the side that answers the move.
    Value estimateAfter(const Node& node, Square square) {
        const Squares flipped = Ops::flips(node.position, square);
        const Position next = node.position.after(square, flipped);
        if (const Value known = recall(next); known != unestimated)
            return known;
        waiting_[0].readings = node.patterns.moverAfter(square, flipped);
        return finish(prepare(waiting_[0], next, Ops::moves(next)), next);
    }

    // Of the moves that are left, and cost `mostCost` or less.
    void estimateAll(const Node& node, MoveList<Ops>& list, int mostCost = 1 << 30) {
        std::array<std::pair<Move*, const Features*>, MoveList<Ops>::most> pending;
        int count = 0;
        list.forEach([&](Move& move) {
            if (move.cost > mostCost)
                return;
            move.estimate = recall(move.next);
            if (move.estimate != unestimated)
                return;
            Features& features = waiting_[count];
            features.readings = node.patterns.moverAfter(move.square, move.flips(node.position));
            pending[count++] = {&move, prepare(features, move.next, move.replies)};
            network_.prefetch(features);
        });
        for (const auto& [move, features] : std::span(pending).first(count))
            move->estimate = finish(features, move->next);
    }

private:
    // A memory holds 48 bits of the hash, and its place has 15 more. Exact results never rest on
    // it.
    static constexpr int memoryBits = 15;

    Value recall(const Position& position) {
        ++nodes_;
        const std::uint64_t hash = hashOf(position);
        const std::uint64_t memory = memories_[hash % memories_.size()];
        return (memory ^ hash) >> 16 == 0 ? static_cast<std::int16_t>(memory) : unestimated;
    }

    // Completes the readings of the discs. Null if the mover has no move.
    const Features* prepare(Features& features, const Position& position, Squares moves) const {
        const Squares replies = Ops::moves(position.passed());
        features.setCounts(position, moves, replies);
        Ops::addMoves(features, moves, replies);
        return moves != 0 ? &features : nullptr;
    }

    Value finish(const Features* features, const Position& position) {
        const Value value = features != nullptr ? infer(*features) : valueOfPass(position);
        const std::uint64_t hash = hashOf(position);
        memories_[hash % memories_.size()] = hash >> 16 << 16 | static_cast<std::uint16_t>(value);
        return value;
    }

    Value valueOfPass(const Position& position) const {
        Features features{Patterns::of(position).waiter, 0, {}};
        return prepare(features, position.passed(), Ops::moves(position.passed())) != nullptr
                   ? -infer(features)
                   : position.finalLead() * perDisc;
    }

    Value infer(const Features& features) const {
        return std::clamp(Ops::infer(network_, features), 1 - bestValue, bestValue - 1);
    }

    const Network& network_;
    std::uint64_t& nodes_;
    std::array<Features, MoveList<Ops>::most> waiting_{};
    std::array<std::uint64_t, 1 << memoryBits> memories_{};
};

} // namespace mohreh::othello
