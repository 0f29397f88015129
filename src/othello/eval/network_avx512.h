#pragma once

// Include this only inside an AVX-512 region (core/cpu.h), and the first of these in an AVX2 region
// before it.
#include "othello/eval/network_avx2.h"

namespace mohreh::othello {

// Takes the first halves of two rows, a byte from each in turn.
alignas(64) inline constexpr auto firstHalvesInTurn = [] {
    std::array<std::uint8_t, Network::width> places{};
    for (int at = 0; at < Network::width; ++at)
        places[at] = static_cast<std::uint8_t>(at / 2 + at % 2 * Network::width);
    return places;
}();

// `Network::infer`, to the bit, with a whole row in a register.
class Avx512Network : public Avx2Network {
public:
    static Value infer(const Network& network, const Features& features) {
        __m512i shared = _mm512_setzero_si512();
        for (const int row : features.countRows)
            shared = _mm512_adds_epi8(shared, _mm512_load_si512(&network.rows[row]));

        const __m512i first = _mm512_load_si512(&firstHalvesInTurn);
        const __m512i second = _mm512_add_epi8(first, _mm512_set1_epi8(Network::products));
        __m512i inputs = _mm512_setzero_si512();
        for (int corner = 0; corner < 4; ++corner) {
            const __m512i one = sumOf(network, features.readings, corner, shared);
            const __m512i other = sumOf(network, features.readings, corner + 4, shared);
            const __m512i both = _mm512_maddubs_epi16(_mm512_permutex2var_epi8(one, first, other),
                                                      _mm512_permutex2var_epi8(other, second, one));
            inputs = _mm512_add_epi16(
                inputs, _mm512_srli_epi16(both, 2 * Network::rowBits - Network::productBits));
        }
        return finish(network.heads[features.empties], inputs);
    }

private:
    static __m512i sumOf(const Network& network, const Readings& readings, int view, __m512i sum) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            const Network::Row* table = &network.rows[firstRows[shape]];
            sum = _mm512_adds_epi8(
                sum, _mm512_load_si512(&table[readings.numbers[shape * symmetries + view]]));
        }
        return _mm512_max_epi8(sum, _mm512_setzero_si512());
    }

    static __m512i weighted(__m512i inputs, const void* weights) {
        return _mm512_madd_epi16(inputs, _mm512_loadu_si512(weights));
    }

    static Value finish(const Network::Head& head, __m512i inputs) {
        __m512i sums = _mm512_loadu_si512(&head.hiddenBiases);
        for (int pair = 0; pair < Network::products / 2; ++pair) {
            const __m512i two = _mm512_permutexvar_epi32(_mm512_set1_epi32(pair), inputs);
            sums = _mm512_add_epi32(sums, weighted(two, &head.hidden[pair]));
        }
        const __m256i hidden =
            _mm256_max_epi16(_mm512_cvtsepi32_epi16(_mm512_srai_epi32(
                                 sums, Network::hiddenSumBits - Network::hiddenBits)),
                             _mm256_setzero_si256());
        const __m256i rest =
            _mm256_add_epi32(load(&head.biases), _mm256_madd_epi16(hidden, load(&head.fromHidden)));
        const __m512i direct = weighted(inputs, &head.fromProducts);
        return valueOf(
            _mm256_add_epi32(rest, _mm256_add_epi32(_mm512_castsi512_si256(direct),
                                                    _mm512_extracti64x4_epi64(direct, 1))));
    }
};

} // namespace mohreh::othello
