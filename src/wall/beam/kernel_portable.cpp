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
    static constexpr int bytes = 16;
    using Words = kernel::Vector<std::uint64_t, bytes>;
    using Shorts = kernel::Vector<std::uint16_t, bytes>;
    using Ints = kernel::Vector<std::uint32_t, bytes>;

    static bool any(Words words) { return (words[0] | words[1]) != 0; }
    // A bit for each lane that has any.
    static unsigned bitsOf(Shorts lanes) {
        const auto bits = Words(Shorts(lanes != 0) & Shorts{1, 2, 4, 8, 16, 32, 64, 128});
        return (bits[0] | bits[1]) * 0x0001000100010001 >> 48;
    }
    static unsigned bitsOf(Ints lanes) {
        const auto bits = Words(Ints(lanes != 0) & Ints{1, 2, 4, 8});
        return (bits[0] | bits[1]) * 0x0000000100000001 >> 32;
    }
    static Words bitCounts(Words words) {
#ifdef __aarch64__
        return Words(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(uint8x16_t(words))))));
#else
        Shorts counts = Shorts(words) - (Shorts(words) >> 1 & 0x5555);
        counts = (counts & 0x3333) + (counts >> 2 & 0x3333);
        const auto inBytes = Words((counts + (counts >> 4)) & 0x0F0F);
#ifdef __SSE2__
        return Words(_mm_sad_epu8(__m128i(inBytes), __m128i{}));
#else
        return inBytes * 0x0101010101010101 >> 56;
#endif
#endif
    }
};

} // namespace

const Kernels& portableKernels() {
    return kernel::kernelsOf<Register>;
}

} // namespace mohreh::wall
