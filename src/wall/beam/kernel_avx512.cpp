#include "core/hash.h"
#include "wall/beam/kernel.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <immintrin.h>
#include <utility>

MOHREH_BEGIN_AVX512
#include "wall/beam/kernel_table.h"

namespace mohreh::wall {
namespace {

// The operations of kernel_portable.cpp, on 512 bits, and on 256 for the narrowest walls.
struct Register {
    static constexpr int bytes = 64;
    using Words = kernel::Vector<std::uint64_t, bytes>;
    using HalfWords = kernel::Vector<std::uint64_t, bytes / 2>;

    static bool any(HalfWords words) {
        return _mm256_testz_si256(__m256i(words), __m256i(words)) == 0;
    }
    static bool any(Words words) {
        return _mm512_test_epi32_mask(__m512i(words), __m512i(words)) != 0;
    }
    static unsigned bitsOf(kernel::Vector<std::uint16_t, bytes / 2> lanes) {
        return _mm256_test_epi16_mask(__m256i(lanes), __m256i(lanes));
    }
    static unsigned bitsOf(kernel::Vector<std::uint16_t, bytes> lanes) {
        return _mm512_test_epi16_mask(__m512i(lanes), __m512i(lanes));
    }
    static unsigned bitsOf(kernel::Vector<std::uint32_t, bytes> lanes) {
        return _mm512_test_epi32_mask(__m512i(lanes), __m512i(lanes));
    }
    static HalfWords bitCounts(HalfWords words) {
        return HalfWords(_mm256_popcnt_epi64(__m256i(words)));
    }
    static Words bitCounts(Words words) { return Words(_mm512_popcnt_epi64(__m512i(words))); }
};

} // namespace

const Kernels& avx512Kernels() {
    return kernel::kernelsOf<Register>;
}

} // namespace mohreh::wall
MOHREH_END_TARGET

#endif
