#pragma once

#include "io/errors.h"

namespace mohreh::judge {

// A fault of ours or of the set-up, such as a failing generator. It is never a verdict.
using io::Error;

// One program cannot be started, though others might be.
struct StartError : Error {
    using Error::Error;
};

// With the compiler's own words.
struct CompileError : StartError {
    using StartError::StartError;
    int line = 0; // of the first complaint in the program's main file, if there is one
};

// A compiler or an interpreter is not installed, or does not work.
struct MissingTool : StartError {
    using StartError::StartError;
};

// It gives no verdict on one output, though it might on others.
struct CheckerFailure : Error {
    using Error::Error;
};

// The probe got out, and the user has not agreed to go on all the same.
struct NotConfined : Error {
    using Error::Error;
};

} // namespace mohreh::judge
