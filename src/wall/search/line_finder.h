#pragma once

#include "wall/search/playout.h"
#include "wall/search/search_context.h"

namespace mohreh::wall {

// One thread's hunt for better lines, in rounds that grow. A round starts from the wall or from
// some point of the best line, plays out until what is left fits the beam, and runs the beam.
class LineFinder {
public:
    LineFinder(SearchContext& context, int thread, std::size_t memoryBytes);

    // Gives the number of nodes that it took. The finder can expect `timeShare` of the time left.
    std::uint64_t runRound(double timeShare);

private:
    bool playOut(Playout& playout);
    void finishByBeam(const Playout& playout, bool fresh);
    int colourToSave(const Wall& wall);
    int nextWidth(const Wall& wall);
    bool count(std::uint64_t nodes);

    SearchContext& context_;
    int thread_;
    std::size_t memoryBytes_;
    std::mt19937_64 random_;
    Playout start_;
    double timeShare_ = 1;
    int rounds_ = 0;
    std::uint64_t nodes_ = 0;
    // A beam's cost is its width times the square of its bricks.
    double effort_ = 0;
    double lastEffort_ = 0;
    double secondsPerEffort_ = 0;
};

} // namespace mohreh::wall
