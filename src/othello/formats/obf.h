#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

namespace mohreh::othello {

// Whether the text is nothing but discs and empty squares: X or *, O or 0, and -, . or _.
bool isSquaresText(std::string_view text);
// Whether a line starts with enough of them to be meant as a whole board.
bool looksLikePosition(std::string_view line);

// 64 squares from A1, which spaces may group, and the side to move. Without one, the number of
// discs decides, as in a game with no pass. What follows a semicolon is left unread. Throws
// core::InputError.
Setup readPosition(std::string_view text, std::int64_t line);
// A position, and what follows its semicolon: Edax's moves from there, which are played, or else
// scores, which become SGF's GC, or remarks, which become a comment. Throws core::InputError.
Record readObfLine(const core::Line& line, const RecordSink& sink);

// "---…--- X;"
std::string writeObf(const Setup& setup);
// The 64 squares, with these characters for dark, light and empty.
std::string squaresText(const Setup& setup, std::string_view symbols);

} // namespace mohreh::othello
