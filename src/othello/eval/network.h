#pragma once

#include "othello/eval/patterns.h"

namespace mohreh::othello {

// A lead for the side to move, in 64ths of a disc.
using Value = int;
constexpr Value perDisc = 64;
constexpr Value bestValue = 64 * perDisc;

// The evaluation. Each view sums its rows of the table, and drops what is negative. The sum of the
// views goes through a small layer, of which there is one for each number of empty squares. A
// weights file is this structure, little-endian.
struct alignas(32) Network {
    static constexpr int width = 16;
    static constexpr int rowCount = MobilityRows::end;
    // A weight of 1 is 1 << this. In the table it is `perDisc`.
    static constexpr int hiddenBits = 10;
    static constexpr int outputBits = 9;

    using Row = std::array<std::int8_t, width>;
    using Lanes = std::array<std::int16_t, width>;

    struct alignas(32) Head {
        // [input / 2][output][input % 2], as the processor multiplies them.
        std::array<std::array<std::array<std::int16_t, 2>, width>, width / 2> hidden;
        std::array<std::int32_t, width> hiddenBiases;
        Lanes fromHidden;
        Lanes fromViews;
        std::array<std::int32_t, 8> biases; // only their sum counts
    };

    // How far a search's value typically lies from two cheaper guesses at it.
    struct Spread {
        std::int16_t fromEstimate;
        std::int16_t fromProbe; // a search to `probeDepth`
    };

    std::array<Head, 64> heads;
    // By empty squares and depth. Where the two are equal, the search is exact.
    std::array<std::array<Spread, 64>, 64> spreads;
    std::array<Row, rowCount> rows;

    // The reference for the AVX2 copy.
    Value infer(const Readings& readings, const MobilityRows& mobility, int empties) const;
};

// The depth of the search by which ProbCut guesses at a deeper one.
constexpr int probeDepth(int depth, int empties) {
    return depth == empties ? empties / 4 : depth * 2 / 5;
}

// The weights that ship with the program.
const Network& shippedNetwork();

} // namespace mohreh::othello
