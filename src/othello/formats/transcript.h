#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

namespace mohreh::othello {

// Moves may be run together or separated, and numbered; a written pass says nothing new.
// Throws core::InputError.
Moves movesIn(const core::Line& line);

// Transcripts, the judge's format and OBF positions, in any mix.
void readLineGames(core::LineReader& lines, const RecordSink& sink);

// "f5d6c3"
std::string writeTranscript(std::span<const Square> moves);
// "3\nF5 D6 C3\n"
std::string writeJudgeInput(std::span<const Square> moves);
// "5 2"
std::string writeJudgeOutput(const Game& game);

} // namespace mohreh::othello
