#include "othello/eval/network.h"

#include "core/zeroed_array.h"

#include <cstring>
#include <numeric>
#include <stdexcept>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

namespace mohreh::embedded {
extern const std::string_view othello;
} // namespace mohreh::embedded

namespace mohreh::othello {

namespace {

// Compilers do not find the one instruction for this in the plain loop.
void addSaturating(Network::Row& sum, const Network::Row& row) {
#if defined(__SSE2__)
    for (int i = 0; i < Network::width; i += 16) {
        auto* part = reinterpret_cast<__m128i*>(&sum[i]);
        _mm_storeu_si128(part,
                         _mm_adds_epi8(_mm_loadu_si128(part),
                                       _mm_loadu_si128(reinterpret_cast<const __m128i*>(&row[i]))));
    }
#elif defined(__ARM_NEON)
    for (int i = 0; i < Network::width; i += 16)
        vst1q_s8(&sum[i], vqaddq_s8(vld1q_s8(&sum[i]), vld1q_s8(&row[i])));
#else
    for (int i = 0; i < Network::width; ++i)
        sum[i] = static_cast<std::int8_t>(std::clamp(sum[i] + row[i], -128, 127));
#endif
}

} // namespace

Value Network::infer(const Features& features) const {
    using Lanes = std::array<std::int16_t, width>;
    Row shared{};
    for (const int row : features.countRows)
        addSaturating(shared, rows[row]);
    const auto sumOf = [&](int view) {
        Row sum = shared;
        for (int shape = 0; shape < shapeCount; ++shape)
            addSaturating(sum, rows[features.readings.row(view, shape)]);
        Lanes lanes;
        for (int i = 0; i < width; ++i)
            lanes[i] = std::max<std::int16_t>(sum[i], 0);
        return lanes;
    };
    std::array<std::int16_t, products> inputs{};
    for (int corner = 0; corner < 4; ++corner) {
        const Lanes one = sumOf(corner);
        const Lanes other = sumOf(corner + 4);
        for (int i = 0; i < products; ++i) {
            const auto both = static_cast<std::int16_t>(one[i] * other[products + i] +
                                                        other[i] * one[products + i]);
            inputs[i] =
                static_cast<std::int16_t>(inputs[i] + (both >> (2 * rowBits - productBits)));
        }
    }

    const Head& head = heads[features.empties];
    auto hidden = head.hiddenBiases;
    int total = std::accumulate(head.biases.begin(), head.biases.end(), 0);
    for (int input = 0; input < products; input += 2) {
        for (int i = 0; i < hiddenWidth; ++i) {
            const auto& weights = head.hidden[input / 2][i];
            hidden[i] += weights[0] * inputs[input] + weights[1] * inputs[input + 1];
        }
    }
    for (int input = 0; input < products; ++input)
        total += inputs[input] * head.fromProducts[input];
    for (int i = 0; i < hiddenWidth; ++i)
        total +=
            std::clamp(hidden[i] >> (hiddenSumBits - hiddenBits), 0, 32767) * head.fromHidden[i];
    return total >> (outputSumBits - valueBits);
}

const Network& shippedNetwork() {
    static core::ZeroedArray<Network> copy(1); // for its huge pages
    static const Network& network = []() -> Network& {
        if (embedded::othello.size() != sizeof(Network))
            throw std::logic_error("the Othello weights do not fit the network");
        std::memcpy(&copy[0], embedded::othello.data(), sizeof(Network));
        return copy[0];
    }();
    return network;
}

} // namespace mohreh::othello
