#pragma once

#include "wall/cell_text.h"
#include "wall/wall_text.h"

namespace mohreh::wall {

// As in a table of scores or a score sheet, and in no wall that can be played.
bool coloursNearlyAllDiffer(const Wall& wall);

// For rows that make a wall. Throws core::InputError if they could as well mean another, and gives
// a note if that is only possible.
void checkForOtherReadings(std::span<const Row> rows, const NoteSink& note);

} // namespace mohreh::wall
