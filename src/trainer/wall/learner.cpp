#include "trainer/wall/learner.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace mohreh::trainer {
namespace {

using wall::Features;
using wall::Layer;
using wall::Network;

// An error that all rivals share does not change their order, so most of it is forgiven.
constexpr float forgiven = 0.8F;

template <std::size_t Size>
using Values = std::array<float, Size>;

template <int Inputs, int Outputs>
Values<Outputs> forward(const Layer<Inputs, Outputs>& layer, const float* inputs, bool rectified) {
    Values<Outputs> outputs = layer.biases;
    for (int input = 0; input < Inputs; ++input) {
        if (inputs[input] == 0)
            continue;
        for (int output = 0; output < Outputs; ++output)
            outputs[output] += layer.weights[input][output] * inputs[input];
    }
    for (float& output : outputs)
        output = rectified ? std::max(output, 0.0F) : output;
    return outputs;
}

template <int Inputs, int Outputs>
void accumulate(Layer<Inputs, Outputs>& gradient, const float* inputs,
                const Values<std::size_t{Outputs}> errors) {
    for (int input = 0; input < Inputs; ++input) {
        const float value = inputs[input];
        for (int output = 0; output < Outputs; ++output)
            gradient.weights[input][output] += value * errors[output];
    }
    for (int output = 0; output < Outputs; ++output)
        gradient.biases[output] += errors[output];
}

template <int Inputs, int Outputs>
Values<Inputs> backward(const Layer<Inputs, Outputs>& layer, const float* inputs,
                        const float* errors) {
    Values<Inputs> earlier{};
    for (int input = 0; input < Inputs; ++input) {
        if (inputs[input] > 0) {
            earlier[input] =
                std::transform_reduce(errors, errors + Outputs, layer.weights[input].begin(), 0.0F);
        }
    }
    return earlier;
}

struct Pass {
    Pass(const Network& network, const Example& example)
        : features(&example.features), first(forward(network.first, features->inputs.data(), true)),
          second(forward(network.second, first.data(), true)) {
        const auto shares = forward(network.shares, second.data(), false);
        error = std::inner_product(shares.begin(), shares.end(), features->stakes.begin(),
                                   -example.target);
    }

    void addGradient(const Network& network, float slope, Network& gradient) const {
        auto errors = features->stakes;
        for (float& stake : errors)
            stake *= slope;
        accumulate(gradient.shares, second.data(), errors);
        const auto secondErrors = backward(network.shares, second.data(), errors.data());
        accumulate(gradient.second, first.data(), secondErrors);
        accumulate(gradient.first, features->inputs.data(),
                   backward(network.second, first.data(), secondErrors.data()));
    }

    const Features* features;
    Values<Network::firstWidth> first;
    Values<Network::secondWidth> second;
    float error;
};

} // namespace

Learner::Learner(const std::vector<Rivals>& examples, std::mt19937_64& random)
    : whitening_(examples) {
    for (float& weight : white_)
        weight = (static_cast<float>(random() % 2001) - 1000) * 1e-4F;
    publish();
}

void Learner::learn(std::span<const Rivals> batch, float rate) {
    Network gradient{};
    std::vector<Pass> passes;
    for (const Rivals& rivals : batch) {
        passes.clear();
        float sharedError = 0;
        float scale = 0;
        for (const Example& example : rivals) {
            sharedError += passes.emplace_back(network_, example).error;
            scale += std::reduce(example.features.stakes.begin(), example.features.stakes.end());
        }
        sharedError /= static_cast<float>(rivals.size());
        scale /= static_cast<float>(rivals.size());
        for (const Pass& pass : passes) {
            const float slope = (pass.error - forgiven * sharedError) / (scale * scale);
            pass.addGradient(network_, slope, gradient);
        }
    }
    gradient.first = whitening_.whiteGradient(gradient.first);

    const auto slopes = std::bit_cast<Flat>(gradient);
    const float memory = std::min(0.999F, 1 - 1 / static_cast<float>(++steps_));
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        // The small constants keep the moments of idle weights from becoming slow subnormals.
        momentum_[i] = 0.9F * momentum_[i] + 0.1F * slopes[i] + 1e-20F;
        variance_[i] = memory * variance_[i] + (1 - memory) * slopes[i] * slopes[i] + 1e-14F;
        white_[i] -= rate * momentum_[i] / std::sqrt(variance_[i]);
    }
    publish();
}

void Learner::publish() {
    network_ = std::bit_cast<Network>(white_);
    network_.first = whitening_.rawLayer(network_.first);
}

} // namespace mohreh::trainer
