#pragma once

#include "wall/proof/ranked_colours.h"

#include <absl/container/flat_hash_map.h>

namespace mohreh::wall {

// Tells whether a set of cells is one component, by reading it a column at a time from the left.
// Sets that agree in their state can go on in the same ways. Each step is worked out when it is
// first needed.
class ComponentScan {
public:
    using State = std::uint16_t;
    static constexpr State notBegun = 0;
    static constexpr State ended = 1;
    static constexpr State broken = 2;

    explicit ComponentScan(int rows);

    State after(State state, Column column) {
        const State next = next_[std::size_t{state} << rows_ | column];
        return next != unknown ? next : learn(state, column);
    }
    bool isOneComponent(State state) { return after(state, 0) == ended; }
    std::size_t bytes() const { return next_.capacity() * sizeof(State); }

private:
    // For each component so far, its cells in the last column. Sorted, with the unused ones first.
    using Parts = std::array<Column, mostPlanRows / 2>;
    static constexpr State unknown = 0xFFFF;

    State learn(State state, Column column);
    State stateOf(const Parts& parts);
    static Parts extended(const Parts& parts, unsigned column);

    int rows_;
    std::vector<State> next_;
    std::vector<Parts> partsOf_;
    absl::flat_hash_map<Parts, State> states_;
};

} // namespace mohreh::wall
