#pragma once

#include "engines/workspace/file_store.h"
#include "othello/formats/record.h"
#include "othello/tree.h"

// The SGF files that Mohreh changes for the user. These are for a write's thread.
namespace mohreh::engines {

// With no suffix. By name, the files of My games are in the order of their games.
QString fileNameFor(const QString& time, const othello::Tags& tags);

// Empty if our own reader takes this text back; or else the limit that it passes.
QString whyUnreadable(const std::string& sgf);

// Reads the file, changes its game and writes it, unless that is the same. A file that is not there
// starts as an empty game. One that is damaged, or would be, is named and left as it is.
void changeSgfFile(const LockedFile& file, const std::function<void(othello::Tree&)>& change);

} // namespace mohreh::engines
