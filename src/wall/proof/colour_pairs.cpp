#include "wall/proof/colour_pairs.h"

#include <algorithm>
#include <bit>

namespace mohreh::wall {
namespace {

// By how much `count` bricks fall short of their cube, at least, if no move takes over `largest`.
constexpr auto shortfalls = [] {
    const auto cube = [](int bricks) { return bricks * bricks * bricks; };
    std::array<std::array<int, 65>, 65> table{};
    for (int count = 0; count <= 64; ++count) {
        for (int largest = 1; largest <= count; ++largest)
            table[count][largest] =
                cube(count) - count / largest * cube(largest) - cube(count % largest);
    }
    return table;
}();

constexpr int pairOf(int first, int second) {
    return second * (second - 1) / 2 + first;
}

} // namespace

ColourPairs::ColourPairs(const Wall& wall, Rules rules) {
    if (rules != Rules::Olympiad || wall.width() > 8 || wall.height() > 8)
        return;
    std::map<Colour, std::uint64_t> cells;
    for (int bit = 0; bit < 64; ++bit) {
        if (const Cell cell{bit % 8, bit / 8}; wall.hasBrick(cell))
            cells[wall.at(cell)] |= std::uint64_t{1} << bit;
    }
    std::vector<std::uint64_t> sets;
    sets.reserve(cells.size());
    for (const auto& [colour, set] : cells)
        sets.push_back(set);
    std::ranges::stable_sort(sets, std::greater(),
                             [](std::uint64_t set) { return std::popcount(set); });
    sets.resize(std::min(sets.size(), colours_.size()));
    std::ranges::copy(sets, colours_.begin());
    for (std::size_t second = 1; second < sets.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
            pairs_.emplace_back(sets[first], sets[second]);
    }
}

void ColourPairs::extend(std::uint64_t tests, std::size_t memoryBytes,
                         const SearchContext& context) {
    constexpr std::size_t bytesPerSet = 60; // while its hash map grows
    const std::size_t sets = std::min<std::size_t>(memoryBytes / 6 / bytesPerSet, 1 << 20);
    for (PairBound& pair : pairs_) // the two commonest colours decide the most
        pair.extend(&pair == pairs_.data() ? tests / 2 : tests / 6, sets, joinable_, context);
}

bool ColourPairs::update(Holdings& holdings, std::uint64_t left, std::uint64_t gone,
                         Score slack) const {
    for (std::size_t i = 0; i < pairs_.size(); ++i) {
        if ((pairs_[i].cells() & gone) != 0)
            holdings[i] = pairs_[i].heldBy(left);
    }
    Sizes counts{};
    for (std::size_t i = 0; i < counts.size(); ++i)
        counts[i] = std::popcount(colours_[i] & left);
    return sizesFit<0>(holdings, counts, counts, slack);
}

// Tries each size for this colour's largest move, and narrows the later colours' sizes by it.
template <int Rank>
bool ColourPairs::sizesFit(const Holdings& holdings, const Sizes& counts, const Sizes& limits,
                           Score slack) const {
    if constexpr (Rank == 4) {
        return true;
    } else {
        if (counts[Rank] == 0)
            return sizesFit<Rank + 1>(holdings, counts, limits, slack);
        const auto& costs = shortfalls[counts[Rank]];
        for (int size = limits[Rank]; size > 0 && costs[size] <= slack; --size) {
            Sizes narrowed = limits;
            for (int later = Rank + 1; later < 4; ++later) {
                if (const int pair = pairOf(Rank, later); counts[later] > 0)
                    narrowed[later] =
                        std::min(limits[later], pairs_[pair].largestBeside(holdings[pair], size));
            }
            if (sizesFit<Rank + 1>(holdings, counts, narrowed, slack - costs[size]))
                return true;
        }
        return false;
    }
}

} // namespace mohreh::wall
