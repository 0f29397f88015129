#include "wall/search/grid.h"

#include <algorithm>

namespace mohreh::wall {

void Grid::Marks::clear() {
    if (++current_ == 0) {
        std::ranges::fill(stamps_, 0);
        current_ = 1;
    }
}

Grid::Grid(const Wall& wall)
    : width_(wall.width()), stride_(wall.height() + 1), brickCount_(wall.brickCount()),
      codes_((width_ + 2) * stride_) {
    auto codeOf = wall.colourCounts();
    int lastCode = 0;
    for (auto& [colour, code] : codeOf)
        code = ++lastCode;
    for (int column = 0; column < width_; ++column) {
        int index = indexOf({0, column});
        for (const Colour colour : wall.stacks()[column])
            codes_[index++] = static_cast<Code>(codeOf[colour]);
        heights_.push_back(static_cast<std::int16_t>(wall.stacks()[column].size()));
    }
}

Wall Grid::toWall() const {
    std::vector<std::vector<Colour>> stacks;
    for (int column = 0; column < width_; ++column) {
        const auto stack = codes().subspan(indexOf({0, column}), heights_[column]);
        stacks.emplace_back(stack.begin(), stack.end());
    }
    return Wall(std::move(stacks));
}

int Grid::height() const {
    return heights_.empty() ? 0 : std::ranges::max(heights_);
}

bool Grid::hasMove(Rules rules) const {
    for (int column = 0; column < width_; ++column) {
        for (int index = indexOf({0, column}); codes_[index] != 0; ++index) {
            if (isPlayable(index, rules))
                return true;
        }
    }
    return false;
}

void Grid::flood(int index, Marks& marks, std::vector<int>& cells) const {
    const Code code = codes_[index];
    cells.assign(1, index);
    marks.set(index);
    for (std::size_t next = 0; next < cells.size();) {
        const int from = cells[next++];
        for (const int to : {from - 1, from + 1, from - stride_, from + stride_}) {
            if (codes_[to] == code && !marks.has(to)) {
                marks.set(to);
                cells.push_back(to);
            }
        }
    }
}

void Grid::remove(std::span<const int> component) {
    for (const int index : component)
        codes_[index] = 0;
    brickCount_ -= static_cast<int>(component.size());
    const auto [first, last] = std::ranges::minmax(component);
    for (int column = cellOf(last).column; column >= cellOf(first).column; --column) {
        const auto base = codes_.begin() + indexOf({0, column});
        const auto top = std::remove(base, base + heights_[column], 0);
        std::fill(top, base + heights_[column], 0);
        heights_[column] = static_cast<std::int16_t>(top - base);
        if (top == base) {
            std::copy(base + stride_, codes_.begin() + indexOf({0, width_ + 1}), base);
            heights_.erase(heights_.begin() + column);
            --width_;
        }
    }
}

} // namespace mohreh::wall
