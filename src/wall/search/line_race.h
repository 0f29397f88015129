#pragma once

#include "wall/beam/beam.h"
#include "wall/search/named_wall.h"
#include "wall/search/search_context.h"

#include <random>

namespace mohreh::wall {

// One thread's hunt for better lines on a wall that fills most of the beam's board, in heats that
// grow. A heat sweeps the wall a few times, and then reworks those lines a window of columns at a
// time, dropping the worst as it goes. The last heat ends with the search's limit of
// nodes, or else of time.
class LineRace {
public:
    // On a narrow wall, or one with few components, one wide beam over all of it does as well.
    static bool suits(const Wall& wall, Rules rules);

    LineRace(SearchContext& context, int thread, std::size_t memoryBytes);

    // Gives the number of nodes that it took.
    std::uint64_t runRound();

private:
    struct Line {
        Score score = 0;
        std::vector<Bricks> moves;
    };

    void startHeat();
    int sweepsFor(double heatNodes) const;
    double heatProgress() const;
    void sweep();
    int colourToSave() const;
    Line& lineToImprove();
    void improve(Line& line);
    std::optional<Line> reworked(const Line& line, const Bricks& window, double keptShare,
                                 Score least);
    BeamSettings beamSettings(double nodes, const Wall& wall, double crowding, double noise);
    bool count(std::uint64_t nodes);
    Line named(Score score, std::span<const Cell> moves) const;
    double between(double low, double high);

    SearchContext& context_;
    int thread_;
    std::size_t beamBytes_;
    std::mt19937_64 random_;
    double typicalScore_;
    MoveEffects effects_;
    double nodesPerWidth_; // in a sweep

    std::uint64_t nodes_ = 0;
    std::uint64_t nodesBeforeHeat_ = 0;
    double heatNodes_ = 0;
    std::optional<double> lastHeatStart_; // in seconds; set if the clock ends this heat
    int sweeps_ = 0;
    int sweepsInHeat_ = 0;
    int sweepsLeft_ = 0;
    std::vector<Line> lines_;
};

} // namespace mohreh::wall
