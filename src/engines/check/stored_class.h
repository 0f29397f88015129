#pragma once

#include "engines/workspace/fields.h"
#include "problems/class_run.h"

// What the gradebook keeps as JSON. Reading throws core::InputError.
namespace mohreh::engines {

// Without what holds for one run of the program only, such as a consent.
Json storedForm(const problems::Task& task);
problems::Task taskIn(JsonValue stored);

// Without its files and its id.
Json storedForm(const judge::ClassRow& row);
judge::ClassRow classRowIn(JsonValue stored);

} // namespace mohreh::engines
