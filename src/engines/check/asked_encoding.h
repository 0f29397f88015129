#pragma once

#include "engines/engine.h"

namespace mohreh::engines {

// For a job's work: gives each path the encoding that the person has chosen for it, and has the
// window offer a choice wherever one is guessed. The context must outlive the result.
std::function<core::EncodingChoice(const QString& path)>
askingForEncodings(Engine& engine, const Job::Context& context);

} // namespace mohreh::engines
