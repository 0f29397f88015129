#pragma once

#include "judge/problem.h"

namespace mohreh::problems {

// A contest is told in the judge's own words: cases, trials, symptoms and reports.
using namespace judge;

} // namespace mohreh::problems
