#include "wall/beam/pool.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace mohreh::wall {
namespace {

// Equal ranges of value, from the best.
class Bands {
public:
    explicit Bands(const std::vector<Candidate>& candidates)
        : count_(std::min(most, 2 * candidates.size())), best_(candidates[0].value) {
        float worst = best_;
        for (const Candidate& candidate : candidates) {
            best_ = std::max(best_, candidate.value);
            worst = std::min(worst, candidate.value);
        }
        scale_ = static_cast<float>(count_ - 1) / (best_ - worst + 1);
        std::fill_n(starts_.begin(), count_ + 1, 0);
        for (const Candidate& candidate : candidates)
            ++starts_[of(candidate) + 1];
        std::partial_sum(starts_.begin(), starts_.begin() + count_ + 1, starts_.begin());
    }

    int of(const Candidate& candidate) const {
        return static_cast<int>((best_ - candidate.value) * scale_);
    }
    // The band of the candidate that would have this place, if they were sorted.
    int ofPlace(std::size_t place) const {
        return std::upper_bound(starts_.begin(), starts_.begin() + count_ + 1, place) -
               starts_.begin() - 1;
    }
    std::size_t takePlace(const Candidate& candidate) { return starts_[of(candidate)]++; }

private:
    static constexpr std::size_t most = 1024;

    std::size_t count_;
    float best_;
    float scale_;
    std::array<std::uint32_t, most + 1> starts_;
};

} // namespace

void Pool::keepBest(std::size_t count) {
    if (candidates.size() <= count)
        return;
    const Bands bands(candidates);
    const int cutBand = bands.ofPlace(count);
    std::vector<Candidate> close;
    std::size_t kept = 0;
    for (const Candidate candidate : candidates) {
        const int band = bands.of(candidate);
        if (band == cutBand)
            close.push_back(candidate);
        candidates[kept] = candidate;
        kept += band < cutBand ? 1 : 0;
    }
    const auto cut = close.begin() + static_cast<std::ptrdiff_t>(count - kept);
    std::ranges::nth_element(close, cut, std::greater(), &Candidate::value);
    threshold = cut->value;
    candidates.resize(kept);
    candidates.insert(candidates.end(), close.begin(), cut);
}

void Pool::sortRoughly() {
    Bands bands(candidates);
    std::vector<Candidate> sorted(candidates.size());
    for (const Candidate& candidate : candidates)
        sorted[bands.takePlace(candidate)] = candidate;
    candidates = std::move(sorted);
}

} // namespace mohreh::wall
