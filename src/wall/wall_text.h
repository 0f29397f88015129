#pragma once

#include "core/line_reader.h"
#include "wall/wall.h"

namespace mohreh::wall {

// Reads a grid of colours, top row first, under an optional title or size.
// Throws core::InputError.
Wall readWall(std::span<const core::Line> lines);
Wall readWall(std::string_view text);

// The non-blank lines of a file that may hold a wall, refusing one that is far too long for it.
std::vector<core::Line> readWallLines(std::string_view text);

// Colour numbers with spaces between them, top row first.
std::string writeWall(const Wall& wall);

} // namespace mohreh::wall
