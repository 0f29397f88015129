#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

namespace mohreh::othello {

// Reads one JSON value: a game of Othello Quest or of Egaroucid, or a list of them. Throws
// core::InputError if it is not JSON.
void readJsonGames(core::LineReader& lines, std::int64_t line, const RecordSink& sink);

} // namespace mohreh::othello
