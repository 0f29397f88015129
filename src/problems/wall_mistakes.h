#pragma once

#include "problems/known_mistakes.h"
#include "wall/contest_parts.h"

// Ways to misread the wall, played out plainly.
namespace mohreh::problems {

struct WallMistake {
    enum : Mistakes {
        AbsoluteRand = 1,
        NonNegativeRand = 1 << 1,
        UnsignedRand = 1 << 2,
        StepsFromZero = 1 << 3,
        NumbersFromOne = 1 << 4,
        NoFirstState = 1 << 5,
        OffsetStays = 1 << 6,
        UpsideDown = 1 << 7,
        Transposed = 1 << 8,
        KeepsEmptyColumns = 1 << 9,
        Greedy = 1 << 10,
        NoOffset = 1 << 11,
        Squares = 1 << 12,
        SumOverflows = 1 << 13,
        ColoursFromZero = 1 << 14,
    };
};

std::vector<KnownMistake> wallMistakes(wall::ContestPart part);

// What the part asks for, before the remainder is taken. It is negative only by an overflow.
std::int64_t robotSum(const wall::RobotTask& task, Mistakes made);
// What a robot's step does, and the totals after it.
struct RobotMove {
    std::int64_t number = 0; // of the chosen brick
    wall::Cell cell = {};
    std::int64_t colour = 0;
    std::int64_t removed = 0;
    std::int64_t left = 0;
    std::int64_t term = 0; // the status in part A, and the move's points in part B
    std::int64_t sum = 0;
};
// By their steps, up to `most`. The first stands for the start, and has only the totals.
std::vector<RobotMove> robotMoves(const wall::RobotTask& task, Mistakes made, int most);

// By trying everything. None if there is too much to try.
std::optional<std::int64_t> bestScore(const wall::Wall& wall, Mistakes made);

// The wall alone, with no title.
Comparison pictureOf(const wall::Wall& wall);
// The first step at which a robot with these mistakes parts from the right one.
Comparison compareRobots(const wall::RobotTask& task, Mistakes made);
// The wall as it is, and as these mistakes lay it out or leave it after a move.
Comparison compareWalls(const wall::Wall& wall, Mistakes made);

} // namespace mohreh::problems
