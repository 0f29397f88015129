#pragma once

#include "judge/report.h"

namespace mohreh::judge {

// A row for each submission, under a row of titles.
std::string csvOf(const std::vector<Report>& rows);

} // namespace mohreh::judge
