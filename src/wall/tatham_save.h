#pragma once

#include "core/line_reader.h"
#include "wall/game_text.h"

namespace mohreh::wall {

// A game that Simon Tatham's Same Game has saved, whose first line starts with SAVEFILE.
bool startsTathamSave(std::string_view line);

// With the moves that were on its board. Throws core::InputError.
SavedGame readTathamSave(std::span<const core::Line> lines, const NoteSink& note);

} // namespace mohreh::wall
