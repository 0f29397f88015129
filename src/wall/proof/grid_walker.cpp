#include "wall/proof/tree_walker.h"
#include "wall/search/grid.h"

#include <bit>

namespace mohreh::wall {
namespace {

class GridPosition {
public:
    static constexpr bool looksAhead = false;

    explicit GridPosition(const Wall& wall)
        : grid_(wall), codeBits_(static_cast<int>(std::bit_width(wall.colourCounts().size()))) {}

    std::vector<std::uint64_t> key() const {
        const auto codes = grid_.codes();
        const std::size_t perWord = 64 / std::max(1, codeBits_);
        std::vector<std::uint64_t> words((codes.size() + perWord - 1) / perWord);
        std::size_t index = 0;
        for (std::uint64_t& word : words) {
            for (const auto end = std::min(codes.size(), index + perWord); index < end; ++index)
                word = word << codeBits_ | codes[index];
        }
        return words;
    }
    int cost() const { return 1 + static_cast<int>(grid_.codes().size() / 16); }
    std::size_t bytes() const { return grid_.codes().size_bytes() + 1024; }
    Cell cellOf(const ProofMove& move) const { return grid_.cellOf(static_cast<int>(move.cells)); }

    bool isOver(Rules rules) const { return !grid_.hasMove(rules); }

    template <class Visit>
    void forEachMove(Rules rules, int fromColumn, Score /*slack*/, const Visit& visit) const {
        Grid::Marks marks(grid_);
        std::vector<int> cells;
        for (int column = std::max(fromColumn, 0); column < grid_.width(); ++column) {
            for (int index = grid_.indexOf({0, column}); grid_.codes()[index] != 0; ++index) {
                if (marks.has(index))
                    continue;
                grid_.flood(index, marks, cells);
                if (std::ssize(cells) >= smallestMove(rules)) {
                    visit({static_cast<std::uint64_t>(index), grid_.codes()[index] - 1,
                           static_cast<int>(cells.size()),
                           grid_.cellOf(std::ranges::min(cells)).column});
                }
            }
        }
    }

    GridPosition after(const ProofMove& move) const {
        GridPosition next = *this;
        Grid::Marks marks(grid_);
        std::vector<int> cells;
        grid_.flood(static_cast<int>(move.cells), marks, cells);
        next.grid_.remove(cells);
        return next;
    }

private:
    Grid grid_;
    int codeBits_;
};

} // namespace

std::unique_ptr<Walker> gridWalker(SearchContext& context, std::size_t stackBytes) {
    return std::make_unique<TreeWalker<GridPosition>>(context, stackBytes);
}

} // namespace mohreh::wall
