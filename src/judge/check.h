#pragma once

#include "core/progress.h"
#include "judge/error.h"
#include "judge/problem.h"
#include "judge/settings.h"

namespace mohreh::judge {

// Runs a program on a problem's cases, and explains its faults. On a pack it gets a mark too. An
// empty command stands for the problem's own answers. If it is asked to stop, it reports what it
// has seen. Throws Error.
Report check(const QStringList& command, const ProblemMaker& makeProblem, const Settings& settings,
             const std::stop_token& stop = {}, const core::Progress& progress = {});

} // namespace mohreh::judge
