#pragma once

#include "judge/diagnosis.h"
#include "judge/run/program.h"

namespace mohreh::judge {

// Whether a program reads or writes a file that its source names, such as input.txt, in place of a
// standard stream. The case is run with that file there, and without.
std::optional<Symptom> symptomOfNamedFiles(const Program& program, const Request& request,
                                           const Case& test);

} // namespace mohreh::judge
