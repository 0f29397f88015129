#pragma once

#include "judge/report.h"
#include "problems/contests.h"

// The wall as the contest sets it: one instance for each part, and one number to hand in.
namespace mohreh::problems {

wall::ContestPart partOf(ProblemKind problem);

// The instance, as the input of a program that reads one.
std::string contestInput(const Task& task);
// That of a wall of one brick.
std::string smallestInput(ProblemKind problem);
// Throws Error if it is not proven.
std::int64_t contestAnswer(const Task& task, const std::stop_token& stop);

// A wrong one is explained only by mistakes that are unlikely to give it by chance. Throws Error if
// it is no whole number, or the right one is not proven.
Report checkAnswer(const std::string& typed, const Task& task, const std::stop_token& stop = {});

} // namespace mohreh::problems
