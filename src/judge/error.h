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
};

// A compiler or an interpreter is not installed.
struct MissingTool : StartError {
    using StartError::StartError;
};

} // namespace mohreh::judge
