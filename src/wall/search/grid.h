#pragma once

#include "wall/rules.h"

namespace mohreh::wall {

// A wall of any size in one flat array, column after column, with a border of empty cells.
// A brick holds its colour's code: 1 for the lowest colour number, and so on. 0 is empty.
class Grid {
public:
    using Code = std::uint16_t;

    // The cells that floods have met. Clearing takes no time.
    class Marks {
    public:
        explicit Marks(const Grid& grid) : stamps_(grid.codes().size()) {}
        bool has(int index) const { return stamps_[index] == current_; }
        void set(int index) { stamps_[index] = current_; }
        void clear();

    private:
        std::vector<std::uint16_t> stamps_;
        std::uint16_t current_ = 1;
    };

    explicit Grid(const Wall& wall);
    Wall toWall() const;

    int width() const { return width_; }
    int height() const;
    int heightOf(int column) const { return heights_[column]; }
    int brickCount() const { return brickCount_; }
    int stride() const { return stride_; }
    std::span<const Code> codes() const { return codes_; }
    int indexOf(Cell cell) const { return (cell.column + 1) * stride_ + cell.row; }
    Cell cellOf(int index) const { return {index % stride_, index / stride_ - 1}; }

    bool isPlayable(int index, Rules rules) const {
        const Code code = codes_[index];
        return code != 0 && (smallestMove(rules) == 1 || codes_[index - 1] == code ||
                             codes_[index + 1] == code || codes_[index - stride_] == code ||
                             codes_[index + stride_] == code);
    }
    bool hasMove(Rules rules) const;

    // Lists the component at `index` in `cells`, and marks it.
    void flood(int index, Marks& marks, std::vector<int>& cells) const;
    void remove(std::span<const int> component);

private:
    int width_;
    int stride_;
    int brickCount_;
    std::vector<Code> codes_;
    std::vector<std::int16_t> heights_;
};

} // namespace mohreh::wall
