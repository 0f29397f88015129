#include "core/hash.h"
#include "wall/beam/kernel.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <immintrin.h>

MOHREH_BEGIN_AVX2
#include "wall/beam/kernel_table.h"

namespace mohreh::wall {
namespace {

// The operations of kernel_portable.cpp, on 256 bits.
struct Register {
    using Lanes = kernel::Vector<std::uint16_t, 32>;
    using Words = kernel::Vector<std::uint64_t, 32>;

    static __m256i middleOf(Lanes first, Lanes second) {
        return _mm256_permute2x128_si256(__m256i(first), __m256i(second), 0x21);
    }
    static Lanes leftBefore(Lanes lanes, Lanes next) {
        return Lanes(_mm256_alignr_epi8(middleOf(lanes, next), __m256i(lanes), 2));
    }
    static Lanes rightAfter(Lanes last, Lanes lanes) {
        return Lanes(_mm256_alignr_epi8(__m256i(lanes), middleOf(last, lanes), 14));
    }
    static bool any(Lanes lanes) { return _mm256_testz_si256(__m256i(lanes), __m256i(lanes)) == 0; }
    static Lanes lanesOf(unsigned bits) {
        constexpr Lanes eachBit{1,   2,   4,    8,    16,   32,   64,    128,
                                256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
        return Lanes((eachBit & static_cast<std::uint16_t>(bits)) == eachBit);
    }
    static unsigned bitsOf(Lanes lanes) {
        return _pext_u32(~_mm256_movemask_epi8(__m256i(lanes == 0)), 0x55555555);
    }
    static Words wordCounts(Lanes lanes) {
        const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1,
                                               1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        const __m256i bytes =
            _mm256_add_epi8(_mm256_shuffle_epi8(table, __m256i(lanes & 0x0F0F)),
                            _mm256_shuffle_epi8(table, __m256i(lanes >> 4 & 0x0F0F)));
        return Words(_mm256_sad_epu8(bytes, __m256i{}));
    }
};

} // namespace

const Kernels& avx2Kernels() {
    return kernel::kernelsOf<Register>;
}

} // namespace mohreh::wall
MOHREH_END_TARGET

#endif
