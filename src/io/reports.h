#pragma once

#include "io/json.h"
#include "wall/search/solver.h"

// Results as other programs read them, the same from the command line and from the window.
namespace mohreh::io {

Json jsonOf(const wall::Solution& solution, const QString& file, wall::Rules rules);

// Quoted, and kept from being taken for a spreadsheet's formula.
std::string csvText(const QString& text);
// A table as the bytes of a file, with the byte order mark without which Excel misreads Persian.
std::string csvFile(const std::string& table);

} // namespace mohreh::io
