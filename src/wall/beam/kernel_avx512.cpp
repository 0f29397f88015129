#include "core/hash.h"
#include "wall/beam/kernel.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <immintrin.h>

MOHREH_BEGIN_AVX512
#include "wall/beam/kernel_table.h"

namespace mohreh::wall {
namespace {

// The operations of kernel_portable.cpp, where a plane is always one register.
struct Half {
    using Lanes = kernel::Vector<std::uint16_t, 32>;
    using Words = kernel::Vector<std::uint64_t, 32>;
    static constexpr Lanes places{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    static Lanes leftBefore(Lanes lanes, Lanes /*next*/) {
        return Lanes(_mm256_maskz_permutexvar_epi16(0x7FFF, __m256i(places + 1), __m256i(lanes)));
    }
    static Lanes rightAfter(Lanes /*last*/, Lanes lanes) {
        return Lanes(_mm256_maskz_permutexvar_epi16(0xFFFE, __m256i(places - 1), __m256i(lanes)));
    }
    static bool any(Lanes lanes) { return _mm256_testz_si256(__m256i(lanes), __m256i(lanes)) == 0; }
    static Lanes lanesOf(unsigned bits) { return Lanes(_mm256_movm_epi16(bits)); }
    static unsigned bitsOf(Lanes lanes) {
        return _mm256_test_epi16_mask(__m256i(lanes), __m256i(lanes));
    }
    static Words wordCounts(Lanes lanes) { return Words(_mm256_popcnt_epi64(__m256i(lanes))); }
};

struct Whole {
    using Lanes = kernel::Vector<std::uint16_t, 64>;
    using Words = kernel::Vector<std::uint64_t, 64>;
    static constexpr Lanes places{0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                  16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

    static Lanes leftBefore(Lanes lanes, Lanes /*next*/) {
        return Lanes(
            _mm512_maskz_permutexvar_epi16(0x7FFFFFFF, __m512i(places + 1), __m512i(lanes)));
    }
    static Lanes rightAfter(Lanes /*last*/, Lanes lanes) {
        return Lanes(
            _mm512_maskz_permutexvar_epi16(0xFFFFFFFE, __m512i(places - 1), __m512i(lanes)));
    }
    static bool any(Lanes lanes) { return bitsOf(lanes) != 0; }
    static Lanes lanesOf(unsigned bits) { return Lanes(_mm512_movm_epi16(bits)); }
    static unsigned bitsOf(Lanes lanes) {
        return _mm512_test_epi16_mask(__m512i(lanes), __m512i(lanes));
    }
    static Words wordCounts(Lanes lanes) { return Words(_mm512_popcnt_epi64(__m512i(lanes))); }
};

} // namespace

const Kernels& avx512Kernels() {
    return kernel::kernelsOf<Half, Whole>;
}

} // namespace mohreh::wall
MOHREH_END_TARGET

#endif
