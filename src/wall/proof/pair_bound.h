#pragma once

#include "wall/proof/joinable.h"
#include "wall/search/search_context.h"

#include <absl/container/flat_hash_map.h>

#include <bit>

namespace mohreh::wall {

// Two colours can seldom both stay whole. Whichever has its largest move first must join while the
// bricks of the other's largest move stand in the way. This lists the pairs of sets of the first
// wall's bricks for which that can be done, the largest first, and bounds any later wall by the
// listed pairs that it still holds. For olympiad rules, up to 8 by 8.
class PairBound {
public:
    // The cells of the two colours on the first wall.
    PairBound(std::uint64_t first, std::uint64_t second);

    std::uint64_t cells() const { return first_ | second_; }

    // Lists smaller sets too, as far as it can with this many tests in all, and sets in memory.
    void extend(std::uint64_t tests, std::size_t sets, Joinable& joinable,
                const SearchContext& context);

    // One bit for each listed pair of sizes that these bricks still hold.
    std::uint64_t heldBy(std::uint64_t left) const {
        const auto found = holders_.find(left & cells());
        return found == holders_.end() ? 0 : found->second;
    }

    // The second colour's largest move is at most this, if the first's takes `first` bricks.
    int largestBeside(std::uint64_t held, int first) const {
        held &= withFirst_[first];
        return held != 0 ? order_[std::countr_zero(held)].second : unlisted_[first];
    }

private:
    struct Sizes {
        int first;
        int second;
    };
    // The sets of two sizes that hold a listed pair, and which of `order_` those pairs are.
    using Holders = absl::flat_hash_map<std::uint64_t, std::uint64_t>;

    bool list(std::size_t index, std::size_t sets, Joinable& joinable,
              const SearchContext& context);
    void addHolder(std::uint64_t set, std::uint64_t orderBits);

    std::uint64_t first_;
    std::uint64_t second_;
    Sizes whole_;
    std::vector<Sizes> order_;
    std::size_t listed_ = 0;
    std::uint64_t tests_ = 0;
    Holders holders_;
    // By the first size: its bits of `order_`, and the largest second size that is not listed yet.
    std::array<std::uint64_t, 65> withFirst_{};
    std::array<int, 65> unlisted_{};
};

} // namespace mohreh::wall
