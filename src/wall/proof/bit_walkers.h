#pragma once

#include "wall/proof/bit_board.h"
#include "wall/proof/tree_walker.h"

namespace mohreh::wall {

// On the smallest board that holds the wall, if any does.
template <class Instructions>
std::unique_ptr<Walker> smallestBitWalker(SearchContext& context) {
    using Small = BitBoard<std::uint64_t, 3, Instructions>;
    using Large = BitBoard<CellSet, 3, Instructions>;
    using Colourful = BitBoard<CellSet, 4, Instructions>;
    if (Small::holds(context.wall()))
        return std::make_unique<TreeWalker<Small>>(context, SIZE_MAX);
    if (Large::holds(context.wall()))
        return std::make_unique<TreeWalker<Large>>(context, SIZE_MAX);
    if (Colourful::holds(context.wall()))
        return std::make_unique<TreeWalker<Colourful>>(context, SIZE_MAX);
    return nullptr;
}

} // namespace mohreh::wall
