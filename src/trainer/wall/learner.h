#pragma once

#include "trainer/wall/whitening.h"

#include <span>

namespace mohreh::trainer {

// Fits the network to examples, by Adam on the squared error.
class Learner {
public:
    // Starts from small random weights. The examples only set the scale of the inputs.
    Learner(const std::vector<Rivals>& examples, std::mt19937_64& random);

    const wall::Network& network() const { return network_; }
    void learn(std::span<const Rivals> batch, float rate);

private:
    using Flat = std::array<float, sizeof(wall::Network) / sizeof(float)>;

    void publish();

    Whitening whitening_;
    Flat white_{};
    Flat momentum_{};
    Flat variance_{};
    int steps_ = 0;
    wall::Network network_{};
};

} // namespace mohreh::trainer
