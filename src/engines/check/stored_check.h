#pragma once

#include "engines/check/check_runner.h"
#include "engines/workspace/fields.h"

// A check's results in the workspace. Reading throws core::InputError.
namespace mohreh::engines {

Json storedForm(const CheckResults& results);
CheckResults checkResultsIn(JsonValue state);

} // namespace mohreh::engines
