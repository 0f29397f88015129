#include "wall/wall.h"

#include <algorithm>

namespace mohreh::wall {

Wall::Wall(std::vector<std::vector<Colour>> stacks) : stacks_(std::move(stacks)) {
    std::erase(stacks_, std::vector<Colour>());
    for (const auto& stack : stacks_)
        brickCount_ += static_cast<int>(stack.size());
}

int Wall::height() const {
    std::size_t tallest = 0;
    for (const auto& stack : stacks_)
        tallest = std::max(tallest, stack.size());
    return static_cast<int>(tallest);
}

bool Wall::hasBrick(Cell cell) const {
    return cell.column >= 0 && cell.column < width() && cell.row >= 0 &&
           cell.row < std::ssize(stacks_[cell.column]);
}

std::map<Colour, int> Wall::colourCounts() const {
    std::map<Colour, int> counts;
    for (const auto& stack : stacks_) {
        for (const Colour colour : stack)
            ++counts[colour];
    }
    return counts;
}

Cell Wall::cellOfNumber(int number) const {
    Cell cell{number, 0};
    while (cell.row >= std::ssize(stacks_[cell.column]))
        cell.row -= static_cast<int>(stacks_[cell.column++].size());
    return cell;
}

std::vector<Cell> Wall::component(Cell cell) const {
    std::vector<bool> seen(width() * height());
    return flood(cell, seen);
}

std::vector<std::vector<Cell>> Wall::components() const {
    std::vector<bool> seen(width() * height());
    std::vector<std::vector<Cell>> found;
    for (int column = 0; column < width(); ++column) {
        for (int row = 0; row < std::ssize(stacks_[column]); ++row) {
            if (!seen[row * width() + column])
                found.push_back(flood({row, column}, seen));
        }
    }
    return found;
}

std::vector<Cell> Wall::flood(Cell start, std::vector<bool>& seen) const {
    std::vector<Cell> cells;
    const auto visit = [&](Cell cell) {
        const int index = cell.row * width() + cell.column;
        if (hasBrick(cell) && !seen[index] && at(cell) == at(start)) {
            seen[index] = true;
            cells.push_back(cell);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < cells.size();) {
        const auto [row, column] = cells[next++];
        visit({row + 1, column});
        visit({row - 1, column});
        visit({row, column + 1});
        visit({row, column - 1});
    }
    return cells;
}

void Wall::remove(std::span<const Cell> cells) {
    // From the top down, so that the cells still to go keep their rows.
    std::vector<Cell> ordered(cells.begin(), cells.end());
    std::ranges::sort(ordered, std::greater());
    for (const auto [row, column] : ordered)
        stacks_[column].erase(stacks_[column].begin() + row);
    brickCount_ -= static_cast<int>(cells.size());
    std::erase(stacks_, std::vector<Colour>());
}

} // namespace mohreh::wall
