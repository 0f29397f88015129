#pragma once

#include "judge/class_files.h"

namespace mohreh::judge {

// The student whose folder, zip or file this is: its name without a file's suffix.
QString studentNamedBy(const QString& name, bool isFolder);
// The same for the ways to write one name that look alike.
QString keyOfStudent(const QString& name);

// A student is a folder, a zip or a file at the top of `wrapper`, unless that is itself one
// student's. What is hidden, or belongs to a tool, is nobody's.
void nameStudents(std::vector<Submission>& rows, const QString& wrapper, bool isOneProject);

} // namespace mohreh::judge
