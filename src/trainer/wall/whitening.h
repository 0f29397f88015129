#pragma once

#include "trainer/wall/self_play.h"

namespace mohreh::trainer {

// A change of basis under which the inputs are uncorrelated. They all grow with the number of
// bricks, and plain gradient descent would barely see the small differences that rank rivals.
class Whitening {
public:
    using FirstLayer = decltype(wall::Network::first);

    explicit Whitening(const std::vector<Rivals>& examples);

    // The layer that acts on raw inputs as `white` acts on whitened ones.
    FirstLayer rawLayer(const FirstLayer& white) const;
    FirstLayer whiteGradient(FirstLayer raw) const;

private:
    static constexpr int size = wall::Features::count;
    using Vector = std::array<double, size>;

    Vector mean_{};
    std::vector<Vector> matrix_; // lower triangular
};

} // namespace mohreh::trainer
