#pragma once

#include "wall/contest_parts.h"

#include <string>
#include <vector>

// What a contestant's program prints for the wall, which may be more than its answer.
namespace mohreh::problems {

// The numbers that may be answers: no running time, modulus, label or count of steps.
std::vector<std::string> resultsIn(const std::string& output);

// Whether a short text has a number with a part's label, or up to three with no other words.
bool isAnswerSheet(const std::string& text);

// What it offers for this part: the number with the part's label or with a word such as "answer",
// the only number, or one of three in the parts' order. More than one is a list of guesses. The
// right answer has no say in the choice.
std::vector<std::string> answersIn(const std::string& output, wall::ContestPart part,
                                   std::uint64_t delta);

} // namespace mohreh::problems
