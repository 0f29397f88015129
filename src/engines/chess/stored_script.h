#pragma once

#include "chess/script_run.h"
#include "engines/workspace/fields.h"
#include "engines/workspace/state_folder.h"

// A chess game in the workspace. It is cut into pieces of many steps, so that a change to a long
// script writes only its end. An area edit is one line.
namespace mohreh::engines {

Json storeScript(const chess::ScriptRun& game, StateFolder& folder);

// Throws core::InputError, and whatever `progress` throws.
chess::ScriptRun loadScript(JsonValue state, StateFolder& folder, const core::Progress& progress);

} // namespace mohreh::engines
