#pragma once

#include "wall/beam/packed_wall.h"

namespace mohreh::wall {

// Left alone, a beam fills with near copies of its best wall, and they all share its faults. So a
// wall pays for each run of four columns that better walls of its layer already have.
class SimilarityCounter {
public:
    static constexpr int runs = PackedWall::side - 3;
    using Places = std::array<std::uint32_t, runs>;

    // Forgets every wall, and makes room for this many.
    void reset(std::size_t walls);
    // Starts to fetch the counters that `join` needs.
    Places placesOf(const PackedWall& wall) const;
    // Counts a wall in. Gives the mean, over its runs, of log2 of the walls that have the run.
    float join(const Places& places);

private:
    std::vector<std::uint16_t> counts_;
};

} // namespace mohreh::wall
