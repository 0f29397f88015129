#include "wall/proof/pass.h"

#if MOHREH_HAS_X86_PATHS

#include <algorithm>
#include <array>
#include <bit>
#include <immintrin.h>
#include <utility>
#include <vector>

MOHREH_BEGIN_AVX2
#include "wall/proof/bit_walkers.h"

namespace mohreh::wall {
namespace {

struct Avx2 {
    static std::uint64_t extract(std::uint64_t bits, std::uint64_t mask) {
        return _pext_u64(bits, mask);
    }
    static std::uint64_t deposit(std::uint64_t bits, std::uint64_t mask) {
        return _pdep_u64(bits, mask);
    }
};

} // namespace

std::unique_ptr<Walker> bitWalkerAvx2(SearchContext& context) {
    return smallestBitWalker<Avx2>(context);
}

} // namespace mohreh::wall
MOHREH_END_TARGET

#endif
