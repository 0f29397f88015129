#pragma once

#include "wall/beam/kernel_cells.h"
#include "wall/beam/network.h"

namespace mohreh::wall::kernel {

template <class Register, int Inputs, int Outputs>
inline void applyRectified(const Layer<Inputs, Outputs>& layer, const float* in, float* out) {
    using Floats = Vector<float, Register::bytes>;
    constexpr int each = sizeof(Floats) / sizeof(float);
    constexpr int blocks = Outputs / each;
    constexpr int sets = std::max(1, 8 / blocks); // eight sums hide the latency of the additions
    Floats sums[sets][blocks] = {};
    std::memcpy(sums[0], layer.biases.data(), sizeof layer.biases);
    for (int input = 0; input < Inputs; input += sets) {
        for (int set = 0; set < sets; ++set) {
            for (int block = 0; block < blocks; ++block) {
                Floats weights;
                std::memcpy(&weights, &layer.weights[input + set][block * each], sizeof weights);
                sums[set][block] += weights * in[input + set];
            }
        }
    }
    for (int block = 0; block < blocks; ++block) {
        Floats sum = sums[0][block];
        for (int set = 1; set < sets; ++set)
            sum += sums[set][block];
        sum = sum > 0 ? sum : 0;
        std::memcpy(out + block * each, &sum, sizeof sum);
    }
}

template <class Register>
float estimate(const Network& network, const Features& features) {
    alignas(64) std::array<float, Network::firstWidth> first;
    alignas(64) std::array<float, Network::secondWidth> second;
    applyRectified<Register>(network.first, features.inputs.data(), first.data());
    applyRectified<Register>(network.second, first.data(), second.data());
    using Shares = Vector<float, sizeof features.stakes>;
    const auto term = [&](int input) {
        return std::bit_cast<Shares>(network.shares.weights[input]) * second[input];
    };
    auto shares = std::bit_cast<Shares>(network.shares.biases);
    for (int input = 0; input < Network::secondWidth; input += 4)
        shares += (term(input) + term(input + 1)) + (term(input + 2) + term(input + 3));
    shares *= std::bit_cast<Shares>(features.stakes);
    return (shares[0] + shares[1]) + (shares[2] + shares[3]);
}

} // namespace mohreh::wall::kernel
