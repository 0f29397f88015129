#pragma once

#include "problems/judge_names.h"

namespace mohreh::problems {

// As a table, which a browser and Qt's rich text draw alike.
QString htmlOf(const Comparison& comparison, const Diagram& diagram);

} // namespace mohreh::problems
