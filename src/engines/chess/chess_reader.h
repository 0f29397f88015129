#pragma once

#include "engines/game_type.h"
#include "engines/workspace/fields.h"

// Infinite chess in the table of games. GameType says what each function does.
namespace mohreh::engines {

Match recogniseChess(const io::Input& input);
Loaded readChess(const io::Input& input, const BoardState& shown, const core::Progress& progress);
Loaded loadChess(JsonValue state, StateFolder& folder, const core::Progress& progress);

} // namespace mohreh::engines
