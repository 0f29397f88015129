#include "wall/proof/component_scan.h"

#include <algorithm>
#include <utility>

namespace mohreh::wall {
namespace {

unsigned runsWith(unsigned column, unsigned seeds) {
    for (unsigned runs = column & seeds;;) {
        const unsigned grown = (runs | runs << 1 | runs >> 1) & column;
        if (grown == runs)
            return runs;
        runs = grown;
    }
}

} // namespace

ComponentScan::ComponentScan(int rows)
    : rows_(rows), next_(std::size_t{broken + 1} << rows, unknown), partsOf_(broken + 1),
      states_{{Parts{}, broken}} {}

ComponentScan::State ComponentScan::learn(State state, Column column) {
    const Parts parts = partsOf_[state];
    State next = broken;
    if (column != 0 && state != ended && state != broken)
        next = stateOf(extended(parts, column));
    else if (column == 0 && state != broken && parts.end()[-2] == 0)
        next = state == notBegun ? notBegun : ended;
    next_[std::size_t{state} << rows_ | column] = next;
    return next;
}

ComponentScan::State ComponentScan::stateOf(const Parts& parts) {
    const auto [entry, isNew] = states_.try_emplace(parts, static_cast<State>(partsOf_.size()));
    if (isNew) {
        partsOf_.push_back(parts);
        next_.resize(partsOf_.size() << rows_, unknown);
    }
    return entry->second;
}

// No parts at all, if the column leaves a component behind.
ComponentScan::Parts ComponentScan::extended(const Parts& parts, unsigned column) {
    Parts next{};
    const auto add = [&](unsigned part) {
        for (Column& other : next)
            part |= (other & part) != 0 ? std::exchange(other, 0) : 0;
        *std::ranges::min_element(next) = static_cast<Column>(part);
    };
    for (const unsigned part : parts) {
        if (part != 0 && (part & column) == 0)
            return {};
        if (part != 0)
            add(runsWith(column, part));
    }
    for (unsigned starts = column & ~(column << 1); starts != 0; starts &= starts - 1)
        add(runsWith(column, starts & (0 - starts)));
    std::ranges::sort(next);
    return next;
}

} // namespace mohreh::wall
