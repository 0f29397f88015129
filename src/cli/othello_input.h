#pragma once

#include "cli/input.h"
#include "othello/formats/record.h"

namespace mohreh::cli {

// It answers false after an interruption.
using GameUse = std::function<bool(const othello::Record&)>;

// Calls `use` on each game of a file, a folder or standard input, as it arrives. A game that is
// bad, or that `use` refuses with a core::InputError, is named and skipped. Gives the exit code.
int forEachGame(const Arguments& arguments, const GameUse& use);

} // namespace mohreh::cli
