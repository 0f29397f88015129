#pragma once

#include "wall/beam/packed_wall.h"

#include <bit>

namespace mohreh::wall::kernel {

// The operations of `Half`, on twice as many columns.
template <class Half>
class WideCells {
public:
    using Packed = WidePackedWall;

    WideCells() : low_(), high_() {}

    static WideCells load(const std::uint16_t* lanes) {
        return {Half::load(lanes), Half::load(lanes + half)};
    }
    static WideCells rows(int bits) { return {Half::rows(bits), Half::rows(bits)}; }
    static WideCells column(int index) { return {Half::column(index), Half::column(index - half)}; }
    static WideCells columns(unsigned bits) {
        return {Half::columns(bits), Half::columns(bits >> half)};
    }

    void store(std::uint16_t* lanes) const {
        low_.store(lanes);
        high_.store(lanes + half);
    }

    WideCells operator&(WideCells other) const { return {low_ & other.low_, high_ & other.high_}; }
    WideCells operator|(WideCells other) const { return {low_ | other.low_, high_ | other.high_}; }
    WideCells operator^(WideCells other) const { return {low_ ^ other.low_, high_ ^ other.high_}; }
    WideCells operator-(WideCells other) const { return {low_ - other.low_, high_ - other.high_}; }
    WideCells without(WideCells other) const {
        return {low_.without(other.low_), high_.without(other.high_)};
    }
    WideCells up(int steps) const { return {low_.up(steps), high_.up(steps)}; }
    WideCells down(int steps) const { return {low_.down(steps), high_.down(steps)}; }
    WideCells left() const { return {low_.leftBefore(high_), high_.left()}; }
    WideCells right() const { return {low_.right(), high_.rightAfter(low_)}; }
    WideCells wholeColumns() const { return {low_.wholeColumns(), high_.wholeColumns()}; }

    bool any() const { return (low_ | high_).any(); }
    int count() const { return low_.count() + high_.count(); }
    static void clearEight(float* out) { Half::clearEight(out); }
    static void addCounts(const std::array<WideCells, 4>& sets, float* out) {
        Half::addCounts({sets[0].low_, sets[1].low_, sets[2].low_, sets[3].low_}, out);
        Half::addCounts({sets[0].high_, sets[1].high_, sets[2].high_, sets[3].high_}, out);
    }
    unsigned columnBits() const { return low_.columnBits() | high_.columnBits() << half; }
    int firstColumn() const { return std::countr_zero(columnBits()); }

private:
    static constexpr int half = Half::Packed::columns;

    WideCells(Half low, Half high) : low_(low), high_(high) {}

    Half low_;
    Half high_;
};

} // namespace mohreh::wall::kernel
