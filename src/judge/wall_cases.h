#pragma once

#include "wall/robot/robot.h"

// The inputs of the wall's three problems. Each throws core::InputError.
namespace mohreh::judge {

// "n" for part A, and "n colours" for part B.
wall::RobotTask robotTaskIn(const std::string& input, bool partB);
// "n", and then the rows from the top.
wall::Wall wallIn(const std::string& input);

} // namespace mohreh::judge
