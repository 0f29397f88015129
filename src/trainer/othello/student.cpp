#include "trainer/othello/student.h"

#include <cmath>
#include <utility>

namespace mohreh::trainer {
namespace {

using namespace othello;

constexpr float largestRowWeight = 127.0F / perDisc;
constexpr float largestError = 10; // discs; a larger one teaches no more
constexpr int lessonsPerHeadStep = 64;
constexpr float rowRate = 2e-5F;
constexpr float rareRow = 5e-5F; // reads for each lesson; rarer rows learn no faster
constexpr float headRate = 2e-3F;

template <class Integer>
Integer rounded(float weight, int one) {
    const double most = std::numeric_limits<Integer>::max();
    return static_cast<Integer>(std::lround(std::clamp<double>(weight * one, -most, most)));
}

} // namespace

void Student::Vector::add(const Vector& other, float factor) {
    const Vector copy = other; // which cannot overlap
    for (int i = 0; i < width; ++i)
        (*this)[i] += copy[i] * factor;
}

float Student::Vector::dot(const Vector& other) const {
    std::array<float, 4> sums{};
    for (int i = 0; i < width; ++i)
        sums[i % 4] += (*this)[i] * other[i];
    return sums[0] + sums[2] + (sums[1] + sums[3]);
}

Student::Student()
    : table_(Network::rowCount), steps_(Network::rowCount), reads_(Network::rowCount), heads_(64) {
    std::mt19937_64 random(1);
    const auto noise = [&](float size) {
        return size * (static_cast<float>(random() % 2001) / 1000 - 1);
    };
    for (int row = MobilityRows::first; row < Network::rowCount; ++row)
        std::ranges::generate(table_[row], [&] { return 0.03F + noise(0.05F); });
    Head first{};
    for (int i = 0; i < width; ++i) {
        std::ranges::generate(first.hidden[i], [&] { return noise(0.25F); });
        first.fromHidden[i] = i % 2 == 0 ? 0.2F : -0.2F;
        first.fromViews[i] = i % 2 == 0 ? 0.5F : -0.5F;
    }
    for (HeadInTraining& head : heads_)
        head.weights = first;
}

Student::Rows Student::rowsOf(const Position& position) {
    const Readings readings = Patterns::of(position).mover;
    const MobilityRows mobility(position, position.moves(), position.passed().moves());
    Rows rows{{}, mobility.shared};
    for (int view = 0; view < symmetries; ++view) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            rows.byView[view][shape] = readings.row(view, shape);
            core::prefetch(&table_[rows.byView[view][shape]]);
            core::prefetch(&steps_[rows.byView[view][shape]]);
        }
        rows.byView[view].back() = mobility.byQuadrant[view % 4];
    }
    return rows;
}

float Student::learn(std::span<const Lesson> lessons, float pace) {
    for (float& reads : reads_)
        reads *= 0.9F;
    lessonsRead_ *= 0.9F;
    for (std::size_t i = 0; i < lessons.size(); i += 16, ++lessonsRead_) {
        const Rows rows = rowsOf(lessons[i].position);
        for (const auto& view : rows.byView) {
            for (const int row : view)
                ++reads_[row];
        }
        for (const int row : rows.shared)
            reads_[row] += symmetries;
    }
    for (int row = 0; row < Network::rowCount; ++row)
        steps_[row] = pace * rowRate / std::sqrt(reads_[row] / lessonsRead_ + rareRow);

    double total = 0;
    Rows next = rowsOf(lessons.front().position);
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const Rows rows = std::exchange(next, rowsOf(lessons[(i + 1) % lessons.size()].position));
        total += learn(lessons[i], rows, pace);
    }
    for (int row = 0; row < Network::rowCount; ++row) {
        for (float& weight : table_[row])
            weight = std::clamp(weight, -largestRowWeight, largestRowWeight);
    }
    return static_cast<float>(total / static_cast<double>(lessons.size()));
}

float Student::learn(const Lesson& lesson, const Rows& rows, float pace) {
    Vector shared{};
    for (const int row : rows.shared)
        shared.add(table_[row]);
    std::array<Vector, symmetries> sums;
    Vector views{};
    for (int view = 0; view < symmetries; ++view) {
        Vector sum = shared;
        for (const int row : rows.byView[view])
            sum.add(table_[row]);
        for (int i = 0; i < width; ++i)
            views[i] += std::max(sum[i], 0.0F);
        sums[view] = sum;
    }
    HeadInTraining& head = heads_[lesson.position.emptyCount()];
    const Head& weights = head.weights;
    Vector hidden = weights.hiddenBiases;
    for (int input = 0; input < width; ++input)
        hidden.add(weights.hidden[input], views[input]);
    for (float& unit : hidden)
        unit = std::max(unit, 0.0F);
    const float error = lesson.target - weights.bias[0] - hidden.dot(weights.fromHidden) -
                        views.dot(weights.fromViews);

    const float pull = std::clamp(error, -largestError, largestError);
    Vector hiddenPull;
    for (int i = 0; i < width; ++i)
        hiddenPull[i] = static_cast<float>(hidden[i] > 0) * pull * weights.fromHidden[i];
    Vector viewsPull;
    for (int input = 0; input < width; ++input) {
        viewsPull[input] = pull * weights.fromViews[input] + hiddenPull.dot(weights.hidden[input]);
        head.slope.hidden[input].add(hiddenPull, views[input]);
    }
    head.slope.hiddenBiases.add(hiddenPull);
    head.slope.fromHidden.add(hidden, pull);
    head.slope.fromViews.add(views, pull);
    head.slope.bias[0] += pull;
    if (++head.lessons % lessonsPerHeadStep == 0)
        step(head, pace);

    Vector sharedPull{};
    for (int view = 0; view < symmetries; ++view) {
        Vector viewPull;
        for (int i = 0; i < width; ++i)
            viewPull[i] = static_cast<float>(sums[view][i] > 0) * viewsPull[i];
        for (const int row : rows.byView[view])
            table_[row].add(viewPull, steps_[row]);
        sharedPull.add(viewPull);
    }
    for (const int row : rows.shared)
        table_[row].add(sharedPull, steps_[row]);
    return std::abs(error);
}

// By Adam.
void Student::step(HeadInTraining& head, float pace) {
    using Flat = std::array<float, sizeof(Head) / sizeof(float)>;
    auto weights = std::bit_cast<Flat>(head.weights);
    auto momentum = std::bit_cast<Flat>(head.momentum);
    auto variance = std::bit_cast<Flat>(head.variance);
    const auto slope = std::bit_cast<Flat>(std::exchange(head.slope, {}));
    const float memory =
        std::min(0.995F, 1 - lessonsPerHeadStep / static_cast<float>(head.lessons));
    for (std::size_t i = 0; i < weights.size(); ++i) {
        // The small constants keep the moments of idle weights from becoming slow subnormals.
        momentum[i] = 0.9F * momentum[i] + 0.1F * slope[i] + 1e-20F;
        variance[i] = memory * variance[i] + (1 - memory) * slope[i] * slope[i] + 1e-8F;
        weights[i] += pace * headRate * momentum[i] / std::sqrt(variance[i]);
    }
    head.weights = std::bit_cast<Head>(weights);
    head.momentum = std::bit_cast<Head>(momentum);
    head.variance = std::bit_cast<Head>(variance);
}

void Student::writeTo(Network& network) const {
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < width; ++i)
            network.rows[row][i] = rounded<std::int8_t>(table_[row][i], perDisc);
    }
    constexpr int hiddenOne = 1 << Network::hiddenBits;
    constexpr int outputOne = 1 << Network::outputBits;
    for (int empties = 0; empties < 64; ++empties) {
        // Only a position that was set up has more than 60.
        const Head& from = heads_[std::clamp(empties, 1, 60)].weights;
        Network::Head& to = network.heads[empties];
        for (int i = 0; i < width; ++i) {
            for (int input = 0; input < width; ++input)
                to.hidden[input / 2][i][input % 2] =
                    rounded<std::int16_t>(from.hidden[input][i], hiddenOne);
            to.hiddenBiases[i] = rounded<std::int32_t>(from.hiddenBiases[i], hiddenOne * perDisc);
            to.fromHidden[i] = rounded<std::int16_t>(from.fromHidden[i], outputOne);
            to.fromViews[i] = rounded<std::int16_t>(from.fromViews[i], outputOne);
        }
        to.biases = {rounded<std::int32_t>(from.bias[0], outputOne * perDisc), outputOne / 2};
    }
}

} // namespace mohreh::trainer
