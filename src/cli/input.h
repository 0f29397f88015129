#pragma once

#include "core/line_reader.h"

#include <QString>

// Each reads a file, or standard input for "-", and turns a core::InputError from `use` into a
// Failure that starts with its place.
namespace mohreh::cli {

QString sourceName(const QString& file);

void withText(const QString& file, const std::function<void(const std::string&)>& use);
void withBytes(const QString& file,
               const std::function<void(const core::LineReader::Source&)>& use);
void withLines(const QString& file, const std::function<void(core::LineReader&)>& use);

} // namespace mohreh::cli
