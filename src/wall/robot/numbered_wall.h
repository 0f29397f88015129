#pragma once

#include "core/zeroed_array.h"
#include "wall/robot/robot.h"
#include "wall/robot/tally.h"

namespace mohreh::wall {

// A large wall that keeps its status up to date. Gravity never reorders the bricks, so removing
// brick k takes k times its colour off the status, and each later brick's colour once.
class NumberedWall {
public:
    explicit NumberedWall(int size);
    void addColumn(std::span<const Colour> stack);

    int brickCount() const { return brickCount_; }
    Sum status() const { return status_; }
    Cell cellOfNumber(int number) const;

    // Hints that a brick near this one will be removed: the first early, the second a little later.
    void prefetchColumn(int number) const;
    void prefetchBlock(int number) const;

    // Removes this brick, or its whole component, and gives the number of bricks.
    int remove(int number, bool withComponent);

private:
    // Bricks fall only within their block, and the blocks' counts say how high each begins.
    static constexpr int blockSize = 32;

    struct Column {
        Tally<std::uint16_t> blocks;
        int height;
        int left; // the nearest standing columns, or -1
        int right;
    };
    struct Place {
        int column;
        int row;
    };

    int slotOf(Place place) const;
    void findComponent(Place start);
    void removeBrick(Place place);

    int blocksPerColumn_;
    std::vector<Column> columns_;
    std::vector<int> wallCounts_;
    std::vector<std::uint64_t> wallSums_;
    Tally<int> tally_;
    core::ZeroedArray<std::uint16_t> blockCounts_; // the nodes of each column's tally
    core::ZeroedArray<std::uint64_t> blockSums_;
    core::ZeroedArray<Colour> colours_;
    std::vector<bool> marked_;
    std::vector<Place> component_;
    int brickCount_ = 0;
    std::uint64_t colourSum_ = 0;
    Sum status_ = 0;
};

} // namespace mohreh::wall
