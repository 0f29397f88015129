#pragma once

#include "cli/arguments.h"
#include "core/line_reader.h"

namespace mohreh::cli {

QString sourceName(const QString& file);

// For every command that reads text or a zip.
QCommandLineOption encodingOption();
// What that option states. A guess is named on standard error.
core::EncodingChoice encodingOf(const Arguments& arguments, const QString& file,
                                const QString& option = "encoding");

// Each reads a file, or standard input for "-", and turns a core::InputError from `use` into a
// Failure that starts with its place.
void withText(const QString& file, const std::function<void(const std::string&)>& use);
void withBytes(const QString& file,
               const std::function<void(const core::LineReader::Source&)>& use);

} // namespace mohreh::cli
