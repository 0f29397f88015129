#pragma once

#include "judge/run/toolchains/toolchain.h"

// A command line is typed in one folder, and runs in another.
namespace mohreh::judge {

// Throws StartError.
Command typedCommand(const QStringList& words, const Limits& limits);

// The words, with the full path for each that names a file here.
QStringList anchored(const QStringList& words);
// Only those paths.
QStringList filesAmong(const QStringList& words);

} // namespace mohreh::judge
