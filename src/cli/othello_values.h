#pragma once

#include "othello/search/searcher.h"

#include <QJsonArray>

namespace mohreh::cli {

// In discs, to two places.
double scoreOf(othello::Value value);
std::string textOf(othello::Value value, bool exact);
QJsonValue jsonOf(othello::Square move);
QJsonArray jsonOf(const std::vector<othello::MoveValue>& moves);

} // namespace mohreh::cli
