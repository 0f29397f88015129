#pragma once

#include "wall/proof/ranked_colours.h"

#include <span>

namespace mohreh::wall {

// The ways that one column can take part in a colour's largest move. Seen from a column, any move
// takes whole vertical runs of one colour: some runs go first, and then some are in the move. Runs
// that could as well go after the move are left standing, which makes the ways far fewer.
class ColumnChoices {
public:
    // Bricks are named by their rows on the first wall.
    struct Choice {
        Column before; // the bricks that stand just before the move; none closes the column
        Column sure;   // those of them that cannot have gone earlier in this way
        Column taken;  // those that the move takes
        Column rows;   // where those have fallen to
    };

    explicit ColumnChoices(const RankedColours& colours);

    std::span<const Choice> of(int column, Column standing, int rank);
    std::size_t bytes() const { return bytes_; }

private:
    std::vector<Choice> list(int column, Column standing, int rank) const;

    const RankedColours& colours_;
    std::vector<std::vector<Choice>> known_;
    std::size_t bytes_ = 0;
};

} // namespace mohreh::wall
