#pragma once

#include "othello/game.h"
#include "problems/judge_names.h"

namespace mohreh::problems {

// The last of these moves by the rules: the board before and after it, the discs that it flips, and
// any pass before it. It says nothing of a program.
Comparison explainLastMove(std::span<const othello::Square> moves);

} // namespace mohreh::problems
