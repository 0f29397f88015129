#pragma once

#include "wall/proof/plan_list.h"

#include <algorithm>

namespace mohreh::wall {

// For each move of a walker's line, the plans that the line has followed so far and that can still
// beat the floor. A move is given as the first wall's bricks before and after it.
template <class Board>
class PlanStack {
    using Bits = typename Board::Bits;

public:
    // Without a whole list, every move is allowed.
    void reset(const PlanList* list) {
        list_ = list;
        levels_.assign(1, {});
        followed_.clear();
        if (list == nullptr || !list->isWhole())
            return;
        for (const Plan& plan : list->plans())
            followed_.push_back({stayingUntil(plan, 0), &plan, plan.ceiling, 0});
        levels_[0] = {0, ~Bits{0}, true};
    }

    bool binds() const { return levels_.back().binds; }

    // No plan lets any other brick go next.
    Bits movable() const { return levels_.back().movable; }

    bool allows(Bits before, Bits after, Score floor) {
        const Level& level = levels_.back();
        const Move move = moveOf(before, after);
        if ((move.bricks & ~level.movable) != 0)
            return false;
        const auto plans = std::span(followed_).subspan(level.first);
        // A long list is left to push(), a move at a time, so that a stop is not kept waiting.
        return plans.size() > 2000 || std::ranges::any_of(plans, [&](Followed plan) {
                   return follow(plan, move, floor) && isSupported(plan, move);
               });
    }

    void push(Bits before, Bits after, Score floor) {
        const Level level = levels_.back();
        const std::size_t end = followed_.size();
        Level& next = levels_.emplace_back(Level{end, 0, level.binds});
        if (!level.binds)
            return;
        const Move move = moveOf(before, after);
        for (std::size_t index = level.first; index < end; ++index) {
            Followed plan = followed_[index];
            if (!follow(plan, move, floor) || !isSupported(plan, move))
                continue;
            if (followed_.size() * sizeof(Followed) >= list_->bytesForThread() / 4) {
                next.binds = false;
                break;
            }
            next.movable |= ~plan.staying;
            if (plan.movesMade < std::ssize(plan.plan->moves))
                next.movable |= static_cast<Bits>(plan.plan->moves[plan.movesMade].bricks);
            followed_.push_back(plan);
        }
    }

    // The work since the last call, in the time of a walker's nodes.
    std::int64_t takeNodes() {
        const std::int64_t nodes = steps_ / stepsPerNode;
        steps_ %= stepsPerNode;
        return nodes;
    }

    void pop() {
        followed_.resize(levels_.back().first);
        levels_.pop_back();
    }

private:
    static constexpr int stepsPerNode = 16;

    struct Followed {
        Bits staying; // until the plan's next move
        const Plan* plan;
        int ceiling;
        int movesMade;
    };
    struct Level {
        std::size_t first = 0;
        Bits movable = 0;
        bool binds = false;
    };
    struct Move {
        Bits bricks;
        Bits before;
        int size;
    };

    static Bits stayingUntil(const Plan& plan, int move) {
        return move < std::ssize(plan.moves) ? static_cast<Bits>(plan.moves[move].staying) : 0;
    }

    static Move moveOf(Bits before, Bits after) {
        const Bits bricks = before & ~after;
        return {bricks, before, countOf(bricks)};
    }

    // Moves the plan on, or answers false if the move leaves it.
    bool follow(Followed& followed, const Move& move, Score floor) {
        ++steps_;
        const Plan& plan = *followed.plan;
        if ((followed.staying & move.bricks) != 0) {
            if (static_cast<Bits>(plan.moves[followed.movesMade].bricks) != move.bricks)
                return false;
            ++followed.movesMade;
            followed.staying = stayingUntil(plan, followed.movesMade);
            return followed.ceiling > floor;
        }
        for (const Plan::Group& group : plan.groups) {
            const Bits bricks = static_cast<Bits>(group.bricks) & move.before;
            if ((bricks & move.bricks) == 0)
                continue;
            if ((move.bricks & ~bricks) != 0 || move.size > group.largestMove)
                return false;
            const auto most = [&](int count) { return mostPoints[count][group.largestMove]; };
            followed.ceiling +=
                most(move.size) + most(countOf(bricks) - move.size) - most(countOf(bricks));
            return followed.ceiling > floor;
        }
        return move.size == 1 && followed.ceiling > floor;
    }

    bool isSupported(const Followed& followed, const Move& move) {
        for (const Plan::Move& later :
             std::span(followed.plan->moves).subspan(followed.movesMade)) {
            if ((static_cast<Bits>(later.supports.bricks()) & move.bricks) == 0)
                continue;
            steps_ += later.supports.stepCount() / 4;
            if (!later.supports.haveAWayIn(move.before & ~move.bricks))
                return false;
        }
        return true;
    }

    std::int64_t steps_ = 0;
    const PlanList* list_ = nullptr;
    std::vector<Level> levels_;
    std::vector<Followed> followed_;
};

} // namespace mohreh::wall
