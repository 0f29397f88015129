#pragma once

#include "othello/formats/record.h"
#include "othello/formats/sgf_syntax.h"

namespace mohreh::othello {

// Both throw core::InputError.
Tree readSgf(const RawGame& game);
Tree treeOf(const Record& record);

// The game as far as a node, with the root's tags.
Record recordOf(const Tree& tree, Tree::Id end);

// The main line, and all else as its SGF.
Record wholeRecordOf(const Tree& tree);

// Sets the root's properties for the tags that are not empty.
void setTags(Tree& tree, const Tags& tags);
// The same, and removes the others.
void replaceTags(Tree& tree, const Tags& tags);
// On a new line, after any comment that the node has.
void addComment(Tree& tree, Tree::Id id, std::string_view text);

// Squares read "f5", the one spelling that Edax and Quarry both take. Passes are left out.
std::string writeSgf(const Tree& tree);

} // namespace mohreh::othello
