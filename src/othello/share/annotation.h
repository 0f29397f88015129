#pragma once

#include "othello/tree.h"

namespace mohreh::othello {

// The main line's stored review, in the forms that other programs show: a move that loses two
// discs or more gets a mark, a comment, and the better line as a variation. The user's own comments
// and marks stay.
Tree annotated(Tree tree);

// A reviewed game as "html" or "htm", as "pgn", or else as SGF.
std::string writeAnnotated(const Tree& tree, std::string_view format, bool rightToLeft);

} // namespace mohreh::othello
