#pragma once

#include "io/json.h"
#include "othello/search/searcher.h"

namespace mohreh::cli {

// In discs, to two places.
double scoreOf(othello::Value value);
std::string textOf(othello::Value value, bool exact);
io::Json jsonOf(othello::Square move);
io::Json jsonOf(const std::vector<othello::MoveValue>& moves);

} // namespace mohreh::cli
