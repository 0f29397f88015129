#pragma once

#include "othello/search/endgame.h"

namespace mohreh::othello {

// `Ops` has `moves`, `flips`, `addMoves` and `infer`.
template <class Ops>
class WorkerFor final : public Worker {
public:
    WorkerFor(SharedState& shared, core::InstructionSet instructions)
        : watch_(shared), evaluator_(shared.network, nodes_),
          midgame_(shared, watch_, evaluator_, nodes_),
          endgame_(shared, watch_, evaluator_, midgame_, instructions, nodes_) {}

    std::optional<Choice> search(const Task& task,
                                 const std::function<bool()>& interrupted) override {
        watch_.begin(interrupted);
        Node root{Patterns::of(task.position), task.position, Ops::moves(task.position),
                  unestimated};
        const Choice choice =
            task.draft.depth == Draft::toTheEnd
                ? Choice{endgame_.solve(root, task.alpha / perDisc, task.draft.certainty) * perDisc,
                         noMove}
                : midgame_.search(root, task.draft, task.alpha, task.beta);
        return watch_.leaving() ? std::nullopt : std::optional(choice);
    }

    std::array<Value, 64> estimateMoves(const Position& position) override {
        const Node root{Patterns::of(position), position, Ops::moves(position), unestimated};
        MoveList<Ops> list(position, root.moves);
        evaluator_.estimateAll(root, list);
        std::array<Value, 64> values{};
        list.forEach([&](const Move& move) { values[move.square] = -move.estimate; });
        return values;
    }

    std::uint64_t nodes() const override { return nodes_; }

private:
    std::uint64_t nodes_ = 0;
    Watch watch_;
    Evaluator<Ops> evaluator_;
    Midgame<Ops> midgame_;
    Endgame<Ops> endgame_;
};

} // namespace mohreh::othello
