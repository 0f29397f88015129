#include "core/hash.h"
#include "wall/beam/kernel.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <bit>
#include <cmath>
#include <immintrin.h>

MOHREH_BEGIN_AVX2
#include "wall/beam/kernel_table.h"

namespace mohreh::wall {
namespace {

// The operations of kernel_portable.cpp, on one register.
class Cells {
public:
    using Packed = PackedWall;

    Cells() : lanes_(_mm256_setzero_si256()) {}
    static Cells load(const std::uint16_t* lanes) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(lanes));
    }
    static Cells rows(int bits) { return _mm256_set1_epi16(static_cast<short>(bits)); }
    static Cells column(int index) {
        const __m256i indices =
            _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        return _mm256_cmpeq_epi16(indices, rows(index).lanes_);
    }
    static Cells columns(unsigned bits) {
        const __m256i each = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                               4096, 8192, 16384, -32768);
        return _mm256_cmpeq_epi16((rows(static_cast<int>(bits)) & each).lanes_, each);
    }
    void store(std::uint16_t* lanes) const {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(lanes), lanes_);
    }

    Cells operator&(Cells other) const { return _mm256_and_si256(lanes_, other.lanes_); }
    Cells operator|(Cells other) const { return _mm256_or_si256(lanes_, other.lanes_); }
    Cells operator^(Cells other) const { return _mm256_xor_si256(lanes_, other.lanes_); }
    Cells operator-(Cells other) const { return _mm256_sub_epi16(lanes_, other.lanes_); }
    Cells without(Cells other) const { return _mm256_andnot_si256(other.lanes_, lanes_); }
    Cells up(int steps) const { return _mm256_slli_epi16(lanes_, steps); }
    Cells down(int steps) const { return _mm256_srli_epi16(lanes_, steps); }
    Cells left() const {
        return _mm256_alignr_epi8(_mm256_permute2x128_si256(lanes_, lanes_, 0x81), lanes_, 2);
    }
    Cells right() const {
        return _mm256_alignr_epi8(lanes_, _mm256_permute2x128_si256(lanes_, lanes_, 0x08), 14);
    }
    Cells leftBefore(Cells next) const {
        return _mm256_alignr_epi8(_mm256_permute2x128_si256(lanes_, next.lanes_, 0x21), lanes_, 2);
    }
    Cells rightAfter(Cells last) const {
        return _mm256_alignr_epi8(lanes_, _mm256_permute2x128_si256(last.lanes_, lanes_, 0x21), 14);
    }
    Cells wholeColumns() const { return rows(0xFFFF).without(emptyColumns()); }

    bool any() const { return _mm256_testz_si256(lanes_, lanes_) == 0; }
    int count() const { return _mm_cvtsi128_si32(sumOfQuarters(quarterCounts())); }
    static void clearEight(float* out) { _mm256_storeu_ps(out, _mm256_setzero_ps()); }
    static void addCounts(const std::array<Cells, 4>& sets, float* out) {
        const auto field = [&](int i) {
            return _mm256_slli_epi64(sets[i].quarterCounts(), 16 * i);
        };
        const __m256i fields = _mm256_or_si256(_mm256_or_si256(sets[0].quarterCounts(), field(1)),
                                               _mm256_or_si256(field(2), field(3)));
        const __m128 counts = _mm_cvtepi32_ps(_mm_cvtepu16_epi32(sumOfQuarters(fields)));
        _mm_storeu_ps(out, _mm_add_ps(_mm_loadu_ps(out), counts));
    }
    unsigned columnBits() const { return _pext_u32(standingBytes(), 0x55555555); }
    int firstColumn() const { return static_cast<int>(_tzcnt_u32(standingBytes()) / 2); }

private:
    Cells(__m256i lanes) : lanes_(lanes) {}
    __m256i quarterCounts() const {
        const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1,
                                               1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        const Cells nibbles = rows(0x0F0F);
        return _mm256_sad_epu8(
            _mm256_add_epi8(_mm256_shuffle_epi8(table, (*this & nibbles).lanes_),
                            _mm256_shuffle_epi8(table, (down(4) & nibbles).lanes_)),
            _mm256_setzero_si256());
    }
    static __m128i sumOfQuarters(__m256i quarters) {
        const __m128i halves =
            _mm_add_epi64(_mm256_castsi256_si128(quarters), _mm256_extracti128_si256(quarters, 1));
        return _mm_add_epi64(halves, _mm_unpackhi_epi64(halves, halves));
    }
    Cells emptyColumns() const { return _mm256_cmpeq_epi16(lanes_, _mm256_setzero_si256()); }
    unsigned standingBytes() const { return ~_mm256_movemask_epi8(emptyColumns().lanes_); }

    __m256i lanes_;
};

struct Floats {
    Floats() : sums(_mm256_setzero_ps()) {}
    void add(const float* weights, float factor) {
        sums = _mm256_fmadd_ps(_mm256_loadu_ps(weights), _mm256_set1_ps(factor), sums);
    }
    void storeRectifiedSum(const Floats& other, float* out) const {
        _mm256_storeu_ps(out, _mm256_max_ps(_mm256_add_ps(sums, other.sums), _mm256_setzero_ps()));
    }
    static float weigh(const decltype(Network::shares)& layer,
                       const std::array<float, Network::secondWidth>& inputs,
                       const decltype(Features::stakes)& stakes) {
        const auto term = [&](int input) {
            return _mm_mul_ps(_mm_loadu_ps(layer.weights[input].data()),
                              _mm_set1_ps(inputs[input]));
        };
        __m128 shares = _mm_loadu_ps(layer.biases.data());
        for (int input = 0; input < Network::secondWidth; input += 4) {
            shares = _mm_add_ps(shares, _mm_add_ps(_mm_add_ps(term(input), term(input + 1)),
                                                   _mm_add_ps(term(input + 2), term(input + 3))));
        }
        return _mm_cvtss_f32(_mm_dp_ps(shares, _mm_loadu_ps(stakes.data()), 0xF1));
    }

    __m256 sums;
};

} // namespace

const Kernels& avx2Kernels() {
    return kernel::kernelsOf<Cells, Floats>;
}

} // namespace mohreh::wall
MOHREH_END_TARGET

#endif
