#include "wall/proof/supports.h"

#include <numeric>
#include <ranges>

namespace mohreh::wall {
namespace {

// Where the `taken` bricks of a column lie, when only those of `standing` are left.
Column rowsOf(unsigned taken, unsigned standing) {
    unsigned rows = 0;
    for (; taken != 0; taken &= taken - 1)
        rows |= 1U << std::popcount(standing & (lowestOf(taken) - 1));
    return static_cast<Column>(rows);
}

} // namespace

Supports::Supports(const RankedColours& colours, ComponentScan& scan, CellSet move, CellSet surely,
                   CellSet possibly) {
    std::vector<ComponentScan::State> states{ComponentScan::notBegun}; // of each node
    for (int column = 0, layer = 0; column < colours.width; ++column) {
        const int nextLayer = static_cast<int>(states.size());
        const Column sure = colours.inColumn(surely, column);
        const Column free = colours.inColumn(possibly & ~surely, column);
        for (int from = layer; from < nextLayer; ++from) {
            const auto firstStep = std::ssize(steps_);
            unsigned needs = 0;
            do { // a set comes after its subsets
                ComponentScan::State next = states[from];
                if ((sure | needs) != 0)
                    next = scan.after(next, rowsOf(colours.inColumn(move, column), sure | needs));
                if (column == colours.width - 1)
                    next = scan.isOneComponent(next) ? ComponentScan::ended : ComponentScan::broken;
                const auto found = std::find(states.begin() + nextLayer, states.end(), next);
                const Step step{colours.atColumn(needs, column), from,
                                static_cast<int>(found - states.begin())};
                const auto needsLess = [&step](const Step& other) {
                    return other.to == step.to && (other.needs & ~step.needs) == 0;
                };
                if (next != ComponentScan::broken &&
                    std::none_of(steps_.begin() + firstStep, steps_.end(), needsLess)) {
                    if (found == states.end())
                        states.push_back(next);
                    steps_.push_back(step);
                }
                needs = (needs - free) & free;
            } while (needs != 0);
        }
        layer = nextLayer;
    }
    nodes_ = static_cast<int>(states.size());
    keepWholeWays();
    if (nodes_ > mostNodes) // then nothing is ruled out
        *this = Supports();
}

void Supports::keepWholeWays() {
    std::vector<int> numbers(nodes_);
    numbers.back() = 1;
    for (const Step& step : std::views::reverse(steps_))
        numbers[step.from] |= numbers[step.to];
    std::erase_if(steps_, [&](const Step& step) { return numbers[step.to] == 0; });
    steps_.shrink_to_fit();
    nodes_ = std::reduce(numbers.begin(), numbers.end());
    std::exclusive_scan(numbers.begin(), numbers.end(), numbers.begin(), 0);
    for (Step& step : steps_) {
        step = {step.needs, numbers[step.from], numbers[step.to]};
        bricks_ |= step.needs;
    }
}

} // namespace mohreh::wall
