#include "othello/eval/network.h"

#include "core/zeroed_array.h"

#include <cstring>
#include <numeric>
#include <stdexcept>

namespace mohreh::embedded {
extern const std::string_view othello;
} // namespace mohreh::embedded

namespace mohreh::othello {

Value Network::infer(const Readings& readings, const MobilityRows& mobility, int empties) const {
    const auto addRow = [this](Lanes& sum, int row) {
        for (int i = 0; i < width; ++i)
            sum[i] = static_cast<std::int16_t>(sum[i] + rows[row][i]);
    };
    Lanes shared{};
    for (const int row : mobility.shared)
        addRow(shared, row);
    Lanes views{};
    for (int view = 0; view < symmetries; ++view) {
        Lanes sum = shared;
        addRow(sum, mobility.byQuadrant[view % 4]);
        for (int shape = 0; shape < shapeCount; ++shape)
            addRow(sum, readings.row(view, shape));
        for (int i = 0; i < width; ++i)
            views[i] = static_cast<std::int16_t>(views[i] + std::max<std::int16_t>(sum[i], 0));
    }

    const Head& head = heads[empties];
    auto hidden = head.hiddenBiases;
    for (int input = 0; input < width; ++input) {
        for (int i = 0; i < width; ++i)
            hidden[i] += head.hidden[input / 2][i][input % 2] * views[input];
    }
    int total = std::accumulate(head.biases.begin(), head.biases.end(), 0);
    for (int i = 0; i < width; ++i) {
        total += std::clamp(hidden[i] >> hiddenBits, 0, 32767) * head.fromHidden[i] +
                 views[i] * head.fromViews[i];
    }
    return total >> outputBits;
}

const Network& shippedNetwork() {
    static core::ZeroedArray<Network> copy(2); // with room to spare, all of it gets huge pages
    static const Network& network = []() -> Network& {
        if (embedded::othello.size() != sizeof(Network))
            throw std::logic_error("the Othello weights do not fit the network");
        std::memcpy(&copy[0], embedded::othello.data(), sizeof(Network));
        return copy[0];
    }();
    return network;
}

} // namespace mohreh::othello
