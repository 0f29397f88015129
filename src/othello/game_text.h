#pragma once

#include "core/line_reader.h"
#include "othello/game.h"

namespace mohreh::othello {

using Moves = std::vector<Square>;

// Reads the judge's format and transcripts, and plays every move through the rules.
// Throws core::InputError.
void readGames(core::LineReader& lines, const std::function<void(const Moves&)>& take);
std::vector<Moves> readGames(std::string_view text);

// "f5d6c3"
std::string writeTranscript(std::span<const Square> moves);
// "3\nF5 D6 C3\n"
std::string writeJudgeInput(std::span<const Square> moves);
// "5 2"
std::string writeJudgeOutput(const Game& game);

} // namespace mohreh::othello
