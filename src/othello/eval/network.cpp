#include "othello/eval/network.h"

#include "core/zeroed_array.h"

#include <cstring>
#include <numeric>
#include <stdexcept>

namespace mohreh::embedded {
extern const std::string_view othello;
} // namespace mohreh::embedded

namespace mohreh::othello {

Value Network::infer(const Features& features) const {
    using Lanes = std::array<std::int16_t, width>;
    const auto addRow = [this](Lanes& sum, int index) {
        const Row row = rows[index];
        for (int i = 0; i < width; ++i)
            sum[i] =
                std::clamp<std::int16_t>(static_cast<std::int16_t>(sum[i] + row[i]), -128, 127);
    };
    Lanes shared{};
    for (const int row : features.countRows)
        addRow(shared, row);
    const auto sumOf = [&](int view) {
        Lanes sum = shared;
        for (int shape = 0; shape < shapeCount; ++shape)
            addRow(sum, features.readings.row(view, shape));
        for (std::int16_t& lane : sum)
            lane = std::max<std::int16_t>(lane, 0);
        return sum;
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
