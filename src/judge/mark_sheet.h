#pragma once

#include "judge/report.h"

// A class as CSV.
namespace mohreh::judge {

std::string csvTitles();
std::string csvRowOf(const Report& row);
// Under the titles, in the order of their names.
std::string csvOf(std::vector<Report> rows);

} // namespace mohreh::judge
