#pragma once

#include "engines/check/gradebook.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {

// An earlier release kept one class's marks in the workspace, with no date and no sources. This
// adds any that the Check tab's state has to the gradebook, once. It throws core::InputError and
// io::Error.
bool moveMarksToGradebook(JsonValue state, Gradebook& gradebook, const QDateTime& now);

} // namespace mohreh::engines
