#pragma once

#include "engines/game_type.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {

extern const GameType chessType;

} // namespace mohreh::engines
