#pragma once

#include "engines/othello/practice/worksheet_files.h"

// The bytes of a worksheet's two files. Any thread may call these, and `core::tr` must then speak
// the `language`, which is "en" or "fa".
namespace mohreh::gui {

std::string worksheetPdf(const engines::Worksheet& sheet, const QString& language);
std::string worksheetKeyPdf(const engines::Worksheet& sheet, const QString& language);

} // namespace mohreh::gui
