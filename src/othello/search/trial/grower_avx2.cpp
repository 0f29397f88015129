#include "othello/search/trial/trial_proof.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <cstring>
#include <immintrin.h>
#include <utility>

MOHREH_BEGIN_AVX2
#include "othello/search/trial/grower.h"

namespace mohreh::othello {
namespace {

// For each set of lanes, the halves that make them up, in order.
constexpr auto packings = [] {
    std::array<std::array<std::int32_t, 8>, 16> all{};
    for (Squares chosen = 0; chosen < 16; ++chosen) {
        for (int to = 0; const int lane : each(chosen)) {
            all[chosen][to++] = 2 * lane;
            all[chosen][to++] = 2 * lane + 1;
        }
    }
    return all;
}();

struct FourLanes {
    using Lanes = Squares __attribute__((vector_size(32)));

    static __m256i raw(Lanes lanes) { return reinterpret_cast<__m256i>(lanes); }
    static Lanes of(__m256i lanes) { return reinterpret_cast<Lanes>(lanes); }
    static __m128i load(const void* address) {
        return _mm_loadu_si128(static_cast<const __m128i*>(address));
    }

    static Lanes count(Lanes squares) {
        constexpr Squares nibbles = 0x0F0F0F0F0F0F0F0F;
        const __m256i counts = raw(
            Lanes{0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201});
        return of(_mm256_sad_epu8(
            _mm256_add_epi8(_mm256_shuffle_epi8(counts, raw(squares & nibbles)),
                            _mm256_shuffle_epi8(counts, raw(squares >> 4 & nibbles))),
            raw(Lanes{})));
    }
    static Lanes numbers() { return Lanes{0, 1, 2, 3}; }
    static unsigned below(Lanes counts, Squares limit) {
        return _mm256_movemask_pd(_mm256_castsi256_pd(raw(counts - limit)));
    }
    static Lanes packed(Lanes lanes, unsigned chosen) {
        return of(_mm256_permutevar8x32_epi32(
            raw(lanes),
            _mm256_loadu_si256(reinterpret_cast<const __m256i*>(packings[chosen].data()))));
    }
    static Lanes orBoth(Lanes base, Lanes one, Lanes other) { return base | (one & other); }
    static Lanes ranksWithAny(Lanes squares) {
        return ~of(_mm256_cmpeq_epi8(raw(squares), raw(Lanes{})));
    }
    static Lanes squaresAt(const std::uint8_t* squares) {
        return of(_mm256_cvtepu8_epi64(load(squares)));
    }
    static Lanes raised(Squares squares, Lanes by) {
        return of(_mm256_sllv_epi64(raw(Lanes{} + squares), raw(by)));
    }
    static Lanes only(Lanes square) { return raised(1, square); }
    static Lanes gather(const Squares* items, const std::uint16_t* indexes) {
        return Lanes{items[indexes[0]], items[indexes[1]], items[indexes[2]], items[indexes[3]]};
    }
    static Lanes unlessEmpty(Lanes squares, Lanes condition) {
        return squares & ~of(_mm256_cmpeq_epi64(raw(condition), raw(Lanes{})));
    }

    // A ray runs on round the edge, where `through` stops it.
    template <int Step, Squares Rising>
    static Lanes flipsAlong(Lanes mover, Lanes through, Lanes square) {
        const Lanes rising = raised(Rising, square);
        const Lanes ends = rising & ~through;
        const Lanes before = ends - 1;
        const Lanes pairs = through & through >> Step;
        Lanes down = only(square) >> Step & through;
        down |= down >> Step & through;
        down |= down >> 2 * Step & pairs;
        down |= down >> 2 * Step & pairs;
        return unlessEmpty(before & rising & through, ends & ~before & mover) |
               unlessEmpty(down, down >> Step & mover);
    }

    static Lanes flips(Lanes mover, Lanes waiter, Lanes square) {
        const Lanes inner = waiter & innerFiles;
        return flipsAlong<1, 0xFE>(mover, inner, square) |
               flipsAlong<7, 0x0002040810204080>(mover, inner, square) |
               flipsAlong<8, 0x0101010101010100>(mover, waiter, square) |
               flipsAlong<9, 0x8040201008040200>(mover, inner, square);
    }

    // Several at a time, as the end of a loop is hard to foresee. No bit at all reads as a pass.
    static void list(Squares moves, std::uint8_t* squares) {
        do {
            for (int i = 0; i < 6; ++i, moves &= moves - 1)
                *squares++ = static_cast<std::uint8_t>(_tzcnt_u64(moves));
        } while (moves != 0);
    }

    static void storeShort(std::uint16_t* to, Lanes lanes) {
        const __m128i halves = _mm_packus_epi32(_mm256_castsi256_si128(raw(lanes)),
                                                _mm256_extracti128_si256(raw(lanes), 1));
        _mm_storel_epi64(reinterpret_cast<__m128i*>(to), _mm_packus_epi32(halves, halves));
    }
    static int cheapest(const std::uint16_t* costs, int count) {
        if (count > 8)
            return static_cast<int>(std::min_element(costs, costs + count) - costs);
        const __m128i others = _mm_cmpgt_epi16(_mm_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8),
                                               _mm_set1_epi16(static_cast<short>(count)));
        return _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_or_si128(load(costs), others))) >> 16;
    }
};

} // namespace
} // namespace mohreh::othello
MOHREH_END_TARGET

namespace mohreh::othello {

std::unique_ptr<TrialProof::Grower> makeAvx2Grower() {
    return std::make_unique<GrowerFor<FourLanes>>();
}

} // namespace mohreh::othello

#endif
