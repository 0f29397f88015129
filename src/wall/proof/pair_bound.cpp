#include "wall/proof/pair_bound.h"

#include <algorithm>
#include <bit>

namespace mohreh::wall {
namespace {

constexpr int cube(int count) {
    return count * count * count;
}

// The most that `count` bricks score if no move takes more than `largest`.
constexpr auto worths = [] {
    std::array<std::array<int, 65>, 65> table{};
    for (int count = 0; count <= 64; ++count) {
        for (int largest = 1; largest <= 64; ++largest)
            table[count][largest] = count / largest * cube(largest) + cube(count % largest);
    }
    return table;
}();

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
    std::ranges::stable_sort(order_, std::greater(),
                             [](Sizes sizes) { return cube(sizes.first) + cube(sizes.second); });
    findUnlisted();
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
    }
    findUnlisted();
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

void PairBound::findUnlisted() {
    unlisted_.clear();
    for (int a = 0; a <= whole_.first; ++a) {
        for (int b = 0; b <= whole_.second; ++b) {
            int most = a == 0 || b == 0 ? cube(a) + cube(b) : 0;
            for (const auto [first, second] : std::span(order_).subspan(listed_)) {
                if (first <= a && second <= b)
                    most = std::max(most, worths[a][first] + worths[b][second]);
            }
            unlisted_.push_back(most);
        }
    }
}

int PairBound::shortfall(std::uint64_t left) const {
    const int a = std::popcount(left & first_);
    const int b = std::popcount(left & second_);
    const int whole = cube(a) + cube(b);
    int most = unlisted_[a * (whole_.second + 1) + b];
    if (most == whole)
        return 0;
    const auto found = holders_.find(left & cells());
    for (std::uint64_t held = found == holders_.end() ? 0 : found->second; held != 0;
         held &= held - 1) {
        const auto [first, second] = order_[std::countr_zero(held)];
        most = std::max(most, worths[a][first] + worths[b][second]);
    }
    return whole - most;
}

} // namespace mohreh::wall
