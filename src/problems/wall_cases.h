#pragma once

#include "wall/robot/robot.h"

// The inputs of the wall's three problems. Reading throws core::InputError.
namespace mohreh::problems {

// "n" for part A, and "n colours" for part B.
wall::RobotTask robotTaskIn(const std::string& input, bool partB, const wall::Rand& rand = {});
std::string textOf(const wall::RobotTask& task);

// "n", and then the rows from the top.
wall::Wall wallIn(const std::string& input);
std::string textOf(const wall::Wall& wall);

} // namespace mohreh::problems
