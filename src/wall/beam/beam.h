#pragma once

#include "wall/beam/kernel.h"
#include "wall/beam/move_effects.h"

#include <functional>
#include <limits>

namespace mohreh::wall {

struct BeamSettings {
    const Network& network;
    Rules rules;
    int width = 1;          // walls kept for each number of bricks
    int saved = 0;          // the code of a colour to keep for a late, large move
    float crowding = 0;     // points that a wall loses each time its look-alikes double
    float noise = 0;        // points added at random to an estimate, so that runs differ
    std::uint64_t seed = 0; // of the noise
    Score toBeat = std::numeric_limits<Score>::min();
    // The columns whose moves are tried, once so many bricks have been removed. By default, all.
    std::function<ColumnSet(int)> columns = {};
    MoveEffects* effects = nullptr; // without them, the network sees every wall
    // Told of the walls made since the last call. Answering false ends the run at once.
    std::function<bool(std::uint64_t)> proceed = {};
};

struct ScoredLine {
    Score score = 0;
    std::vector<Cell> moves;
};

// What `crowding` and `noise` should be scaled by: about the score of good play.
float typicalScoreOf(const Wall& wall, Rules rules);

// Whether a wall can be packed, and is worth a beam. On a large one under olympiad rules, it pays
// more to gather a second colour first.
bool suitsBeam(int width, int height, int colours, Rules rules);

// The widest beam that fits in this much memory.
int widestBeam(const Wall& wall, std::size_t memoryBytes);

// The best whole line that it finds, if that scores more than `toBeat`. Walls compete only with
// those that have as many bricks left, because an estimate's bias varies with that number.
template <class Packed>
std::optional<ScoredLine> runBeam(const Packed& start, const Kernel<Packed>& kernel,
                                  const BeamSettings& settings);
// In the smallest packing that holds the wall. One of them must.
std::optional<ScoredLine> runBeam(const Wall& start, core::InstructionSet instructions,
                                  const BeamSettings& settings);

} // namespace mohreh::wall
