#pragma once

#include "core/cpu.h"
#include "wall/beam/network.h"
#include "wall/beam/packed_wall.h"

#include <tuple>

namespace mohreh::wall {

constexpr ColumnSet allColumns = ~ColumnSet{0};

template <class Packed>
struct Successor {
    Packed wall;
    std::uint64_t hash;
    std::uint32_t surroundings; // a hash of the move, its columns and their two neighbours
    int bit;                    // of the component's lowest-numbered brick in `columns`
    int bricks;                 // that the move removes
};

template <class Packed>
using Successors = std::array<Successor<Packed>, std::size_t{Packed::columns} * Packed::rows>;

// Of each run of four columns, by its first: the low halves, and the high ones.
template <class Packed>
using RunHashes = std::array<typename Packed::Plane, 2>;

struct Prospect {
    bool over;
    bool clearable; // as far as the colour counts tell
    int bound;      // on the points still to come; exact when the game is over
};

// The beam's inner loops, in one copy for each instruction set and each size of wall.
template <class Packed>
struct Kernel {
    // Plays the legal moves, and gives their number. While there are other moves, it leaves out
    // those with no brick in `columns`, and the colour with the code `saved`, if that is not 0 and
    // is at most a third of the wall.
    int (*expand)(const Packed&, Rules, int saved, ColumnSet columns, Successors<Packed>&);
    Packed (*after)(const Packed&, int bit);
    void (*hashRuns)(const Packed&, RunHashes<Packed>&);
    Prospect (*describe)(const Packed&, Rules, Features&);
    float (*estimate)(const Network&, const Features&);
};

using Kernels = std::tuple<Kernel<PackedWall>, Kernel<WidePackedWall>, Kernel<LongPackedWall>,
                           Kernel<TallPackedWall>>;

const Kernels& portableKernels();
#if MOHREH_HAS_X86_PATHS
const Kernels& avx2Kernels();
const Kernels& avx512Kernels();
#endif

template <class Packed>
const Kernel<Packed>& kernelFor([[maybe_unused]] core::InstructionSet instructions) {
#if MOHREH_HAS_X86_PATHS
    if (instructions >= core::InstructionSet::Avx512)
        return std::get<Kernel<Packed>>(avx512Kernels());
    if (instructions >= core::InstructionSet::Avx2)
        return std::get<Kernel<Packed>>(avx2Kernels());
#endif
    return std::get<Kernel<Packed>>(portableKernels());
}

} // namespace mohreh::wall
