#pragma once

#include "core/cpu.h"
#include "othello/eval/patterns.h"

namespace mohreh::othello {

// A lead for the side to move, in 64ths of a disc.
using Value = int;
constexpr Value perDisc = 64;
constexpr Value bestValue = 64 * perDisc;

// The evaluation. Each view sums its rows of the table in bytes that saturate, and drops what is
// negative. The first half of that is multiplied by the second half of the other view from the same
// corner. The sum of those products goes through a small layer, of which there is one for each
// number of empty squares. A weights file is this structure, little-endian.
struct alignas(64) Network {
    static constexpr int width = 64;
    static constexpr int products = width / 2;
    static constexpr int hiddenWidth = 16;
    static constexpr int rowCount = Features::rowCount;
    // In each place, a 1 is stored as 1 << this.
    static constexpr int rowBits = 6;
    static constexpr int productBits = 10;
    static constexpr int hiddenBits = 8;
    static constexpr int hiddenSumBits = 20;
    static constexpr int outputSumBits = 18;
    static constexpr int valueBits = 6;

    using Row = std::array<std::int8_t, width>;

    struct alignas(32) Head {
        // [input / 2][output][input % 2], as the processor multiplies them.
        std::array<std::array<std::array<std::int16_t, 2>, hiddenWidth>, products / 2> hidden;
        std::array<std::int32_t, hiddenWidth> hiddenBiases;
        std::array<std::int16_t, hiddenWidth> fromHidden;
        std::array<std::int16_t, products> fromProducts;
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
    alignas(64) std::array<Row, rowCount> rows;

    // The reference for the AVX2 and AVX-512 copies.
    Value infer(const Features& features) const;

    void prefetch(const Features& features) const {
        for (int shape = 0; shape < shapeCount; ++shape) {
            const Row* table = &rows[firstRows[shape]];
            for (int view = 0; view < symmetries; ++view)
                core::prefetch(table + features.readings.numbers[shape * symmetries + view]);
        }
    }
};

// The depth of the search by which ProbCut guesses at a deeper one.
constexpr int probeDepth(int depth, int empties) {
    return depth == empties ? empties / 4 : depth * 2 / 5;
}

// The weights that ship with the program.
const Network& shippedNetwork();

} // namespace mohreh::othello
