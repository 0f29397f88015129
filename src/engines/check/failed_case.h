#pragma once

#include "engines/engine_hub.h"

namespace mohreh::engines {

// Puts the case that a program failed on its game's board, at the first step where the program
// goes wrong. A shrunk game or script ends with that step. It is called on the worker thread.
void showFailedCase(EngineHub* hub, problems::ProblemKind problem, const wall::Rand& rand,
                    std::uint64_t delta, const judge::Fault& fault, int caseNumber);

} // namespace mohreh::engines
