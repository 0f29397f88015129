#pragma once

#include "judge/likeness.h"
#include "judge/report.h"

namespace mohreh::judge {

// One file of a class, and how it was judged.
struct ClassRow : Report {
    QString student = {};   // empty if it is nobody's work
    bool isAttempt = false; // a program or an answer, even one that could not be run
    qint64 modified = 0;    // in seconds since 1970
    QString digest = {};    // of its files
    Likeness likeness = {};
    KeptFiles files = {}; // as they were judged, for whoever takes the row to keep or drop
    int batch = 0;        // it rises with each time that work is added to the class
    qint64 id = 0;        // in the gradebook

    // On one line: its mistakes, or else whatever is known of why it has lost marks.
    std::string remark() const;
};

using ClassRowPtr = std::shared_ptr<const ClassRow>;

} // namespace mohreh::judge
