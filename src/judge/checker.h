#pragma once

#include "judge/case_list.h"
#include "judge/error.h"
#include "judge/run/sandbox.h"

namespace mohreh::judge {

// Runs a program on every case, and explains its faults. An empty command stands for our own
// engines. If it is asked to stop, it reports what it has seen. Throws Error.
Report check(const QStringList& command, const Settings& settings, const std::stop_token& stop = {},
             const core::Progress& progress = {});

// The same for one of several programs, which share their cases. It may throw core::Cancelled too.
Report checkOn(CaseList& cases, Sandbox& sandbox, const QStringList& command,
               const ProgramOptions& options, const Settings& settings, const std::stop_token& stop,
               const core::Progress& progress);

} // namespace mohreh::judge
