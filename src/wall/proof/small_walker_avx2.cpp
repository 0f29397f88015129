#include "wall/proof/pass.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

MOHREH_BEGIN_AVX2
#include "wall/proof/small_position.h"
#include "wall/proof/tree_walker.h"
MOHREH_END_TARGET

namespace mohreh::wall {
namespace {
struct Avx2 {};
} // namespace

std::unique_ptr<Walker> smallWalkerAvx2(SearchContext& context) {
    return std::make_unique<TreeWalker<SmallPosition<Avx2>>>(context, SIZE_MAX);
}

} // namespace mohreh::wall

#endif
