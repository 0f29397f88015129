#pragma once

#include "engines/game_type.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {

extern const GameType wallType;

} // namespace mohreh::engines
