#include "trainer/wall/whitening.h"

#include <algorithm>
#include <cmath>

namespace mohreh::trainer {
namespace {

template <class Row>
void addScaled(Row& to, const Row& from, double factor) {
    for (std::size_t i = 0; i < to.size(); ++i)
        to[i] += from[i] * static_cast<typename Row::value_type>(factor);
}

} // namespace

Whitening::Whitening(const std::vector<Rivals>& examples) : matrix_(size) {
    std::vector<Vector> covariance(size);
    const double weight = 1.0 / static_cast<double>(examples.size());
    for (const Rivals& rivals : examples) {
        Vector inputs;
        std::ranges::copy(rivals.front().features.inputs, inputs.begin());
        addScaled(mean_, inputs, weight);
        for (int i = 0; i < size; ++i)
            addScaled(covariance[i], inputs, inputs[i] * weight);
    }
    // Gaussian elimination; the same steps turn the identity into the inverse Cholesky factor.
    constexpr double ridge = 0.05;
    for (int i = 0; i < size; ++i) {
        addScaled(covariance[i], mean_, -mean_[i]);
        covariance[i][i] += ridge;
        matrix_[i][i] = 1;
    }
    for (int i = 0; i < size; ++i) {
        for (int below = i + 1; below < size; ++below) {
            const double factor = -covariance[below][i] / covariance[i][i];
            addScaled(covariance[below], covariance[i], factor);
            addScaled(matrix_[below], matrix_[i], factor);
        }
        for (double& entry : matrix_[i])
            entry /= std::sqrt(covariance[i][i]);
    }
}

Whitening::FirstLayer Whitening::rawLayer(const FirstLayer& white) const {
    FirstLayer raw{{}, white.biases};
    for (int input = 0; input < size; ++input) {
        for (int i = input; i < size; ++i)
            addScaled(raw.weights[input], white.weights[i], matrix_[i][input]);
        addScaled(raw.biases, raw.weights[input], -mean_[input]);
    }
    return raw;
}

Whitening::FirstLayer Whitening::whiteGradient(FirstLayer raw) const {
    FirstLayer white{{}, raw.biases};
    for (int input = 0; input < size; ++input) {
        addScaled(raw.weights[input], raw.biases, -mean_[input]);
        for (int i = input; i < size; ++i)
            addScaled(white.weights[i], raw.weights[input], matrix_[i][input]);
    }
    return white;
}

} // namespace mohreh::trainer
