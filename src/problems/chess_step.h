#pragma once

#include "problems/chess_mistakes.h"

namespace mohreh::problems {

// One line of a script by the rules: the board before and after it, and the rule that applies.
// `actual` is the program's board after it, if that is known.
Comparison explainOperation(const Script& script, int index, const std::optional<Pieces>& actual);

// For a whole program, which shows nothing of its board: the first line after which its output is
// wrong, or after which further operations show that its board is. None if it passes `whole`.
std::optional<Comparison> firstWrongOperation(const Trial& whole, const TryCase& tryCase);

} // namespace mohreh::problems
