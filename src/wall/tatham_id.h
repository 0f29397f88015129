#pragma once

#include "core/line_reader.h"
#include "wall/game_text.h"

namespace mohreh::wall {

// A game ID of Simon Tatham's Same Game: "5x5c3s2:2,1,2,...", perhaps at the end of its web
// link.
bool startsTathamId(std::string_view line);

// The ID may be wrapped over the lines. Throws core::InputError.
SavedGame readTathamId(std::span<const core::Line> lines);

} // namespace mohreh::wall
