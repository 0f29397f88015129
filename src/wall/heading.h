#pragma once

#include "wall/cell_text.h"
#include "wall/wall_text.h"

namespace mohreh::wall {

// The rows without the titles and sizes above them. `separated` is whether the cells
// have separators between them.
std::span<const Row> withoutHeading(std::span<const Row> rows, bool separated,
                                    const NoteSink& note);

} // namespace mohreh::wall
