#include "wall/proof/bit_walkers.h"

namespace mohreh::wall {
namespace {

// As BMI2's pext and pdep.
struct Portable {
    static std::uint64_t extract(std::uint64_t bits, std::uint64_t mask) {
        std::uint64_t packed = 0;
        for (bits &= mask; bits != 0; bits &= bits - 1)
            packed |= std::uint64_t{1} << countOf(mask & (lowestOf(bits) - 1));
        return packed;
    }
    static std::uint64_t deposit(std::uint64_t bits, std::uint64_t mask) {
        std::uint64_t spread = 0;
        for (; bits != 0 && mask != 0; bits >>= 1, mask &= mask - 1)
            spread |= lowestOf(mask) & (0 - (bits & 1));
        return spread;
    }
};

} // namespace

std::unique_ptr<Walker> bitWalker(SearchContext& context) {
    return smallestBitWalker<Portable>(context);
}

} // namespace mohreh::wall
