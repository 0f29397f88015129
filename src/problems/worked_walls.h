#pragma once

#include "problems/contests.h"

// The wall's steps, worked out for a student to follow by hand.
namespace mohreh::problems {

struct WorkedWall {
    core::Message title;
    std::vector<Comparison> steps; // the last one gives the wall's answer
};

// Tiny walls of the task's part, by its own rand. None of them is the problem's own instance.
std::vector<WorkedWall> workedWalls(const Task& task, const std::stop_token& stop);

// The wall before a step of the right robot, with what that step takes. It tells no total.
Comparison explainRobotStep(const wall::RobotTask& task, int step);

} // namespace mohreh::problems
