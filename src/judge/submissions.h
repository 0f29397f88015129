#pragma once

#include "judge/check.h"
#include "judge/class_row.h"

namespace mohreh::judge {

struct ClassWork {
    QString path;         // a folder or a zip
    QString student = {}; // whose all of it is; it may then be a plain file too
    // It sees every row before any is judged, as if interrupted and without its files, and says of
    // each whether it is wanted. By default all are. What it notes in a row stays there.
    std::function<std::vector<bool>(std::vector<ClassRow>&)> choose = {};
};

using TakeRow = std::function<void(const ClassRow&)>;

// Gives `take` a row for every file, one call at a time, in the order of their names; but programs
// that time out come last. What is no program is skipped, with the reason. Once it is asked to
// stop, it gives the rows that are left as interrupted. It returns the notes on the class as a
// whole. Throws Error, after the rows if no program could be judged.
std::vector<core::Message> checkSubmissions(const ClassWork& work, const ProblemMaker& makeProblem,
                                            const Settings& settings, const std::stop_token& stop,
                                            const core::Progress& progress, const TakeRow& take);

// The same for attempts that have been judged before, from their kept files.
void checkAgain(const std::vector<ClassRow>& attempts, const ProblemMaker& makeProblem,
                const Settings& settings, const std::stop_token& stop,
                const core::Progress& progress, const TakeRow& take);

} // namespace mohreh::judge
