#pragma once

#include "cli/command.h"
#include "othello/search/searcher.h"

namespace mohreh::cli {

// Speaks the protocol that the arguments name, on standard input and output.
int runEngine(const Arguments& arguments, const othello::Resources& resources);

} // namespace mohreh::cli
