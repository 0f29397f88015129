#pragma once

#include "wall/proof/cell_set.h"
#include "wall/proof/pass.h"

namespace mohreh::wall {

// The moves of a wall of any shape whose cells fit in `Word`. A position is bit planes that spell
// each brick's colour from 1.
template <class Word, int Planes, class Instructions>
class BitBoard {
public:
    using Bits = Word;
    using Position = std::array<Bits, Planes>;
    using Move = ProofMove<Bits>;
    static constexpr bool looksAhead = true;

    static bool holds(const Wall& wall) {
        return wall.height() <= mostBitRows && wall.width() * wall.height() <= cellCount &&
               wall.colourCounts().size() < 1 << Planes;
    }

    explicit BitBoard(const Wall& wall) : rows_(wall.height()) {
        const auto counts = wall.colourCounts();
        colourCount_ = static_cast<int>(counts.size());
        for (int index = 0; index < wall.width() * rows_; ++index) {
            const Cell cell{index % rows_, index / rows_};
            columnOf_[index] = static_cast<std::uint8_t>(cell.column);
            bottom_ |= Bits(cell.row == 0 ? 1 : 0) << index;
            if (!wall.hasBrick(cell))
                continue;
            const auto code = 1 + std::distance(counts.begin(), counts.find(wall.at(cell)));
            for (int plane = 0; plane < Planes; ++plane)
                root_[plane] |= static_cast<Bits>(code >> plane & 1) << index;
        }
        top_ = bottom_ << (rows_ - 1);
    }

    const Position& root() const { return root_; }
    static auto keyOf(const Position& position) {
        return std::bit_cast<std::array<std::uint64_t, sizeof(Position) / 8>>(position);
    }
    static int cost() { return 1; }
    static std::size_t bytes() { return 0; }
    Cell cellOf(const Move& move) const {
        return {firstIndexOf(move.cells) % rows_, move.firstColumn};
    }

    static Bits occupied(const Position& position) {
        Bits cells = 0;
        for (const Bits plane : position)
            cells |= plane;
        return cells;
    }

    // The bricks that a move may take.
    Bits playable(const Position& position, Rules rules) const {
        if (smallestMove(rules) == 1)
            return occupied(position);
        Bits unlikeAbove = top_;
        Bits unlikeRight = 0;
        for (const Bits plane : position) {
            unlikeAbove |= plane ^ plane >> 1;
            unlikeRight |= plane ^ left(plane);
        }
        const Bits likeAbove = occupied(position) & ~unlikeAbove;
        const Bits likeRight = occupied(position) & ~unlikeRight;
        return likeAbove | likeAbove << 1 | likeRight | right(likeRight);
    }

    bool isOver(const Position& position, Rules rules) const {
        return playable(position, rules) == 0;
    }

    // Bricks keep their order as they fall. So this turns their cells on one wall into those on
    // another, if `from` and `to` are the cells of the same bricks on the two.
    static Bits moved(Bits cells, Bits from, Bits to) {
        if constexpr (sizeof(Bits) == 8) {
            return Instructions::deposit(Instructions::extract(cells, from), to);
        } else {
            const Bits numbers = Bits{Instructions::extract(cells.high, from.high)}
                                     << countOf(from.low) |
                                 Instructions::extract(cells.low, from.low);
            return {Instructions::deposit(numbers.low, to.low),
                    Instructions::deposit((numbers >> countOf(to.low)).low, to.high)};
        }
    }

    // Whether `second`, a move after `first` and to its left, could as well have come before it.
    bool commute(const Position& before, const Move& first, const Move& second) const {
        if (second.firstColumn >= first.firstColumn ||
            second.cells >> first.firstColumn * rows_ != 0 ||
            (right(second.cells) & ~second.cells & colour(before, second.colour)) != 0)
            return false;
        const Position swapped = after(before, second);
        return ((occupied(swapped) ^ occupied(before)) & bottom_) == 0 &&
               (left(first.cells) & ~first.cells & colour(swapped, first.colour)) == 0;
    }

    // From the left, the components that reach `fromColumn`. May leave out any that waste more
    // than `slack`, or that have no `movable` brick.
    template <class Visit>
    void forEachMove(const Position& position, Rules rules, int fromColumn, Score slack,
                     Bits movable, const Visit& visit) const {
        Bits open =
            playable(position, rules) & movable & ~Bits{0} << rows_ * std::max(fromColumn, 0);
        for (int i = 0; rules == Rules::Olympiad && i < colourCount_; ++i) {
            const Bits bricks = colour(position, i);
            const Score count = countOf(bricks);
            if (3 * count * (count - 1) > slack && (bricks & open) != 0 &&
                flood(lowestOf(bricks), bricks) != bricks)
                open &= ~bricks;
        }
        while (open != 0) {
            const Bits seed = lowestOf(open);
            int code = 0;
            for (int plane = 0; plane < Planes; ++plane)
                code |= static_cast<int>((position[plane] & seed) != 0) << plane;
            const Bits cells = flood(seed, colour(position, code - 1));
            open &= ~cells;
            visit({cells, code - 1, countOf(cells), columnOf_[firstIndexOf(cells)]});
        }
    }

    Position after(Position position, const Move& move) const {
        for (Bits rest = move.cells; rest != 0;) { // one brick of each column at a time
            // Each column's lowest cell, and all below it; the whole column if it has none.
            const Bits through = ((rest | top_) - bottom_) ^ (rest | top_);
            const Bits kept = through & ~rest;
            for (Bits& plane : position)
                plane = (plane & kept) | (plane & ~through) >> 1;
            rest = (rest & ~through) >> 1;
        }
        for (Bits closed = move.cells & bottom_ & ~occupied(position); closed != 0;) {
            const Bits staying = lowestOf(closed) - 1;
            for (Bits& plane : position)
                plane = (plane & staying) | (left(plane) & ~staying);
            closed = left(closed & (closed - 1));
        }
        return position;
    }

private:
    static constexpr int cellCount = 8 * sizeof(Bits);

    // The mask tells the compiler that a shift of two words is by less than one.
    Bits left(Bits cells) const { return cells >> (rows_ & mostBitRows); }
    Bits right(Bits cells) const { return cells << (rows_ & mostBitRows); }

    static Bits colour(const Position& position, int colour) {
        Bits cells = ~Bits{0};
        for (int plane = 0; plane < Planes; ++plane)
            cells &= position[plane] ^ (Bits((colour + 1) >> plane & 1) - 1);
        return cells;
    }

    Bits flood(Bits seed, Bits within) const {
        const auto spread = [&](Bits cells) {
            return (cells | (cells & ~top_) << 1 | (cells & ~bottom_) >> 1 | left(cells) |
                    right(cells)) &
                   within;
        };
        for (;;) {
            seed = spread(seed);
            const Bits grown = spread(seed);
            if (grown == seed)
                return seed;
            seed = grown;
        }
    }

    int rows_;
    int colourCount_ = 0;
    Bits bottom_ = 0;
    Bits top_ = 0;
    Position root_{};
    std::array<std::uint8_t, cellCount> columnOf_{};
};

} // namespace mohreh::wall
