#include "othello/search/best_first/best_first.h"

#include <cmath>
#include <numbers>

namespace mohreh::othello {
namespace {

constexpr int most = MoveValues::most;
// A move's search grows by one part in so many at a time, so that few steps start from the top.
constexpr int stepShare = 6;
constexpr int sharedFrom = 128; // the size at which threads tell each other of every step

// A float's bits, read as an integer, are nearly its logarithm. These two are each other's inverse,
// and err by 6% at most.
float roughLog2(float number) {
    return static_cast<float>(std::bit_cast<std::int32_t>(number) - (127 << 23)) * 0x1p-23F;
}
float roughExp2(float power) {
    return std::bit_cast<float>(static_cast<std::int32_t>((power + 127) * 0x1p23F));
}

// In four columns, so that the compiler may use vectors.
template <class Combine>
float folded(const std::array<float, most>& numbers, const Combine& combine) {
    std::array<float, 4> four;
    for (int i = 0; i < 4; ++i)
        four[i] =
            combine(combine(numbers[i], numbers[i + 4]), combine(numbers[i + 8], numbers[i + 12]));
    return combine(combine(four[0], four[2]), combine(four[1], four[3]));
}

} // namespace

BestFirst::BestFirst(Worker& worker, MoveTable& table, const Settings& settings,
                     std::function<bool()> interrupted)
    : worker_(worker), table_(table), settings_(settings), interrupted_(std::move(interrupted)) {
    // Early in the game, the values of a position's moves err more alike.
    for (int empties = 0; empties <= 64; ++empties)
        scales_[empties] = std::numbers::ln2_v<float> * perDisc *
                           std::min(1.1F, 1.45F - 0.016F * static_cast<float>(empties));
}

MoveValues BestFirst::nodeOf(const Position& position, std::optional<Value> estimate) {
    MoveValues node;
    if (!table_.find(position, node)) {
        node.estimate =
            static_cast<std::int16_t>(estimate ? *estimate : worker_.search({position, {}})->value);
        evaluateMoves(position, node);
    }
    return node;
}

void BestFirst::evaluateMoves(const Position& position, MoveValues& node) {
    node.position = position;
    node.moves = position.moves();
    node.size = 1;
    node.age = 0;
    node.over = node.moves == 0 && position.isOver();
    node.values.fill(MoveValues::unused);
    node.sizes.fill(0);
    if (node.moves == 0) {
        node.values[0] = node.estimate;
        return;
    }
    const auto estimates = worker_.estimateMoves(position);
    while (std::popcount(node.moves) > most) {
        Square worst = std::countr_zero(node.moves);
        for (const Square square : each(node.moves))
            worst = estimates[square] < estimates[worst] ? square : worst;
        node.moves ^= only(worst);
    }
    for (int index = 0; const Square square : each(node.moves))
        node.values[index++] = static_cast<std::int16_t>(estimates[square]);
}

BestFirst::Outlook BestFirst::outlookOf(const MoveValues& node) const {
    const float doublings = roughLog2(static_cast<float>(node.size));
    const float left = roughExp2(-0.22F * doublings);
    const float scale = scales_[node.position.emptyCount()];
    const auto spreadOf = [&](Spread spread) {
        return scale * (spread.last + (spread.first - spread.last) * left);
    };
    const float spread = spreadOf(settings_.inValues);
    const float perValue = 1 / spread;
    const float perEffort = 1 / spreadOf(settings_.inEffort);

    std::int16_t best = MoveValues::unused;
    for (const std::int16_t value : node.values)
        best = std::max(best, value);
    const auto hopeless = static_cast<std::int16_t>(best - static_cast<int>(30 * spread));
    std::array<float, most> likelihoods;
    for (int i = 0; i < most; ++i)
        likelihoods[i] =
            roughExp2(static_cast<float>(std::max(node.values[i], hopeless) - best) * perValue);
    std::array<float, most> needs; // below zero, and each with its move's index in the lowest bits
    for (int i = 0; i < most; ++i) {
        const float need = static_cast<float>(node.values[i] - best) * perEffort -
                           roughLog2(static_cast<float>(node.sizes[i] + 1)) - 1;
        needs[i] = std::bit_cast<float>((std::bit_cast<std::int32_t>(need) & -most) | i);
    }
    const float total = folded(likelihoods, std::plus());
    const float need =
        folded(needs, [](float one, float other) { return one > other ? one : other; });
    const float softBest = static_cast<float>(best) + spread * roughLog2(total);
    const float share = settings_.estimateShare * roughExp2(-0.7F * doublings);
    const float value = softBest + (static_cast<float>(node.estimate) - softBest) * share;
    return {std::min<float>(bestValue, value), spread / std::numbers::ln2_v<float>, total,
            std::bit_cast<std::int32_t>(need) & (most - 1)};
}

BestFirst::Outlook BestFirst::grow(MoveValues& node, int size, Value ceiling, int least) {
    if (node.over)
        node.size = size;
    Outlook outlook = outlookOf(node);
    while (node.size < size &&
           (static_cast<Value>(outlook.value) <= ceiling || node.size < least)) {
        if (size - node.size > shortStep && interrupted_ && interrupted_())
            break;
        const int index = outlook.neediest;
        const Position next = node.position.after(node.moveAt(index));
        table_.prefetch(next);
        const auto resize = [&](int below) {
            node.size += below - node.sizes[index];
            node.sizes[index] = below;
        };
        const int before = node.sizes[index];
        const int wanted = before + std::min(1 + before / stepShare, size - node.size);
        const bool shared = node.size >= sharedFrom;
        if (shared) { // so that other threads go elsewhere
            resize(wanted);
            table_.exchange(node, index);
        }
        MoveValues child =
            nodeOf(next, before == 0 ? std::optional(-node.values[index]) : std::nullopt);
        const float value = grow(child, wanted, 3 * perDisc / 2 - node.values[index], before).value;
        node.values[index] = static_cast<std::int16_t>(-value);
        // A position that other moves lead to as well may be larger than was asked.
        resize(std::min(child.size, wanted + largest / most));
        if (shared)
            table_.exchange(node, index);
        else if (node.size >= sharedFrom)
            table_.store(node);
        outlook = outlookOf(node);
    }
    if (node.size < sharedFrom) // a larger one is stored at every step
        table_.store(node);
    return outlook;
}

Choice bestMoveOf(const MoveValues& node) {
    const auto merit = [&](int index) {
        return static_cast<float>(node.values[index]) +
               0.4F * perDisc * roughLog2(static_cast<float>(node.sizes[index] + 1));
    };
    int best = 0;
    for (int index = 1; index < most; ++index)
        best = merit(index) > merit(best) ? index : best;
    return {node.values[best], node.moveAt(best)};
}

} // namespace mohreh::othello
