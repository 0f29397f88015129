#pragma once

#include "core/cpu.h"
#include "wall/beam/network.h"
#include "wall/beam/packed_wall.h"

namespace mohreh::wall {

constexpr unsigned allColumns = 0xFFFF; // a bit for each

struct Successor {
    PackedWall wall;
    std::uint64_t hash;
    std::uint32_t surroundings; // a hash of the move, its columns and their two neighbours
    int bit;                    // of the component's lowest-numbered brick in `columns`
    int bricks;                 // that the move removes
};

using Successors = std::array<Successor, std::size_t{PackedWall::side} * PackedWall::side>;

struct Prospect {
    bool over;
    bool clearable; // as far as the colour counts tell
    int bound;      // on the points still to come; exact when the game is over
};

// The beam's inner loops, in one copy for each instruction set.
struct Kernel {
    // Plays the legal moves, and gives their number. While there are other moves, it leaves out
    // those with no brick in `columns`, and the colour with the code `saved`, if that is not 0 and
    // is at most a third of the wall.
    int (*expand)(const PackedWall&, Rules, int saved, unsigned columns, Successors&);
    PackedWall (*after)(const PackedWall&, int bit);
    Prospect (*describe)(const PackedWall&, Rules, Features&);
    float (*estimate)(const Network&, const Features&);
};

extern const Kernel portableKernel;
#if MOHREH_HAS_X86_PATHS
extern const Kernel avx2Kernel;
#endif

inline const Kernel& kernelFor([[maybe_unused]] core::InstructionSet instructions) {
#if MOHREH_HAS_X86_PATHS
    if (instructions >= core::InstructionSet::Avx2)
        return avx2Kernel;
#endif
    return portableKernel;
}

} // namespace mohreh::wall
