#pragma once

#include "wall/proof/major_colours.h"

namespace mohreh::wall {

// A lower bound on the major colours' shortfall that adds up column by column, as the shortfall
// itself does not: a colour's first lost bricks cost the most. One of two straight lines always
// lies below each colour's curve, so the bound is the least of 16 sums, one for each choice of
// lines.
class ShortfallBound {
public:
    // Floats, since every processor compares several at once. They hold these integers exactly.
    struct Sums {
        std::array<float, 16> each{};

        Sums operator+(Sums other) const {
            for (std::size_t i = 0; i < each.size(); ++i)
                other.each[i] += each[i];
            return other;
        }
        void lowerTo(const Sums& other) {
            for (std::size_t i = 0; i < each.size(); ++i)
                each[i] = other.each[i] < each[i] ? other.each[i] : each[i];
        }
    };

    // The bound holds wherever the shortfall is at most `slack`.
    ShortfallBound(const RankedColours& colours, const MajorColours& majors, int slack);

    const Sums& start() const { return start_; }
    const Sums& ofLosing(int column, Column bricks) const {
        return losses_[column << rows_ | bricks];
    }
    static Sums impossible();

    bool fits(const Sums& sums) const {
        int fitting = 0;
        for (const float sum : sums.each)
            fitting += sum <= slack_ ? 1 : 0;
        return fitting != 0;
    }

private:
    int rows_;
    float slack_;
    Sums start_;
    std::vector<Sums> losses_;
};

} // namespace mohreh::wall
