#pragma once

#include "othello/tree.h"

namespace mohreh::othello {

// The main line with its stored review and its comments, as one HTML page. The page has no script,
// and fetches nothing.
std::string writeWebPage(const Tree& tree, bool rightToLeft);

} // namespace mohreh::othello
