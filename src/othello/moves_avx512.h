#pragma once

// Include this only inside an AVX-512 region (core/cpu.h), and this in an AVX2 region before it.
#include "othello/moves_avx2.h"

namespace mohreh::othello {

// `Avx2Moves`, where each lane can count its leading zeros.
class Avx512Moves : public Avx2Moves {
public:
    static Squares flips(const Position& position, Square square) {
        const __m256i all = everyLane(~Squares{0});
        const __m256i mover = everyLane(position.mover);
        const __m256i waiter = everyLane(position.waiter);

        const __m256i rising = load(raysFrom[square].rising);
        const __m256i ends = _mm256_andnot_si256(waiter, rising);
        const __m256i before = _mm256_add_epi64(ends, all);
        const __m256i up =
            _mm256_maskz_and_epi64(_mm256_test_epi64_mask(_mm256_andnot_si256(before, ends), mover),
                                   before, rising & waiter);

        const __m256i falling = load(raysFrom[square].falling);
        const __m256i gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(waiter, falling));
        const __mmask8 closed =
            _mm256_test_epi64_mask(_mm256_srlv_epi64(everyLane(only(63)), gap), mover);
        constexpr int firstOrThirdWithoutSecond = 0xF2;
        return united(_mm256_mask_ternarylogic_epi64(up, closed, _mm256_srlv_epi64(all, gap),
                                                     falling, firstOrThirdWithoutSecond));
    }
};

} // namespace mohreh::othello
