#pragma once

#include "problems/contests.h"

namespace mohreh::problems {

std::unique_ptr<Problem> othelloProblem();
std::unique_ptr<Problem> chessProblem(const Task& task);
std::unique_ptr<Problem> robotProblem(const Task& task, const std::stop_token& stop);
std::unique_ptr<Problem> bestScoreProblem(const Task& task, const std::stop_token& stop);

} // namespace mohreh::problems
