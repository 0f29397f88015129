#pragma once

#include "engines/game_type.h"
#include "engines/workspace/fields.h"

// The wall in the table of games. GameType says what each function does.
namespace mohreh::engines {

Match recogniseWall(const io::Input& input);
Loaded readWall(const io::Input& input, const BoardState& shown, const core::Progress& progress);
Loaded loadWall(JsonValue state, StateFolder& folder, const core::Progress& progress);

} // namespace mohreh::engines
