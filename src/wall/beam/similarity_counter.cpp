#include "wall/beam/similarity_counter.h"

#include "core/cpu.h"
#include "core/hash.h"

#include <bit>

namespace mohreh::wall {

template <class Packed>
void SimilarityCounter<Packed>::reset(std::size_t walls) {
    counts_.assign(Packed::columns / 2 * walls + 256, 0);
}

template <class Packed>
auto SimilarityCounter<Packed>::placesOf(const RunHashes<Packed>& hashes) const -> Places {
    Places places{};
    for (int i = 0; i < usedRuns(); ++i) {
        const std::uint32_t hash =
            (std::uint32_t{hashes[1][i]} << 16) + hashes[0][i] + i * 0x9E3779B1U;
        places[i] = static_cast<std::uint32_t>(core::slotOf(hash, counts_.size()));
        core::prefetch(&counts_[places[i]]);
    }
    return places;
}

template <class Packed>
float SimilarityCounter<Packed>::join(const Places& places) {
    double product = 1;
    for (const std::uint32_t place : std::span(places).first(usedRuns())) {
        std::uint16_t& count = counts_[place];
        count += count < 0xFFFF ? 1 : 0;
        product *= count;
    }
    // A double's bits are its logarithm, closely enough, and the same on every platform.
    const auto bits = std::bit_cast<std::uint64_t>(product) - std::bit_cast<std::uint64_t>(1.0);
    return static_cast<float>(bits >> 40) / static_cast<float>(4096 * usedRuns());
}

template class SimilarityCounter<PackedWall>;
template class SimilarityCounter<WidePackedWall>;
template class SimilarityCounter<LongPackedWall>;
template class SimilarityCounter<TallPackedWall>;

} // namespace mohreh::wall
