#pragma once

#include "wall/robot/robot.h"

namespace mohreh::judge {

// Ways to misread the wall, played out plainly.
enum class WallFault {
    None,
    AbsoluteRand,
    NonNegativeRand,
    UnsignedRand,
    StepsFromZero,
    NumbersFromOne,
    NoFirstState,
    OffsetStays,
    UpsideDown,
    Transposed,
    KeepsEmptyColumns,
    Greedy,
};

std::string describe(WallFault fault);

struct RobotGame {
    std::uint64_t answer = 0; // modulo Δ
    // What each step adds to the answer's sum, after what the first wall does.
    std::vector<std::uint64_t> terms;
};

RobotGame playRobot(const wall::RobotTask& task, WallFault fault);
// By trying everything, so for small walls only.
std::int64_t bestScore(const wall::Wall& wall, WallFault fault);

} // namespace mohreh::judge
