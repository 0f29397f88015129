#pragma once

// Include this only inside an AVX2 region (core/cpu.h), and these two before the region.
#include "othello/eval/network.h"

#include <immintrin.h>

namespace mohreh::othello {

// How to read one digit of two shapes, in all views, from the 16 bytes of the moves and the
// replies.
struct alignas(32) MoveDigit {
    std::array<std::uint8_t, 32> bytes;
    std::array<std::uint8_t, 32> bits; // none if the shape is shorter
};

inline constexpr auto moveDigits = [] {
    std::array<std::array<MoveDigit, 6>, (shapeCount - firstMoveShape) / 2> pairs{};
    for (int shape = firstMoveShape; shape < shapeCount; ++shape) {
        for (int digit = 0; digit < sizeOfShape(shape); ++digit) {
            MoveDigit& reader = pairs[(shape - firstMoveShape) / 2][digit];
            for (int at = 0; at < 16; ++at) {
                const Square square = squareOfShape(shape, digit, at / 2);
                reader.bytes[shape % 2 * 16 + at] =
                    static_cast<std::uint8_t>(at % 2 * 8 + square / 8);
                reader.bits[shape % 2 * 16 + at] = static_cast<std::uint8_t>(1 << square % 8);
            }
        }
    }
    return pairs;
}();

// `Features::addMoves` and `Network::infer`, to the bit.
class Avx2Network {
public:
    // Three digits at a time, since their place values must fit in a byte.
    static void addMoves(Features& features, Squares moves, Squares replies) {
        const __m256i both = _mm256_broadcastsi128_si256(
            _mm_set_epi64x(static_cast<long long>(replies), static_cast<long long>(moves)));
        for (std::size_t pair = 0; pair < moveDigits.size(); ++pair) {
            auto* numbers =
                &features.readings.numbers[std::size_t{firstMoveShape} * symmetries + 16 * pair];
            Halves sums{load(numbers), _mm256_setzero_si256()};
            for (int digit = 0; digit < 6; ++digit) {
                const MoveDigit& reader = moveDigits[pair][digit];
                const __m256i bits = _mm256_min_epu8(
                    _mm256_shuffle_epi8(both, load(&reader.bytes)) & load(&reader.bits),
                    _mm256_set1_epi8(1));
                const auto weights = static_cast<short>(0x201 * std::array{1, 6, 36}[digit % 3]);
                __m256i& sum = digit < 3 ? sums.first : sums.second;
                sum = _mm256_add_epi16(sum, _mm256_maddubs_epi16(bits, _mm256_set1_epi16(weights)));
            }
            _mm256_store_si256(
                reinterpret_cast<__m256i*>(numbers),
                _mm256_add_epi16(sums.first,
                                 _mm256_mullo_epi16(sums.second, _mm256_set1_epi16(216))));
        }
    }

    static Value infer(const Network& network, const Features& features) {
        Halves shared{_mm256_setzero_si256(), _mm256_setzero_si256()};
        for (const int row : features.countRows)
            add(shared, network.rows[row]);

        __m256i low = _mm256_setzero_si256();
        __m256i high = low;
        for (int corner = 0; corner < 4; ++corner) {
            const Halves one = sumOf(network, features.readings, corner, shared);
            const Halves other = sumOf(network, features.readings, corner + 4, shared);
            low = plusProducts(low, _mm256_unpacklo_epi8(one.first, other.first),
                               _mm256_unpacklo_epi8(other.second, one.second));
            high = plusProducts(high, _mm256_unpackhi_epi8(one.first, other.first),
                                _mm256_unpackhi_epi8(other.second, one.second));
        }
        return finish(network.heads[features.empties], _mm256_permute2x128_si256(low, high, 0x20),
                      _mm256_permute2x128_si256(low, high, 0x31));
    }

protected:
    static __m256i load(const void* address) {
        return _mm256_load_si256(static_cast<const __m256i*>(address));
    }

    static Value valueOf(__m256i sums) {
        __m128i sum =
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32))) >>
               (Network::outputSumBits - Network::valueBits);
    }

private:
    struct Halves {
        __m256i first;
        __m256i second;
    };

    static void add(Halves& sum, const Network::Row& row) {
        sum.first = _mm256_adds_epi8(sum.first, load(&row[0]));
        sum.second = _mm256_adds_epi8(sum.second, load(&row[Network::products]));
    }

    static Halves sumOf(const Network& network, const Readings& readings, int view, Halves sum) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            const Network::Row* table = &network.rows[firstRows[shape]];
            add(sum, table[readings.numbers[shape * symmetries + view]]);
        }
        return {_mm256_max_epi8(sum.first, _mm256_setzero_si256()),
                _mm256_max_epi8(sum.second, _mm256_setzero_si256())};
    }

    static __m256i plusProducts(__m256i sum, __m256i left, __m256i right) {
        return _mm256_add_epi16(sum,
                                _mm256_srli_epi16(_mm256_maddubs_epi16(left, right),
                                                  2 * Network::rowBits - Network::productBits));
    }
    static __m256i plusWeighted(__m256i sum, __m256i inputs, const void* weights) {
        return _mm256_add_epi32(sum, _mm256_madd_epi16(inputs, load(weights)));
    }

    static Value finish(const Network::Head& head, __m256i first, __m256i second) {
        __m256i low = load(&head.hiddenBiases[0]);
        __m256i high = load(&head.hiddenBiases[8]);
        const auto pairs = std::bit_cast<std::array<std::int32_t, 16>>(Halves{first, second});
        for (int pair = 0; pair < 16; ++pair) {
            const __m256i inputs = _mm256_set1_epi32(pairs[pair]);
            low = plusWeighted(low, inputs, &head.hidden[pair][0]);
            high = plusWeighted(high, inputs, &head.hidden[pair][8]);
        }
        constexpr int shift = Network::hiddenSumBits - Network::hiddenBits;
        const __m256i packed =
            _mm256_packs_epi32(_mm256_srai_epi32(low, shift), _mm256_srai_epi32(high, shift));
        const __m256i hidden =
            _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xD8), _mm256_setzero_si256());
        __m256i sums = plusWeighted(load(&head.biases), first, &head.fromProducts[0]);
        sums = plusWeighted(sums, second, &head.fromProducts[16]);
        return valueOf(plusWeighted(sums, hidden, &head.fromHidden));
    }
};

} // namespace mohreh::othello
