#pragma once

// Include this only inside an AVX2 region (core/cpu.h), and these two before the region.
#include "othello/eval/network.h"

#include <immintrin.h>

namespace mohreh::othello {

// `Network::infer`, to the bit.
class Avx2Network {
public:
    static Value infer(const Network& network, const Readings& readings,
                       const MobilityRows& mobility, int empties) {
        __m256i shared = _mm256_setzero_si256();
        for (const int row : mobility.shared)
            shared = plusRow(shared, network.rows[row]);
        __m256i views = _mm256_setzero_si256();
        for (int view = 0; view < symmetries; ++view) {
            __m256i sum = plusRow(shared, network.rows[mobility.byQuadrant[view % 4]]);
            for (int shape = 0; shape < shapeCount; ++shape) {
                const Network::Row* table = &network.rows[firstRows[shape]];
                sum = plusRow(sum, table[readings.numbers[view * shapeCount + shape]]);
            }
            views = _mm256_add_epi16(views, _mm256_max_epi16(sum, _mm256_setzero_si256()));
        }
        return finish(network.heads[empties], views);
    }

private:
    static __m256i load(const void* address) {
        return _mm256_load_si256(static_cast<const __m256i*>(address));
    }
    static __m256i plusRow(__m256i sum, const Network::Row& row) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(row.data()));
        return _mm256_add_epi16(sum, _mm256_cvtepi8_epi16(bytes));
    }
    static __m256i plusProducts(__m256i sum, __m256i inputs, const void* weights) {
        return _mm256_add_epi32(sum, _mm256_madd_epi16(inputs, load(weights)));
    }

    static Value finish(const Network::Head& head, __m256i views) {
        __m256i low = load(&head.hiddenBiases[0]);
        __m256i high = load(&head.hiddenBiases[8]);
        const auto pairs = std::bit_cast<std::array<std::int32_t, 8>>(views);
        for (int pair = 0; pair < 8; ++pair) {
            const __m256i inputs = _mm256_set1_epi32(pairs[pair]);
            low = plusProducts(low, inputs, &head.hidden[pair][0]);
            high = plusProducts(high, inputs, &head.hidden[pair][8]);
        }
        const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(low, Network::hiddenBits),
                                                  _mm256_srai_epi32(high, Network::hiddenBits));
        const __m256i hidden =
            _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xD8), _mm256_setzero_si256());
        const __m256i sums = plusProducts(plusProducts(load(&head.biases), views, &head.fromViews),
                                          hidden, &head.fromHidden);
        __m128i sum =
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32))) >>
               Network::outputBits;
    }
};

} // namespace mohreh::othello
