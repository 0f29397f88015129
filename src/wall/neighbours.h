#pragma once

#include "wall/game_text.h"

#include <map>

namespace mohreh::wall {

// The shapes of the walls in one folder, by which a table or a list that lies among them is known.
class Neighbours {
public:
    void add(const SavedGame& game);
    // Throws core::InputError for a bare grid that is no wall, and notes one of an odd shape.
    void check(const SavedGame& game, const NoteSink& note) const;

private:
    using Shape = std::pair<int, int>; // the width and the height
    using Counts = std::map<Shape, int>;

    Counts counts_;
};

} // namespace mohreh::wall
