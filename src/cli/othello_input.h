#pragma once

#include "cli/input.h"
#include "othello/formats/record.h"

namespace mohreh::cli {

// Calls `use` on each game of a file, or of standard input for "-", as it arrives. A game that is
// bad, or that `use` refuses with a core::InputError, is named and skipped. `use` answers false
// after an interruption. Gives the exit code.
int forEachGame(const Arguments& arguments, const std::function<bool(const othello::Record&)>& use);

} // namespace mohreh::cli
