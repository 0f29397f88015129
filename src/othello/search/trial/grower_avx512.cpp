#include "othello/search/trial/trial_proof.h"

#if MOHREH_HAS_X86_PATHS

#include "core/intrinsics.h"

#include <algorithm>
#include <cstring>
#include <utility>

MOHREH_BEGIN_AVX512
#include "othello/search/trial/grower.h"

namespace mohreh::othello {
namespace {

struct EightLanes {
    using Lanes = Squares __attribute__((vector_size(64)));

    static __m512i raw(Lanes lanes) { return reinterpret_cast<__m512i>(lanes); }
    static Lanes of(__m512i lanes) { return reinterpret_cast<Lanes>(lanes); }
    static __m128i load(const void* address) {
        return _mm_loadu_si128(static_cast<const __m128i*>(address));
    }

    static Lanes count(Lanes squares) { return of(_mm512_popcnt_epi64(raw(squares))); }
    static Lanes numbers() { return Lanes{0, 1, 2, 3, 4, 5, 6, 7}; }
    static unsigned below(Lanes counts, Squares limit) {
        return _mm512_cmplt_epi64_mask(raw(counts), raw(Lanes{} + limit));
    }
    static Lanes packed(Lanes lanes, unsigned chosen) {
        return of(
            _mm512_mask_compress_epi64(raw(lanes), static_cast<__mmask8>(chosen), raw(lanes)));
    }
    static Lanes orBoth(Lanes base, Lanes one, Lanes other) {
        return of(_mm512_ternarylogic_epi64(raw(base), raw(one), raw(other), 0xF8));
    }
    static Lanes ranksWithAny(Lanes squares) {
        return of(_mm512_movm_epi8(_mm512_test_epi8_mask(raw(squares), raw(squares))));
    }
    static Lanes squaresAt(const std::uint8_t* squares) {
        return of(_mm512_cvtepu8_epi64(load(squares)));
    }
    static Lanes raised(Squares squares, Lanes by) {
        return of(_mm512_sllv_epi64(raw(Lanes{} + squares), raw(by)));
    }
    static Lanes lowered(Squares squares, Lanes by) {
        return of(_mm512_srlv_epi64(raw(Lanes{} + squares), raw(by)));
    }
    static Lanes only(Lanes square) { return raised(1, square); }

    // Every node has a move in the list, so eight moves in a row come from eight nodes in a row.
    static Lanes gather(const Squares* items, const std::uint16_t* indexes) {
        const Lanes offsets = of(_mm512_cvtepu16_epi64(load(indexes))) - indexes[0];
        return of(_mm512_permutexvar_epi64(raw(offsets), _mm512_loadu_si512(items + indexes[0])));
    }

    // A ray runs on round the edge, where `through` stops it.
    template <Squares Rising, Squares Falling>
    static Lanes plusFlips(Lanes flipped, Lanes mover, Lanes through, Lanes square) {
        const Lanes rising = raised(Rising, square);
        const Lanes ends = rising & ~through;
        const Lanes before = ends - 1;
        flipped = of(_mm512_mask_ternarylogic_epi64(
            raw(flipped), _mm512_test_epi64_mask(raw(ends & ~before), raw(mover)), raw(before),
            raw(rising & through), 0xF8));
        const Lanes falling = lowered(Falling, square ^ 63);
        const Lanes gap = of(_mm512_lzcnt_epi64(raw(falling & ~through)));
        return of(_mm512_mask_ternarylogic_epi64(
            raw(flipped), _mm512_test_epi64_mask(raw(lowered(Squares{1} << 63, gap)), raw(mover)),
            raw(lowered(~Squares{0}, gap)), raw(falling), 0xF2));
    }

    static Lanes flips(Lanes mover, Lanes waiter, Lanes square) {
        const Lanes inner = waiter & innerFiles;
        Lanes flipped = plusFlips<0xFE, 0x7F00000000000000>(Lanes{}, mover, inner, square);
        flipped = plusFlips<0x0002040810204080, 0x0102040810204000>(flipped, mover, inner, square);
        flipped = plusFlips<0x0101010101010100, 0x0080808080808080>(flipped, mover, waiter, square);
        return plusFlips<0x8040201008040200, 0x0040201008040201>(flipped, mover, inner, square);
    }

    static void list(Squares moves, std::uint8_t* squares) {
        static constexpr auto all = [] {
            std::array<std::uint8_t, 64> numbers{};
            for (std::uint8_t square = 0; square < 64; ++square)
                numbers[square] = square;
            return numbers;
        }();
        const __m512i listed = _mm512_mask_compress_epi8(_mm512_set1_epi8(pass), moves,
                                                         _mm512_loadu_si512(all.data()));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(squares), _mm512_castsi512_si128(listed));
        if (std::popcount(moves) > 16)
            _mm512_storeu_si512(squares, listed);
    }

    static void storeShort(std::uint16_t* to, Lanes lanes) {
        _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm512_cvtepi64_epi16(raw(lanes)));
    }
    static int cheapest(const std::uint16_t* costs, int count) {
        if (count > 8)
            return static_cast<int>(std::min_element(costs, costs + count) - costs);
        const __m128i own = _mm_mask_loadu_epi16(_mm_set1_epi16(-1),
                                                 static_cast<__mmask8>((1 << count) - 1), costs);
        return _mm_cvtsi128_si32(_mm_minpos_epu16(own)) >> 16;
    }
};

} // namespace
} // namespace mohreh::othello
MOHREH_END_TARGET

namespace mohreh::othello {

std::unique_ptr<TrialProof::Grower> makeAvx512Grower() {
    return std::make_unique<GrowerFor<EightLanes>>();
}

} // namespace mohreh::othello

#endif
