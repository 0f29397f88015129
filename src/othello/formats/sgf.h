#pragma once

#include "othello/formats/record.h"
#include "othello/formats/sgf_syntax.h"

namespace mohreh::othello {

// Both throw core::InputError.
Tree readSgf(const RawGame& game);
Tree treeOf(const Record& record);

// The game as far as a node, with the root's tags.
Record recordOf(const Tree& tree, Tree::Id end);

// Squares are letter pairs, and passes are left out, as Quarry has them.
std::string writeSgf(const Tree& tree);

} // namespace mohreh::othello
