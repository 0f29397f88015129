#include "engines/wall/wall_snapshot.h"

#include <algorithm>

namespace mohreh::engines {

WallSnapshot::WallSnapshot(wall::Wall shown, wall::Rules ruleSet)
    : wall(std::move(shown)), rules(ruleSet), componentOf(wall.brickCount()),
      over(wall::isOver(wall, rules)), endScore(over ? wall::endScore(wall, rules) : 0) {
    int number = 0;
    for (const auto& stack : wall.stacks()) {
        firstNumbers.push_back(number);
        number += static_cast<int>(stack.size());
    }
    for (const auto& cells : wall.components()) {
        for (const wall::Cell cell : cells)
            componentOf[numberOf(cell)] = static_cast<int>(components.size());
        Component& component = components.emplace_back();
        component.bricks = static_cast<int>(cells.size());
        if (component.bricks >= wall::smallestMove(rules))
            component.points = wall::moveScore(rules, component.bricks);
    }
}

void WallSnapshot::traceMove(const wall::Wall& before, wall::Cell cell) {
    auto removed = before.component(cell);
    std::ranges::sort(removed);
    // The bricks that stay keep their order, so the k-th of them is brick k.
    for (int column = 0; column < before.width(); ++column) {
        for (wall::Cell from{0, column}; before.hasBrick(from); ++from.row) {
            if (std::ranges::binary_search(removed, from))
                gone.push_back({from, before.at(from)});
            else
                origins.push_back(from);
        }
    }
}

} // namespace mohreh::engines
