#include "wall/proof/colour_pairs.h"

#include <algorithm>
#include <bit>

namespace mohreh::wall {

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
    // In this order, pair i and pair 5 - i share no colour.
    for (const auto& [a, b] : {std::pair(0, 1), {0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 3}}) {
        if (b < std::ssize(sets))
            pairs_.emplace_back(sets[a], sets[b]);
    }
}

void ColourPairs::extend(std::uint64_t tests, std::size_t memoryBytes,
                         const SearchContext& context) {
    constexpr std::size_t bytesPerSet = 60; // while its hash map grows
    const std::size_t sets = std::min<std::size_t>(memoryBytes / 6 / bytesPerSet, 1 << 20);
    for (PairBound& pair : pairs_) // the two commonest colours decide the most
        pair.extend(&pair == pairs_.data() ? tests / 2 : tests / 10, sets, joinable_, context);
}

bool ColourPairs::update(Shortfalls& shortfalls, std::uint64_t left, std::uint64_t gone,
                         Score slack) const {
    for (std::size_t i = 0; i < pairs_.size(); ++i) {
        if ((pairs_[i].cells() & gone) != 0)
            shortfalls[i] = pairs_[i].shortfall(left);
        if (shortfalls[i] + (i < 3 ? 0 : shortfalls[5 - i]) > slack)
            return false;
    }
    return true;
}

} // namespace mohreh::wall
