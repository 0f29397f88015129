#include "wall/search/playout.h"

#include "wall/beam/beam.h"

#include <algorithm>
#include <numeric>

namespace mohreh::wall {

Playout::Playout(const Wall& wall, Rules rules)
    : rules_(rules), grid_(wall), counts_(1), marks_(grid_), scratch_(grid_.codes().size()) {
    for (const auto& [colour, count] : wall.colourCounts())
        counts_.push_back(count);
    colours_ = static_cast<int>(counts_.size()) - 1;
}

bool Playout::fitsBeam() const {
    return suitsBeam(grid_.width(), grid_.height(), colours_, rules_);
}

Score Playout::endScore() const {
    Score score = grid_.brickCount() == 0 ? clearingBonus(rules_) : 0;
    for (const int count : counts_)
        score -= leftoverPenalty(rules_, count);
    return score;
}

void Playout::play(Cell cell) {
    const int index = grid_.indexOf(cell);
    marks_.clear();
    grid_.flood(index, marks_, cells_);
    int& count = counts_[grid_.codes()[index]];
    count -= static_cast<int>(cells_.size());
    colours_ -= count == 0 ? 1 : 0;
    grid_.remove(cells_);
    line_.moves.push_back(cell);
    line_.score += moveScore(rules_, std::ssize(cells_));
}

void Playout::weighColours(std::mt19937_64& random) {
    std::vector<int> codes(counts_.size() - 1);
    std::iota(codes.begin(), codes.end(), 1);
    std::ranges::stable_sort(codes, std::greater(), [&](int code) { return counts_[code]; });
    if (codes.size() > 1 && random() % 4 == 0) {
        const auto rank = random() % std::min<std::size_t>(codes.size() - 1, 3);
        std::swap(codes[rank], codes[rank + 1]);
    }
    weights_.assign(counts_.size(), 0);
    const float decay = 0.15F + static_cast<float>(random() % 80) / 100;
    float weight = 1;
    for (const int code : codes) {
        weights_[code] = weight;
        weight = std::max(weight * decay, 0.01F);
    }
}

int Playout::randomMove(std::mt19937_64& random) const {
    // From a random brick, the next playable one in the order of their numbers.
    const std::uint64_t bits = random();
    int column = static_cast<int>((bits & 0xFFFFFFFF) * grid_.width() >> 32);
    int row = static_cast<int>((bits >> 32) * grid_.heightOf(column) >> 32);
    for (int columns = 0; columns <= grid_.width(); ++columns, row = 0) {
        for (int index = grid_.indexOf({row, column}); grid_.codes()[index] != 0; ++index) {
            if (grid_.isPlayable(index, rules_))
                return index;
        }
        column = column + 1 == grid_.width() ? 0 : column + 1;
    }
    return 0;
}

float Playout::contact(const Grid::Code* left, const Grid::Code* right, int from, int to) const {
    float total = 0;
    for (int row = from; row < to; ++row)
        total += weights_[left[row] == right[row] ? left[row] : 0];
    return total;
}

float Playout::gainOf(int index) {
    marks_.clear();
    grid_.flood(index, marks_, cells_);
    const Grid::Code code = grid_.codes()[index];
    const auto size = static_cast<int>(cells_.size());
    const auto [first, last] = std::ranges::minmax(cells_);
    const int firstColumn = grid_.cellOf(first).column;
    const int lastColumn = grid_.cellOf(last).column;
    const int stride = grid_.stride();

    float gain = 0;
    const Grid::Code* left = &grid_.codes()[grid_.indexOf({0, firstColumn - 1})];
    for (int column = firstColumn; column <= lastColumn + 1; ++column) {
        const int base = grid_.indexOf({0, column});
        const Grid::Code* before = &grid_.codes()[base];
        const Grid::Code* after = before;
        const int height = column < grid_.width() ? grid_.heightOf(column) : 0;
        int kept = height;
        if (column <= lastColumn) {
            after = &scratch_[base];
            kept = 0;
            for (int row = 0; row < height; ++row) {
                scratch_[base + kept] = before[row];
                kept += marks_.has(base + row) ? 0 : 1;
            }
            std::fill_n(&scratch_[base + kept], stride - kept, 0);
            gain += 1.5F *
                    (contact(after, after + 1, 0, kept) - contact(before, before + 1, 0, height));
        }
        gain += contact(left, after, 0, kept) - contact(before - stride, before, 0, height);
        left = kept > 0 ? after : left;
    }
    // Contacts inside a component are won, not lost, when it is the last of its colour.
    const bool whole = size == counts_[code];
    return gain +
           weights_[code] * static_cast<float>(size) * (whole ? 3.0F : -12.0F * weights_[code]);
}

bool Playout::playBestOf(int tries, std::mt19937_64& random) {
    int best = 0;
    float bestGain = std::numeric_limits<float>::lowest();
    // Moves of the heaviest colours come last, so a poor best is a reason to look further.
    for (int tried = 0; tried < (bestGain < -6 ? 4 * tries + 16 : tries); ++tried) {
        const int index = grid_.brickCount() > 0 ? randomMove(random) : 0;
        if (index == 0)
            return false;
        if (tried > 0 && marks_.has(index))
            continue;
        if (const float gain = gainOf(index); gain > bestGain) {
            bestGain = gain;
            best = index;
        }
    }
    play(grid_.cellOf(best));
    return true;
}

} // namespace mohreh::wall
