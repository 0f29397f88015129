#include "core/hash.h"
#include "wall/beam/kernel.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <immintrin.h>
#include <utility>

MOHREH_BEGIN_AVX2
#include "wall/beam/kernel_table.h"

namespace mohreh::wall {
namespace {

// The operations of kernel_portable.cpp, on 256 bits.
struct Register {
    static constexpr int bytes = 32;
    using Words = kernel::Vector<std::uint64_t, bytes>;
    using Shorts = kernel::Vector<std::uint16_t, bytes>;

    static bool any(Words words) { return _mm256_testz_si256(__m256i(words), __m256i(words)) == 0; }
    static unsigned bitsOf(Shorts lanes) {
        return _pext_u32(~_mm256_movemask_epi8(__m256i(lanes == 0)), 0x55555555);
    }
    static unsigned bitsOf(kernel::Vector<std::uint32_t, bytes> lanes) {
        return _mm256_movemask_ps(__m256(lanes == 0)) ^ 0xFF;
    }
    static Words bitCounts(Words words) {
        const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1,
                                               1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        const __m256i inBytes =
            _mm256_add_epi8(_mm256_shuffle_epi8(table, __m256i(Shorts(words) & 0x0F0F)),
                            _mm256_shuffle_epi8(table, __m256i(Shorts(words) >> 4 & 0x0F0F)));
        return Words(_mm256_sad_epu8(inBytes, __m256i{}));
    }
};

} // namespace

const Kernels& avx2Kernels() {
    return kernel::kernelsOf<Register>;
}

} // namespace mohreh::wall
MOHREH_END_TARGET

#endif
