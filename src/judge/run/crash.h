#pragma once

#include "core/message.h"
#include "judge/run/process.h"

namespace mohreh::judge {

// What went wrong inside a program, read from what it wrote to standard error.
struct Crash {
    core::Message cause = {}; // "it raises KeyError"; empty if nothing tells
    int line = 0;             // of its own source, if that is known
    std::string words = {};   // of the interpreter or the sanitizer

    // The cause with its line.
    core::Message text() const;
};

// A Python or Java exception that ended the program. `fileName` is that of its source.
Crash exceptionIn(const std::string& errors, const QString& fileName);
Crash sanitizerFindingIn(const std::string& errors, const QString& fileName);

core::Message legacyEncodingMistake();

bool ranOutOfMemory(const Run& run);
// "It ran past 0.5 s of processor time." Empty for a run that succeeded.
core::Message describeEnd(const Run& run, const Limits& limits);

} // namespace mohreh::judge
