#pragma once

#include "problems/contests.h"

namespace mohreh::problems {

// Compares the numbers that a program has printed, step by step, with the right robot on the
// problem's own wall of part A or B. It works out what each column is. The result has a `step` if
// one differs, and otherwise only says what was found. It tells no total from the game's second
// half. None if the text has no steps at all.
std::optional<Comparison> compareTrace(std::string_view text, const Task& task);

} // namespace mohreh::problems
