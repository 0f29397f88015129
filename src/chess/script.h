#pragma once

#include "chess/operation.h"
#include "core/line_reader.h"

namespace mohreh::chess {

// Empty for a line that holds only a comment. Throws core::InputError.
std::optional<Operation> readOperation(const core::Line& line);

// "(3, -5)", or just the two numbers. Throws core::InputError.
Position readPosition(const core::Line& line);

// "move K black 10 10 9 9"
std::string writeOperation(const Operation& operation);

} // namespace mohreh::chess
