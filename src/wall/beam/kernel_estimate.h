#pragma once

#include "wall/beam/network.h"

namespace mohreh::wall::kernel {

// `Floats` holds eight numbers. Two sets of sums hide the latency of the additions.
template <class Floats, int Inputs, int Outputs>
inline void applyRectified(const Layer<Inputs, Outputs>& layer, const float* in, float* out) {
    constexpr int blocks = 4;
    for (int start = 0; start < Outputs; start += 8 * blocks) {
        std::array<Floats, blocks> even;
        std::array<Floats, blocks> odd;
        for (int input = 0; input < Inputs; input += 2) {
            for (int block = 0; block < blocks; ++block) {
                even[block].add(&layer.weights[input][start + 8 * block], in[input]);
                odd[block].add(&layer.weights[input + 1][start + 8 * block], in[input + 1]);
            }
        }
        for (int block = 0; block < blocks; ++block) {
            even[block].add(&layer.biases[start + 8 * block], 1);
            even[block].storeRectifiedSum(odd[block], out + start + 8 * block);
        }
    }
}

template <class Floats>
float estimate(const Network& network, const Features& features) {
    std::array<float, Network::firstWidth> first;
    std::array<float, Network::secondWidth> second;
    applyRectified<Floats>(network.first, features.inputs.data(), first.data());
    applyRectified<Floats>(network.second, first.data(), second.data());
    return Floats::weigh(network.shares, second, features.stakes);
}

} // namespace mohreh::wall::kernel
