#pragma once

#include "problems/class_run.h"

// What `check` prints. A contest's answer is left out unless `reveal` is set.
namespace mohreh::cli {

void printReport(const judge::Report& report, bool asJson, bool reveal);
// Of a class, as soon as it is known.
void printRow(const judge::Report& row, bool isFirst, bool asJson, bool reveal);
// Of a run with one problem.
void printStudents(const problems::ClassRun& run, bool asJson, bool reveal);
void printCommonMistakes(const std::vector<judge::Report>& rows);

} // namespace mohreh::cli
