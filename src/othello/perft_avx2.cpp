#include "othello/perft.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <immintrin.h>

MOHREH_BEGIN_AVX2
#include "othello/moves_avx2.h"
#include "othello/perft_for.h"
MOHREH_END_TARGET

namespace mohreh::othello {

std::uint64_t avx2LeavesOf(const Position& position, int depth) {
    return leavesOf<Avx2Moves>(position, position.moves(), depth);
}

} // namespace mohreh::othello

#endif
