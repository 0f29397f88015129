#pragma once

#include "judge/generated_problem.h"
#include "problems/judge_names.h"
#include "problems/wall_variant.h"

// Our three contests, and a problem of a person's own.
namespace mohreh::problems {

enum class ProblemKind { Othello, Chess, WallA, WallB, WallC, Custom };
inline constexpr std::array problemNames{"othello", "chess",  "wall-a",
                                         "wall-b",  "wall-c", "custom"};

constexpr bool isWall(ProblemKind kind) {
    return kind == ProblemKind::WallA || kind == ProblemKind::WallB || kind == ProblemKind::WallC;
}

constexpr Limits usualLimitsOf(ProblemKind kind) {
    return kind == ProblemKind::Othello ? Limits{0.5, 256} : Limits();
}

// Which problem is checked, and how.
struct Task : Settings {
    ProblemKind problem = ProblemKind::Othello;
    bool asModule = false; // the contest's solution.py; it is recognised without this too
    WallVariant wall;
    CustomPrograms custom;
    QString name; // of a person's own problem, if it has one
};

// As the heading of its marks.
core::Message titleOf(const Task& task);

ProblemMaker makerOf(const Task& task);

} // namespace mohreh::problems
