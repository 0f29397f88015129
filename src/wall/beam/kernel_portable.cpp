#include "wall/beam/kernel_table.h"

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace mohreh::wall {
namespace {

// The 128 bits that every 64-bit processor has.
struct Register {
    using Lanes = kernel::Vector<std::uint16_t, 16>;
    using Words = kernel::Vector<std::uint64_t, 16>;
    static constexpr Lanes eachBit{1, 2, 4, 8, 16, 32, 64, 128};

    // Each lane takes the next one's cells, and the last takes the first of `next`.
    static Lanes leftBefore(Lanes lanes, Lanes next) {
        return __builtin_shufflevector(lanes, Lanes{}, 1, 2, 3, 4, 5, 6, 7, 8) |
               __builtin_shufflevector(Lanes{}, next, 1, 2, 3, 4, 5, 6, 7, 8);
    }
    static Lanes rightAfter(Lanes last, Lanes lanes) {
        return __builtin_shufflevector(Lanes{}, lanes, 7, 8, 9, 10, 11, 12, 13, 14) |
               __builtin_shufflevector(last, Lanes{}, 7, 8, 9, 10, 11, 12, 13, 14);
    }
    static bool any(Lanes lanes) { return (Words(lanes)[0] | Words(lanes)[1]) != 0; }
    // Whole lanes, from a bit for each.
    static Lanes lanesOf(unsigned bits) {
        return Lanes((eachBit & static_cast<std::uint16_t>(bits)) != 0);
    }
    // A bit for each lane that has any.
    static unsigned bitsOf(Lanes lanes) {
        const auto bits = Words(Lanes(lanes != 0) & eachBit);
        return (bits[0] | bits[1]) * 0x0001000100010001 >> 48;
    }
    // Of the bits of each 64.
    static Words wordCounts(Lanes lanes) {
#ifdef __aarch64__
        return Words(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(uint8x16_t(lanes))))));
#else
        lanes -= lanes >> 1 & 0x5555;
        lanes = (lanes & 0x3333) + (lanes >> 2 & 0x3333);
        const auto bytes = Words((lanes + (lanes >> 4)) & 0x0F0F);
#ifdef __SSE2__
        return Words(_mm_sad_epu8(__m128i(bytes), __m128i{}));
#else
        return bytes * 0x0101010101010101 >> 56;
#endif
#endif
    }
};

} // namespace

const Kernels& portableKernels() {
    return kernel::kernelsOf<Register>;
}

} // namespace mohreh::wall
