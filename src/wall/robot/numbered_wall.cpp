#include "wall/robot/numbered_wall.h"

#include "core/cpu.h"

#include <algorithm>
#include <numeric>

namespace mohreh::wall {

NumberedWall::NumberedWall(int size)
    : blocksPerColumn_((size + blockSize - 1) / blockSize), wallCounts_(Tally<int>::nodesFor(size)),
      wallSums_(wallCounts_.size()), tally_(wallCounts_, wallSums_.data()),
      blockCounts_(size * Tally<int>::nodesFor(blocksPerColumn_)), blockSums_(blockCounts_.size()),
      colours_(static_cast<std::size_t>(size) * blocksPerColumn_ * blockSize),
      marked_(colours_.size()) {}

void NumberedWall::addColumn(std::span<const Colour> stack) {
    const auto index = static_cast<int>(columns_.size());
    const auto height = static_cast<int>(stack.size());
    if (index > 0)
        columns_.back().right = index;
    const std::size_t count = Tally<int>::nodesFor(blocksPerColumn_);
    const Tally blocks(std::span(&blockCounts_[index * count], count), &blockSums_[index * count]);
    Column& column = columns_.emplace_back(Column{blocks, height, index - 1, -1});
    std::int64_t sum = 0;
    for (int block = 0; block * blockSize < height; ++block) {
        const auto part =
            stack.subspan(block * blockSize).first(std::min(blockSize, height - block * blockSize));
        const auto partSum = std::accumulate(part.begin(), part.end(), std::int64_t{0});
        column.blocks.add(block, static_cast<int>(part.size()), partSum);
        sum += partSum;
    }
    for (const Colour colour : stack)
        status_ += static_cast<std::uint64_t>(brickCount_++) * colour;
    tally_.add(index, height, sum);
    colourSum_ += sum;
    std::ranges::copy(stack, &colours_[index * blocksPerColumn_ * blockSize]);
}

Cell NumberedWall::cellOfNumber(int number) const {
    const int column = tally_.find(number);
    const auto standing = std::count_if(columns_.begin(), columns_.begin() + column,
                                        [](const Column& earlier) { return earlier.height > 0; });
    return {number, static_cast<int>(standing)};
}

int NumberedWall::slotOf(Place place) const {
    const int block = columns_[place.column].blocks.find(place.row);
    return (place.column * blocksPerColumn_ + block) * blockSize + place.row;
}

void NumberedWall::prefetchColumn(int number) const {
    columns_[tally_.find(number)].blocks.prefetchCounts();
}

void NumberedWall::prefetchBlock(int number) const {
    const int column = tally_.find(number);
    const int block = columns_[column].blocks.find(number);
    columns_[column].blocks.prefetchColours(block);
    const Colour* bricks = &colours_[(column * blocksPerColumn_ + block) * blockSize];
    core::prefetch(bricks);
    core::prefetch(bricks + blockSize - 1);
}

int NumberedWall::remove(int number, bool withComponent) {
    const int column = tally_.find(number);
    if (!withComponent) {
        removeBrick({column, number});
        return 1;
    }
    findComponent({column, number});
    for (const Place place : component_)
        marked_[slotOf(place)] = false;
    // From the top down, so that the bricks still to go keep their rows.
    std::ranges::sort(component_, std::greater(),
                      [](Place place) { return place.column * maxRobotSize + place.row; });
    for (const Place place : component_)
        removeBrick(place);
    return static_cast<int>(component_.size());
}

void NumberedWall::findComponent(Place start) {
    const Colour colour = colours_[slotOf(start)];
    component_.clear();
    const auto visit = [&](Place place) {
        if (place.column < 0 || place.row < 0 || place.row >= columns_[place.column].height)
            return;
        const int slot = slotOf(place);
        if (colours_[slot] == colour && !marked_[slot]) {
            marked_[slot] = true;
            component_.push_back(place);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < component_.size();) {
        const auto [column, row] = component_[next++];
        visit({column, row + 1});
        visit({column, row - 1});
        visit({columns_[column].left, row});
        visit({columns_[column].right, row});
    }
}

void NumberedWall::removeBrick(Place place) {
    Column& column = columns_[place.column];
    const int slot = slotOf(place);
    const int block = slot / blockSize % blocksPerColumn_;
    Colour* brick = &colours_[slot];
    Colour* blockStart = brick - slot % blockSize;
    const Colour colour = *brick;
    const std::uint64_t number = tally_.bricksBefore(place.column) + place.row;
    const std::uint64_t upToHere =
        std::accumulate(blockStart, brick + 1,
                        tally_.coloursBefore(place.column) + column.blocks.coloursBefore(block));
    status_ -= number * colour + colourSum_ - upToHere;

    std::copy(brick + 1, blockStart + blockSize, brick);

    column.blocks.add(block, -1, -std::int64_t{colour});
    tally_.add(place.column, -1, -std::int64_t{colour});
    colourSum_ -= colour;
    --brickCount_;
    if (--column.height > 0)
        return;
    if (column.left >= 0)
        columns_[column.left].right = column.right;
    if (column.right >= 0)
        columns_[column.right].left = column.left;
}

} // namespace mohreh::wall
