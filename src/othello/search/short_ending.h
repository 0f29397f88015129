#pragma once

#include "core/cpu.h"
#include "othello/search/last_squares.h"
#include "othello/search/node.h"
#include "othello/search/parity.h"
#include "othello/stability.h"

namespace mohreh::othello {

// Solves endings that are too short for the evaluation or the shared table to pay. It takes well
// under a millisecond, and is never interrupted. Each number of empty squares has its own copy of
// the code, so that the processor learns each one's branches apart.
template <class Ops>
class ShortEnding {
public:
    static constexpr int longest = 10;

    explicit ShortEnding(std::uint64_t& nodes) : nodes_(nodes), last_(nodes) {}

    // With `Empties` empty squares or fewer.
    template <int Empties = longest>
    int solve(Position position, Squares moves, int alpha) {
        if constexpr (Empties > 0) {
            if (position.emptyCount() < Empties)
                return solve<Empties - 1>(position, moves, alpha);
        }
        if constexpr (Empties == 0)
            return position.finalLead();
        else if constexpr (Empties <= 4)
            return last_.template solve<Empties>(position, alpha,
                                                 listed<Empties>(position, parityOf(position)));
        else
            return search<Empties>(position, moves, alpha, parityOf(position));
    }

private:
    struct Memo {
        Position position{0, 0};
        std::int8_t lower = 0;
        std::int8_t upper = 0;
    };
    static constexpr int memoBits = 14;

    Memo& memoOf(Position position) {
        return memos_[(position.mover * 0x9E3779B97F4A7C15 +
                       position.waiter * 0xD1342543DE82EF95) >>
                      (64 - memoBits)];
    }

    // Those in odd quadrants first.
    template <int Empties>
    static SquareList listed(Position position, Parity parity) {
        Squares odd = position.empties() & oddQuadrants[parity];
        Squares even = position.empties() ^ odd;
        SquareList list = 0;
        for (int i = 0; i < Empties; ++i) {
            const Squares from = odd | (even & (Squares{0} - (odd == 0)));
            list |= static_cast<SquareList>(std::countr_zero(from)) << 8 * i;
            even &= ~(from & (0 - from));
            odd &= odd - 1;
        }
        return list;
    }

    template <int Empties>
    int search(Position position, Squares moves, int alpha, Parity parity) {
        if (moves == 0) {
            const Squares replies = Ops::moves(position.passed());
            return replies == 0 ? position.finalLead()
                                : -search<Empties>(position.passed(), replies, -alpha - 1, parity);
        }
        ++nodes_;
        if (const auto most = stabilityCut(position, alpha, Empties))
            return *most;
        if constexpr (Empties == 5) {
            return byParity(position, moves, alpha, parity);
        } else {
            Memo& memo = memoOf(position);
            if (memo.position == position && (memo.lower > alpha || memo.upper <= alpha))
                return memo.lower > alpha ? memo.lower : memo.upper;
            const int best = byMobility<Empties>(position, moves, alpha, parity);
            memo.position = position;
            memo.lower = static_cast<std::int8_t>(best > alpha ? best : -64);
            memo.upper = static_cast<std::int8_t>(best > alpha ? 64 : best);
            return best;
        }
    }

    int byParity(Position position, Squares moves, int alpha, Parity parity) {
        int best = -65;
        while (moves != 0 && best <= alpha) {
            const Squares odd = moves & oddQuadrants[parity];
            const Square square = std::countr_zero(odd != 0 ? odd : moves);
            moves ^= only(square);
            const Position next = position.after(square, Ops::flips(position, square));
            best =
                std::max(best, -last_.template solve<4>(
                                   next, -alpha - 1, listed<4>(next, parity ^ parityOf(square))));
        }
        return best;
    }

    // The move that leaves the other side the least freedom goes first.
    template <int Empties>
    int byMobility(Position position, Squares moves, int alpha, Parity parity) {
        struct Option {
            Squares flipped;
            Squares replies;
            Square square;
        };
        constexpr std::int16_t taken = 0x7FFF;
        std::array<Option, Empties> options;
        std::array<std::int16_t, 16> keys; // a cost, and in the low bits the option's index
        keys.fill(taken);
        std::int16_t least = taken;
        for (int count = 0; const Square square : each(moves)) {
            Option& option = options[count];
            option.square = square;
            option.flipped = Ops::flips(position, square);
            const Position next = position.after(square, option.flipped);
            option.replies = Ops::moves(next);
            if constexpr (Empties > 6)
                core::prefetch(&memoOf(next));
            const int cost = freedomAfter(square, next, option.replies) -
                             static_cast<int>(oddQuadrants[parity] >> square & 1) * 2;
            keys[count] = static_cast<std::int16_t>(cost * 16 + count);
            least = std::min(least, keys[count++]);
        }
        int best = -65;
        while (least != taken) {
            keys[least & 15] = taken;
            const Option& option = options[least & 15];
            best = std::max(best, -search<Empties - 1>(
                                      position.after(option.square, option.flipped), option.replies,
                                      -alpha - 1, parity ^ parityOf(option.square)));
            if (best > alpha)
                break;
            least = taken;
            for (int i = 0; i < Empties; ++i)
                least = std::min(least, keys[i]);
        }
        return best;
    }

    std::uint64_t& nodes_;
    LastSquares<Ops> last_;
    std::array<Memo, 1 << memoBits> memos_{};
};

} // namespace mohreh::othello
