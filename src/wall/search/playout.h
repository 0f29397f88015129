#pragma once

#include "wall/beam/beam.h"
#include "wall/search/grid.h"

#include <random>

namespace mohreh::wall {

// A game in progress on a wall of any size, which plays on by looking one move ahead.
class Playout {
public:
    Playout(const Wall& wall, Rules rules);

    const Grid& grid() const { return grid_; }
    const ScoredLine& line() const { return line_; }
    // Whether what is left fits the beam's bitboards.
    bool fitsBeam() const;
    Score endScore() const;
    // The bricks that are left, by their code.
    const std::vector<int>& counts() const { return counts_; }
    int colourCount() const { return colours_; }

    void play(Cell cell);

    // Gives each colour a weight by its count, shaken by `random`, so that playouts differ.
    void weighColours(std::mt19937_64& random);
    // Tries `tries` components, and plays the one that leaves the most weight of like neighbours.
    // False if the game is over.
    bool playBestOf(int tries, std::mt19937_64& random);

    // The index of a playable brick; 0 if there is none.
    int randomMove(std::mt19937_64& random) const;

private:
    float gainOf(int index);
    float contact(const Grid::Code* left, const Grid::Code* right, int from, int to) const;

    Rules rules_;
    Grid grid_;
    ScoredLine line_;
    std::vector<int> counts_;
    int colours_ = 0;
    std::vector<float> weights_;
    Grid::Marks marks_;
    std::vector<int> cells_;
    std::vector<Grid::Code> scratch_;
};

} // namespace mohreh::wall
