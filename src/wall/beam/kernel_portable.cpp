#include "wall/beam/kernel_table.h"

namespace mohreh::wall {
namespace {

// Plain loops over the columns, which compilers turn into whatever vectors the target has.
class Cells {
public:
    using Packed = PackedWall;

    Cells() = default;
    static Cells load(const std::uint16_t* lanes) {
        return each([&](int i) { return lanes[i]; });
    }
    static Cells rows(int bits) {
        return each([=](int) { return bits; });
    }
    static Cells column(int index) {
        return each([=](int i) { return i == index ? 0xFFFF : 0; });
    }
    static Cells columns(unsigned bits) {
        return each([=](int i) { return (bits >> i & 1) != 0 ? 0xFFFF : 0; });
    }
    void store(std::uint16_t* lanes) const { std::ranges::copy(lanes_, lanes); }

    Cells operator&(Cells other) const {
        return each([&](int i) { return lanes_[i] & other.lanes_[i]; });
    }
    Cells operator|(Cells other) const {
        return each([&](int i) { return lanes_[i] | other.lanes_[i]; });
    }
    Cells operator^(Cells other) const {
        return each([&](int i) { return lanes_[i] ^ other.lanes_[i]; });
    }
    // Subtracts each column as a number.
    Cells operator-(Cells other) const {
        return each([&](int i) { return lanes_[i] - other.lanes_[i]; });
    }
    Cells without(Cells other) const {
        return each([&](int i) { return lanes_[i] & ~other.lanes_[i]; });
    }
    Cells up(int steps) const {
        return each([&](int i) { return lanes_[i] << steps; });
    }
    Cells down(int steps) const {
        return each([&](int i) { return lanes_[i] >> steps; });
    }
    // Each column takes the next one's cells, and the last takes the first of `next`.
    Cells leftBefore(Cells next) const {
        const Words w = words();
        return of({w[0] >> 16 | w[1] << 48, w[1] >> 16 | w[2] << 48, w[2] >> 16 | w[3] << 48,
                   w[3] >> 16 | next.words()[0] << 48});
    }
    Cells rightAfter(Cells last) const {
        const Words w = words();
        return of({w[0] << 16 | last.words()[3] >> 48, w[1] << 16 | w[0] >> 48,
                   w[2] << 16 | w[1] >> 48, w[3] << 16 | w[2] >> 48});
    }
    Cells left() const { return leftBefore({}); }
    Cells right() const { return rightAfter({}); }
    Cells wholeColumns() const {
        return each([&](int i) { return lanes_[i] != 0 ? 0xFFFF : 0; });
    }

    bool any() const {
        const Words w = words();
        return (w[0] | w[1] | w[2] | w[3]) != 0;
    }
    int count() const {
        int total = 0;
        for (const std::uint64_t word : words())
            total += std::popcount(word);
        return total;
    }
    static void clearEight(float* out) { std::fill_n(out, 8, 0.0F); }
    static void addCounts(const std::array<Cells, 4>& sets, float* out) {
        for (const Cells& set : sets)
            *out++ += static_cast<float>(set.count());
    }
    unsigned columnBits() const {
        unsigned bits = 0;
        for (int i = 0; i < PackedWall::columns; ++i)
            bits |= static_cast<unsigned>(lanes_[i] != 0) << i;
        return bits;
    }
    int firstColumn() const { return std::countr_zero(columnBits()); }

private:
    using Words = std::array<std::uint64_t, 4>;
    static_assert(std::endian::native == std::endian::little);

    template <class Lane>
    static Cells each(Lane lane) {
        Cells cells;
        for (int i = 0; i < PackedWall::columns; ++i)
            cells.lanes_[i] = static_cast<std::uint16_t>(lane(i));
        return cells;
    }
    static Cells of(const Words& words) {
        return load(std::bit_cast<PackedWall::Plane>(words).data());
    }
    Words words() const { return std::bit_cast<Words>(lanes_); }

    PackedWall::Plane lanes_{};
};

struct Floats {
    void add(const float* weights, float factor) {
        for (int i = 0; i < 8; ++i)
            sums[i] += weights[i] * factor;
    }
    void storeRectifiedSum(const Floats& other, float* out) const {
        for (int i = 0; i < 8; ++i)
            out[i] = std::max(0.0F, sums[i] + other.sums[i]);
    }
    static float weigh(const decltype(Network::shares)& layer,
                       const std::array<float, Network::secondWidth>& inputs,
                       const decltype(Features::stakes)& stakes) {
        float total = 0;
        for (int stake = 0; stake < Features::stakeCount; ++stake) {
            float share = layer.biases[stake];
            for (int input = 0; input < Network::secondWidth; ++input)
                share += layer.weights[input][stake] * inputs[input];
            total += share * stakes[stake];
        }
        return total;
    }

    std::array<float, 8> sums{};
};

} // namespace

const Kernels& portableKernels() {
    return kernel::kernelsOf<Cells, Floats>;
}

} // namespace mohreh::wall
