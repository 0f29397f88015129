#pragma once

#include "core/input_error.h"
#include "core/line_reader.h"
#include "wall/wall.h"

namespace mohreh::wall {

// Is told of each part of a file that is left out, such as its title.
using NoteSink = std::function<void(const core::InputError&)>;

// Reads a grid of colours, top row first, under any titles or size. Throws
// core::InputError, also for a text that could be read as two different walls.
Wall readWall(std::span<const core::Line> lines, const NoteSink& note);
Wall readWall(std::span<const core::Line> lines);
Wall readWall(std::string_view text);

// The wall of a saved game, whose lines are its rows and nothing else.
Wall readSavedWall(std::span<const core::Line> lines);

// The non-blank lines of a file that may hold a wall, refusing one that is far too long for it.
// They are cleaned, but keep the tabs at their ends, which may stand for empty cells.
std::vector<core::Line> readWallLines(std::string_view text,
                                      const core::EncodingChoice& encoding = {});

// Colour numbers with spaces between them, top row first.
std::string writeWall(const Wall& wall);

} // namespace mohreh::wall
