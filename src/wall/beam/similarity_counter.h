#pragma once

#include "wall/beam/kernel.h"

#include <algorithm>

namespace mohreh::wall {

// Left alone, a beam fills with near copies of its best wall, and they all share its faults. So a
// wall pays for each run of four columns that better walls of its layer already have.
template <class Packed>
class SimilarityCounter {
public:
    static constexpr int runs = Packed::columns - 3;
    using Places = std::array<std::uint32_t, runs>;

    // Only the runs of a wall that is this wide count, and never fewer than a PackedWall's.
    explicit SimilarityCounter(int width = 0)
        : usedRuns_(std::max(width, PackedWall::columns) - 3) {}

    // Forgets every wall, and makes room for this many.
    void reset(std::size_t walls);
    // Starts to fetch the counters that `join` needs.
    Places placesOf(const RunHashes<Packed>& hashes) const;
    // Counts a wall in. Gives the mean, over its runs, of log2 of the walls that have the run.
    float join(const Places& places);

private:
    int usedRuns() const { return Packed::columns == PackedWall::columns ? runs : usedRuns_; }

    int usedRuns_;
    std::vector<std::uint16_t> counts_;
};

} // namespace mohreh::wall
