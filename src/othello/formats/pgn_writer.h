#pragma once

#include "othello/tree.h"

namespace mohreh::othello {

// With comments, marks and variations. PGN cannot escape a brace in a comment, so braces become
// round brackets. Throws core::InputError for a tree that it cannot hold.
std::string writePgn(const Tree& tree);

} // namespace mohreh::othello
