#include "trainer/othello/spreads.h"

#include "trainer/othello/self_play.h"

#include <cmath>
#include <map>
#include <tuple>

namespace mohreh::trainer {
namespace {

using namespace othello;

constexpr int deepest = 8;
constexpr int longestEnding = 20;

struct Gap {
    int empties;
    int shallow;
    int deep;
    auto operator<=>(const Gap&) const = default;
};

// The root mean square difference between two depths. Its logarithm is fitted by least squares, on
// terms that stay tame beyond the depths that were measured.
class SpreadModel {
public:
    explicit SpreadModel(bool toTheEnd) : toTheEnd_(toTheEnd) {}

    void add(Gap gap, Value difference) {
        cells_[gap].first += static_cast<double>(difference) * difference;
        ++cells_[gap].second;
    }

    void fit() {
        std::array<Terms, count> products{};
        for (const auto& [gap, cell] : cells_) {
            const Terms terms = termsOf(gap);
            for (int i = 0; i < count; ++i) {
                for (int j = 0; j < count; ++j)
                    products[i][j] += cell.second * terms[i] * terms[j] + (i == j ? 1e-6 : 0);
                weights_[i] += cell.second * terms[i] * std::log(cell.first / cell.second + 1) / 2;
            }
        }
        for (int pivot = 0; pivot < count; ++pivot) {
            for (int row = 0; row < count; ++row) {
                const double factor =
                    row == pivot ? 0 : products[row][pivot] / products[pivot][pivot];
                for (int j = 0; j < count; ++j)
                    products[row][j] -= factor * products[pivot][j];
                weights_[row] -= factor * weights_[pivot];
            }
        }
        for (int i = 0; i < count; ++i)
            weights_[i] /= products[i][i];
    }

    std::int16_t at(Gap gap) const {
        const Terms terms = termsOf(gap);
        double sum = 0;
        for (int i = 0; i < count; ++i)
            sum += terms[i] * weights_[i];
        return static_cast<std::int16_t>(
            std::clamp<double>(std::exp(sum), perDisc / 2.0, 16 * perDisc));
    }

private:
    static constexpr int count = 6;
    using Terms = std::array<double, count>;

    Terms termsOf(Gap gap) const {
        const double shallow = std::log(1 + gap.shallow);
        const double stage = gap.empties / 30.0;
        if (toTheEnd_)
            return {1, 1 / stage, shallow, gap.shallow / stage / 30, 0, 0};
        return {1,
                stage,
                stage * stage,
                shallow,
                std::log(std::min(gap.deep - gap.shallow, 12)),
                stage * shallow};
    }

    bool toTheEnd_;
    std::map<Gap, std::pair<double, int>> cells_;
    Terms weights_{};
};

} // namespace

void fitSpreads(Network& network, int games) {
    SpreadModel midgame(false);
    SpreadModel endgame(true);
    for (int game = 0; game < games; ++game) {
        SelfPlay player(network);
        for (const Lesson& lesson : player.play(~std::uint64_t{0} - game, {3, 8})) {
            const int empties = lesson.position.emptyCount();
            if (empties < 9 || (empties + game) % (empties <= longestEnding ? 3 : 6) != 0)
                continue;
            player.forget();
            std::vector<Value> values;
            for (int depth = 0; depth <= deepest; ++depth) {
                values.push_back(player.search(lesson.position, depth));
                for (int shallow = 0; depth > 0 && shallow <= depth / 2; ++shallow)
                    midgame.add({empties, shallow, depth}, values[depth] - values[shallow]);
            }
            if (empties > longestEnding)
                continue;
            const Value exact = player.solve(lesson.position, values.back());
            for (int shallow = 0; shallow <= empties * 2 / 5; ++shallow)
                endgame.add({empties, shallow, empties}, exact - values[shallow]);
        }
    }
    midgame.fit();
    endgame.fit();
    for (int empties = 1; empties < 64; ++empties) {
        for (int depth = 1; depth <= empties; ++depth) {
            const SpreadModel& model = depth == empties ? endgame : midgame;
            network.spreads[empties][depth] = {
                model.at({empties, 0, depth}),
                model.at({empties, probeDepth(depth, empties), depth})};
        }
    }
}

} // namespace mohreh::trainer
