#pragma once

#include "wall/search/solver.h"

#include <QJsonObject>

// Results as other programs read them, the same from the command line and from the window.
namespace mohreh::io {

QJsonObject jsonOf(const wall::Solution& solution, const QString& file, wall::Rules rules);
std::string jsonLine(const QJsonObject& object);

// Quoted, and kept from being taken for a spreadsheet's formula.
std::string csvText(const QString& text);
// A table as the bytes of a file, with the byte order mark without which Excel misreads Persian.
std::string csvFile(const std::string& table);

} // namespace mohreh::io
