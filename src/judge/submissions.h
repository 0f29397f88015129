#pragma once

#include "judge/check.h"

namespace mohreh::judge {

// Gives `take` a row for every file of a folder or a zip, one call at a time, in the order of their
// names; but programs that time out come last. What is no program is skipped, with the reason. Once
// it is asked to stop, it gives the rows that are left as interrupted. It returns the notes on the
// class as a whole. Throws Error, after the rows if no program could be judged.
std::vector<core::Message> checkSubmissions(const QString& path, const ProblemMaker& makeProblem,
                                            const Settings& settings, const std::stop_token& stop,
                                            const core::Progress& progress,
                                            const std::function<void(const Report&)>& take);

} // namespace mohreh::judge
