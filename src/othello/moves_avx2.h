#pragma once

// Include this only inside an AVX2 region (core/cpu.h), and these two before the region.
#include "othello/position.h"

#include <immintrin.h>

namespace mohreh::othello {

// `PortableMoves`, with the four lines through a square in the lanes of one register.
class Avx2Moves {
public:
    static Squares moves(const Position& position) {
        const __m256i one = steps();
        const __m256i two = _mm256_add_epi64(one, one);
        const __m256i mover = everyLane(position.mover);
        const __m256i through =
            everyLane(position.waiter) & _mm256_setr_epi64x(innerFiles, innerFiles, -1, innerFiles);
        const __m256i pairsUp = through & _mm256_sllv_epi64(through, one);
        const __m256i pairsDown = _mm256_srlv_epi64(pairsUp, one);
        __m256i up = _mm256_sllv_epi64(mover, one) & through;
        __m256i down = _mm256_srlv_epi64(mover, one) & through;
        up |= _mm256_sllv_epi64(up, one) & through;
        down |= _mm256_srlv_epi64(down, one) & through;
        for (int twice = 0; twice < 2; ++twice) {
            up |= _mm256_sllv_epi64(up, two) & pairsUp;
            down |= _mm256_srlv_epi64(down, two) & pairsDown;
        }
        return united(_mm256_sllv_epi64(up, one) | _mm256_srlv_epi64(down, one)) &
               position.empties();
    }

    static Squares flips(const Position& position, Square square) {
        const __m256i zero = _mm256_setzero_si256();
        const __m256i one = steps();
        const __m256i two = _mm256_add_epi64(one, one);
        const __m256i mover = everyLane(position.mover);
        const __m256i waiter = everyLane(position.waiter);

        const __m256i falling = load(raysFrom[square].falling);
        __m256i past = _mm256_andnot_si256(waiter, falling); // from the run's end onward
        past |= _mm256_srlv_epi64(past, one);
        past |= _mm256_srlv_epi64(past, two);
        past |= _mm256_srlv_epi64(past, _mm256_add_epi64(two, two));
        const __m256i lowEnd = _mm256_andnot_si256(_mm256_srlv_epi64(past, one), mover & falling);
        const __m256i down = _mm256_andnot_si256(_mm256_cmpeq_epi64(lowEnd, zero) | past, falling);

        const __m256i rising = load(raysFrom[square].rising);
        const __m256i ends = _mm256_andnot_si256(waiter, rising);
        const __m256i highEnd = ends & mover & _mm256_sub_epi64(zero, ends);
        const __m256i below = _mm256_add_epi64(highEnd, everyLane(~Squares{0})) & rising;
        return united(down | _mm256_andnot_si256(_mm256_cmpeq_epi64(highEnd, zero), below));
    }

protected:
    static __m256i steps() { return _mm256_setr_epi64x(1, 7, 8, 9); }
    static __m256i everyLane(Squares squares) {
        return _mm256_set1_epi64x(static_cast<long long>(squares));
    }
    static __m256i load(const std::array<Squares, 4>& rays) {
        return _mm256_load_si256(reinterpret_cast<const __m256i*>(rays.data()));
    }
    static Squares united(__m256i lanes) {
        const __m128i halves = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
        return _mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
    }
};

} // namespace mohreh::othello
