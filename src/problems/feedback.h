#pragma once

#include "problems/class_run.h"

namespace mohreh::problems {

// What one student is handed back, as a whole HTML page that needs no other file. It has nothing of
// any other student's, no contest's answer, and nothing of a pack's cases but their names. Its
// words are in the language in use on this thread, which `language` names: "en" or "fa".
QString feedbackFor(const Student& student, const ClassRun& run, const QString& language);

// For each student, without a suffix. They are safe on any system, and differ even in a system that
// does not tell capital letters from small.
QStringList feedbackNamesOf(const std::vector<Student>& students);

} // namespace mohreh::problems
