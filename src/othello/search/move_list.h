#pragma once

#include "othello/search/node.h"
#include "othello/search/watch.h"

#include <limits>

namespace mohreh::othello {

template <class Ops>
class MoveList {
public:
    static constexpr int most = 63;

    MoveList(const Position& position, Squares moves) {
        for (const Square square : each(moves)) {
            // Field by field: a copy of the whole would wait for the stores that made it.
            Move& move = moves_[count_++];
            const Position next = position.after(square, Ops::flips(position, square));
            move.next.mover = next.mover;
            move.next.waiter = next.waiter;
            move.replies = Ops::moves(next);
            move.square = square;
            move.cost = 0;
            move.estimate = unestimated;
        }
        left_ = (std::uint64_t{1} << count_) - 1;
    }

    // Visits the moves that have not been taken.
    template <class Visit>
    void forEach(const Visit& visit) {
        for (const int index : each(left_))
            visit(moves_[index]);
    }
    bool hasChoice() const { return (left_ & (left_ - 1)) != 0; }

    // The cheapest that is left, or null.
    Move* take() {
        if (left_ == 0)
            return nullptr;
        int cheapest = std::numeric_limits<int>::max();
        for (const int index : each(left_))
            cheapest = std::min(cheapest, moves_[index].cost * 64 + index);
        left_ ^= only(cheapest & 63);
        return &moves_[cheapest & 63];
    }

    // After the first move, which threads search together, one that another has taken comes last.
    Move* take(Watch::Fork& fork) {
        constexpr int putOff = 1 << 20;
        for (;;) {
            Move* move = take();
            if (move == nullptr || !fork.shared() || std::popcount(left_) == count_ - 1 ||
                move->cost > putOff / 2 || fork.claim(hashOf(move->next)))
                return move;
            move->cost += putOff;
            left_ |= only(static_cast<int>(move - moves_.data()));
        }
    }

private:
    // In a union, so that the moves are not set up before they are known.
    union {
        std::array<Move, most> moves_;
    };
    int count_ = 0;
    std::uint64_t left_; // a bit for each index
};

} // namespace mohreh::othello
