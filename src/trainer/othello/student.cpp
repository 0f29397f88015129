#include "trainer/othello/student.h"

#include <cmath>
#include <utility>

namespace mohreh::trainer {
namespace {

using namespace othello;

constexpr float largestSum = 127.0F / (1 << Network::rowBits);
constexpr float largestError = 8; // discs; a larger one teaches no more
constexpr int lessonsPerHeadStep = 128;
constexpr float rowRate = 1e-4F;
constexpr float rareRow = 1e-4F;   // reads for each lesson; rarer rows learn no faster
constexpr float decayRate = 4e-8F; // for each lesson
constexpr float headRate = 5e-4F;

// By value, unlike std::clamp, so that loops over it become vector code.
float within(float value, float least, float most) {
    const float raised = value > least ? value : least;
    return raised < most ? raised : most;
}

template <class Integer>
Integer rounded(float weight, int bits) {
    constexpr float most = std::min<float>(std::numeric_limits<Integer>::max(), 0x1p30F);
    return static_cast<Integer>(
        std::rint(within(weight * static_cast<float>(1 << bits), -most, most)));
}

} // namespace

template <int Size>
void Student::Vector<Size>::add(const Vector& other, float factor) {
    const Vector copy = other; // which cannot overlap
    for (int i = 0; i < Size; ++i)
        (*this)[i] += copy[i] * factor;
}

template <int Size>
float Student::Vector<Size>::dot(const Vector& other) const {
    float sum = 0;
    for (int i = 0; i < Size; ++i)
        sum += (*this)[i] * other[i];
    return sum;
}

void Student::startLearning() {
    std::mt19937_64 random(1);
    const auto noise = [&](float size) {
        return size * (static_cast<float>(random() % 2001) / 1000 - 1);
    };
    for (int row = Features::firstCountRow; row < Network::rowCount; ++row)
        std::ranges::generate(table_[row], [&] { return 0.15F + noise(0.08F); });
    averageTable_ = table_;
    Head first{};
    for (int i = 0; i < Network::hiddenWidth; ++i) {
        std::ranges::generate(first.hidden[i], [&] { return noise(0.12F); });
        first.fromHidden[i] = i % 2 == 0 ? 0.3F : -0.3F;
    }
    for (int i = 0; i < Network::products; ++i)
        first.fromProducts[i] = i % 2 == 0 ? 0.3F : -0.3F;
    for (HeadInTraining& head : heads_)
        head.weights = head.average = first;
    meanSquarePull_.fill(1);
}

void Student::startFrom(const Network& network) {
    const auto unscaled = [](int weight, int bits) {
        return std::ldexp(static_cast<float>(weight), -bits);
    };
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::width; ++i)
            table_[row][i] = unscaled(network.rows[row][i], Network::rowBits);
    }
    averageTable_ = table_;
    constexpr int hiddenSum = Network::hiddenSumBits;
    constexpr int outputSum = Network::outputSumBits;
    for (int empties = 0; empties < 64; ++empties) {
        const Network::Head& from = network.heads[empties];
        Head& to = heads_[empties].weights;
        for (int i = 0; i < Network::hiddenWidth; ++i) {
            for (int input = 0; input < Network::products; ++input)
                to.hidden[i][input] = unscaled(from.hidden[input / 2][i][input % 2],
                                               hiddenSum - Network::productBits);
            to.hiddenBiases[i] = unscaled(from.hiddenBiases[i], hiddenSum);
            to.fromHidden[i] = unscaled(from.fromHidden[i], outputSum - Network::hiddenBits);
        }
        for (int i = 0; i < Network::products; ++i)
            to.fromProducts[i] = unscaled(from.fromProducts[i], outputSum - Network::productBits);
        to.bias[0] = unscaled(from.biases[0], outputSum);
        heads_[empties].average = to;
    }
    meanSquarePull_.fill(1);
}

Student::Rows Student::rowsOf(const Position& position) {
    const Features features = Features::of(position);
    Rows rows;
    rows.shared = features.countRows;
    for (int view = 0; view < symmetries; ++view) {
        for (int shape = 0; shape < shapeCount; ++shape)
            rows.byView[view][shape] = features.readings.row(view, shape);
    }
    return rows;
}

void Student::setSteps(std::span<const Lesson> lessons, float pace) {
    for (float& reads : reads_)
        reads = reads < 1e-6F ? 0 : reads * 0.95F;
    lessonsRead_ *= 0.95F;
    for (std::size_t i = 0; i < lessons.size(); i += 37, ++lessonsRead_) {
        const Rows rows = rowsOf(lessons[i].position);
        for (const auto& view : rows.byView) {
            for (const int row : view)
                ++reads_[row];
        }
        for (const int row : rows.shared)
            reads_[row] += symmetries;
    }
    for (int row = 0; row < Network::rowCount; ++row) {
        const float reads = reads_[row] / lessonsRead_;
        steps_[row] = pace * rowRate / (std::sqrt(reads + rareRow) + 8 * reads);
    }
}

float Student::learn(std::span<const Lesson> lessons, float pace) {
    if (lessonsRead_ == 0 && pace > 0) // a pass without steps, to find how large they should be
        learn(lessons.first(std::min<std::size_t>(lessons.size(), 100'000)), 0);
    setSteps(lessons, pace);
    // First, so that the pass restores the values' scale: any shrinking would compound from ply to
    // ply.
    decay(std::exp(-decayRate * pace * pace * static_cast<float>(lessons.size())));
    double total = 0;
    std::array<Rows, 2> rows{rowsOf(lessons.front().position)};
    for (std::size_t at = 0; at < lessons.size(); ++at) {
        rows[1 - at % 2] = rowsOf(lessons[(at + 1) % lessons.size()].position);
        total += learn(lessons[at], rows[at % 2], rows[1 - at % 2], pace);
    }
    average(lessons.size() < 400'000 ? 1 : 0.5F); // early passes are short, and gain fast
    return static_cast<float>(total / static_cast<double>(lessons.size()));
}

// Without this the rows drift, until most sums saturate and the network stops learning.
void Student::decay(float factor) {
    for (Row& row : table_) {
        for (float& weight : row)
            weight *= factor;
    }
}

void Student::average(float share) {
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::width; ++i) {
            table_[row][i] = within(table_[row][i], -largestSum, largestSum);
            averageTable_[row][i] += (table_[row][i] - averageTable_[row][i]) * share;
        }
    }
}

float Student::learn(const Lesson& lesson, const Rows& rows, const Rows& coming, float pace) {
    const Views views = viewsOf(rows, coming);
    Products products{};
    for (int view = 0; view < symmetries; ++view) {
        for (int i = 0; i < Network::products; ++i)
            products[i] += views[view][i] * views[view ^ 4][Network::products + i];
    }
    HeadInTraining& head = heads_[lesson.position.emptyCount()];
    Products pull;
    const float error = learnHead(head, products, lesson.target, pull);
    if (++head.lessons % lessonsPerHeadStep == 0)
        step(head, pace);
    for (int i = 0; i < Network::products; ++i) {
        meanSquarePull_[i] += (pull[i] * pull[i] - meanSquarePull_[i]) * 1e-4F;
        pull[i] /= std::sqrt(meanSquarePull_[i] + 1e-6F);
    }
    learnRows(rows, views, pull);
    return std::abs(error);
}

// The sums saturate as the network's bytes do. The coming lesson's rows are fetched meanwhile.
Student::Views Student::viewsOf(const Rows& rows, const Rows& coming) const {
    const auto plus = [this](const Row& sum, int index) {
        Row next;
        for (int i = 0; i < Network::width; ++i)
            next[i] = within(sum[i] + table_[index][i], -largestSum, largestSum);
        return next;
    };
    Row shared{};
    for (const int row : rows.shared)
        shared = plus(shared, row);
    Views views;
    for (int view = 0; view < symmetries; ++view) {
        Row sum = shared;
        for (const int row : rows.byView[view])
            sum = plus(sum, row);
        for (int i = 0; i < Network::width; ++i)
            views[view][i] = within(sum[i], 0, largestSum);
        for (const int row : coming.byView[view]) {
            core::prefetch(&steps_[row]);
            for (int i = 0; i < Network::width; i += 16)
                core::prefetch(&table_[row][i]);
        }
    }
    return views;
}

float Student::learnHead(HeadInTraining& head, const Products& products, float target,
                         Products& pull) {
    const Head& weights = head.weights;
    Hidden hidden;
    for (int i = 0; i < Network::hiddenWidth; ++i)
        hidden[i] = within(weights.hiddenBiases[i] + products.dot(weights.hidden[i]), 0, 127);
    const float error = target - weights.bias[0] - hidden.dot(weights.fromHidden) -
                        products.dot(weights.fromProducts);

    const float force = within(error, -largestError, largestError);
    Hidden hiddenPull;
    for (int i = 0; i < Network::hiddenWidth; ++i)
        hiddenPull[i] = hidden[i] > 0 ? force * weights.fromHidden[i] : 0;
    Products sum{};
    sum.add(weights.fromProducts, force);
    for (int i = 0; i < Network::hiddenWidth; ++i) {
        sum.add(weights.hidden[i], hiddenPull[i]);
        head.slope.hidden[i].add(products, hiddenPull[i]);
    }
    pull = sum;
    head.slope.hiddenBiases.add(hiddenPull);
    head.slope.fromHidden.add(hidden, force);
    head.slope.fromProducts.add(products, force);
    head.slope.bias[0] += force;
    return error;
}

void Student::learnRows(const Rows& rows, const Views& views, const Products& pull) {
    Row sharedPull{};
    for (int view = 0; view < symmetries; ++view) {
        Row viewPull;
        for (int i = 0; i < Network::products; ++i) {
            viewPull[i] = pull[i] * views[view ^ 4][Network::products + i];
            viewPull[Network::products + i] = pull[i] * views[view ^ 4][i];
        }
        for (int i = 0; i < Network::width; ++i)
            viewPull[i] = views[view][i] > 0 && views[view][i] < largestSum ? viewPull[i] : 0;
        for (const int row : rows.byView[view])
            table_[row].add(viewPull, steps_[row]);
        sharedPull.add(viewPull);
    }
    for (const int row : rows.shared)
        table_[row].add(sharedPull, steps_[row]);
}

// By Adam.
void Student::step(HeadInTraining& head, float pace) {
    using Flat = std::array<float, sizeof(Head) / sizeof(float)>;
    auto weights = std::bit_cast<Flat>(head.weights);
    auto average = std::bit_cast<Flat>(head.average);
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
        average[i] += (weights[i] - average[i]) * (head.lessons < 100'000 ? 0.1F : 0.005F);
    }
    head.weights = std::bit_cast<Head>(weights);
    head.average = std::bit_cast<Head>(average);
    head.momentum = std::bit_cast<Head>(momentum);
    head.variance = std::bit_cast<Head>(variance);
}

void Student::writeTo(Network& network) const {
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::width; ++i)
            network.rows[row][i] = rounded<std::int8_t>(averageTable_[row][i], Network::rowBits);
    }
    constexpr int hiddenSum = Network::hiddenSumBits;
    constexpr int outputSum = Network::outputSumBits;
    for (int empties = 0; empties < 64; ++empties) {
        // Only a position that was set up has more than 60.
        const Head& from = heads_[std::clamp(empties, 1, 60)].average;
        Network::Head& to = network.heads[empties];
        for (int i = 0; i < Network::hiddenWidth; ++i) {
            for (int input = 0; input < Network::products; ++input)
                to.hidden[input / 2][i][input % 2] =
                    rounded<std::int16_t>(from.hidden[i][input], hiddenSum - Network::productBits);
            to.hiddenBiases[i] = rounded<std::int32_t>(from.hiddenBiases[i], hiddenSum);
            to.fromHidden[i] =
                rounded<std::int16_t>(from.fromHidden[i], outputSum - Network::hiddenBits);
        }
        for (int i = 0; i < Network::products; ++i)
            to.fromProducts[i] =
                rounded<std::int16_t>(from.fromProducts[i], outputSum - Network::productBits);
        to.biases = {rounded<std::int32_t>(from.bias[0], outputSum),
                     1 << (outputSum - Network::valueBits - 1)};
    }
}

} // namespace mohreh::trainer
