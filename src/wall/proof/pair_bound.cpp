#include "wall/proof/pair_bound.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

double choices(int from, int taken) {
    double ways = 1;
    for (int i = 0; i < taken; ++i)
        ways = ways * (from - i) / (i + 1);
    return ways;
}

// Visits `set` less each choice of `dropped` of the `open` bits, until `visit` answers false.
template <class Visit>
bool forEachSubset(std::uint64_t set, std::uint64_t open, int dropped, const Visit& visit) {
    if (dropped == 0)
        return visit(set);
    for (; open != 0; open &= open - 1) {
        if (!forEachSubset(set ^ (open & (0 - open)), open & (open - 1), dropped - 1, visit))
            return false;
    }
    return true;
}

} // namespace

PairBound::PairBound(std::uint64_t first, std::uint64_t second)
    : first_(first), second_(second), whole_{std::popcount(first), std::popcount(second)} {
    for (int a = whole_.first; a > 0; --a) {
        for (int b = whole_.second; b > 0; --b)
            order_.push_back({a, b});
    }
    std::ranges::stable_sort(order_, std::greater(), [](Sizes sizes) {
        return moveScore(Rules::Olympiad, sizes.first) + moveScore(Rules::Olympiad, sizes.second);
    });
    unlisted_.fill(whole_.second);
}

void PairBound::extend(std::uint64_t tests, std::size_t sets, Joinable& joinable,
                       const SearchContext& context) {
    for (; listed_ < std::min<std::size_t>(order_.size(), 64); ++listed_) {
        const Sizes sizes = order_[listed_];
        const double needed =
            choices(whole_.first, sizes.first) * choices(whole_.second, sizes.second);
        if (static_cast<double>(tests_) + needed > static_cast<double>(tests) ||
            !list(listed_, sets, joinable, context))
            break;
        withFirst_[sizes.first] |= std::uint64_t{1} << listed_;
        unlisted_[sizes.first] = sizes.second - 1;
    }
}

bool PairBound::list(std::size_t index, std::size_t sets, Joinable& joinable,
                     const SearchContext& context) {
    return forEachSubset(first_, first_, whole_.first - order_[index].first, [&](std::uint64_t a) {
        return forEachSubset(
            second_, second_, whole_.second - order_[index].second, [&](std::uint64_t b) {
                if (joinable(a, b) || joinable(b, a))
                    addHolder(a | b, std::uint64_t{1} << index);
                return holders_.size() < sets && (++tests_ % 1024 != 0 || !context.finished());
            });
    });
}

void PairBound::addHolder(std::uint64_t set, std::uint64_t orderBits) {
    std::uint64_t& held = holders_[set];
    if ((held & orderBits) != 0)
        return;
    held |= orderBits;
    for (std::uint64_t missing = cells() & ~set; missing != 0; missing &= missing - 1)
        addHolder(set | (missing & (0 - missing)), orderBits);
}

} // namespace mohreh::wall
