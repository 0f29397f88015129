#pragma once

#include "core/cpu.h"
#include "wall/beam/network.h"
#include "wall/beam/packed_wall.h"

namespace mohreh::wall {

struct Successor {
    PackedWall wall;
    std::uint64_t hash;
    int bit;    // of the component's lowest-numbered brick
    int bricks; // that the move removes
};

using Successors = std::array<Successor, std::size_t{PackedWall::side} * PackedWall::side>;

struct Prospect {
    bool over;
    bool clearable; // as far as the colour counts tell
    int bound;      // on the points still to come; exact when the game is over
};

// The beam's inner loops, in one copy for each instruction set.
struct Kernel {
    // Plays the legal moves, and gives their number. The colour with the code `saved`, if not 0,
    // is left alone while there are other moves and it is at most a third of the wall.
    int (*expand)(const PackedWall&, Rules, int saved, Successors&);
    PackedWall (*after)(PackedWall, int bit);
    Prospect (*describe)(const PackedWall&, Rules, Features&);
    float (*estimate)(const Network&, const Features&);
};

extern const Kernel portableKernel;
#if MOHREH_HAS_X86_PATHS
extern const Kernel avx2Kernel;
#endif

inline const Kernel& kernelFor([[maybe_unused]] core::InstructionSet instructions) {
#if MOHREH_HAS_X86_PATHS
    if (instructions == core::InstructionSet::Avx2)
        return avx2Kernel;
#endif
    return portableKernel;
}

} // namespace mohreh::wall
