#include "wall/proof/tree_walker.h"
#include "wall/search/grid.h"

#include <bit>

namespace mohreh::wall {
namespace {

class GridBoard {
public:
    using Bits = std::uint64_t;
    using Position = Grid;
    using Move = ProofMove<Bits>; // its `cells` is the index of one of them
    static constexpr bool looksAhead = false;

    explicit GridBoard(const Wall& wall)
        : root_(wall), codeBits_(static_cast<int>(std::bit_width(wall.colourCounts().size()))),
          marks_(root_) {}

    const Grid& root() const { return root_; }
    std::vector<std::uint64_t> keyOf(const Grid& grid) const {
        const auto codes = grid.codes();
        const std::size_t perWord = 64 / std::max(1, codeBits_);
        std::vector<std::uint64_t> words((codes.size() + perWord - 1) / perWord);
        std::size_t index = 0;
        for (std::uint64_t& word : words) {
            for (const auto end = std::min(codes.size(), index + perWord); index < end; ++index)
                word = word << codeBits_ | codes[index];
        }
        return words;
    }
    int cost() const { return 1 + static_cast<int>(root_.codes().size() / 16); }
    std::size_t bytes() const { return root_.codes().size_bytes() + 1024; }
    Cell cellOf(const Move& move) const { return root_.cellOf(static_cast<int>(move.cells)); }

    static bool isOver(const Grid& grid, Rules rules) { return !grid.hasMove(rules); }

    template <class Visit>
    void forEachMove(const Grid& grid, Rules rules, int fromColumn, Score /*slack*/,
                     Bits /*movable*/, const Visit& visit) {
        marks_.clear();
        for (int column = std::max(fromColumn, 0); column < grid.width(); ++column) {
            for (int index = grid.indexOf({0, column}); grid.codes()[index] != 0; ++index) {
                if (marks_.has(index))
                    continue;
                grid.flood(index, marks_, cells_);
                if (std::ssize(cells_) >= smallestMove(rules)) {
                    visit({static_cast<Bits>(index), grid.codes()[index] - 1,
                           static_cast<int>(cells_.size()),
                           grid.cellOf(std::ranges::min(cells_)).column});
                }
            }
        }
    }

    Grid after(Grid grid, const Move& move) {
        marks_.clear();
        grid.flood(static_cast<int>(move.cells), marks_, cells_);
        grid.remove(cells_);
        return grid;
    }

private:
    Grid root_;
    int codeBits_;
    Grid::Marks marks_;
    std::vector<int> cells_;
};

} // namespace

std::unique_ptr<Walker> gridWalker(SearchContext& context, std::size_t stackBytes) {
    return std::make_unique<TreeWalker<GridBoard>>(context, stackBytes);
}

} // namespace mohreh::wall
