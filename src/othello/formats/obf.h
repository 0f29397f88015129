#pragma once

#include "othello/game.h"

namespace mohreh::othello {

// Whether the text is nothing but discs and empty squares: X or *, O or 0, and -, . or _.
bool isSquaresText(std::string_view text);
// Whether a line starts with enough of them to be meant as a whole board.
bool looksLikePosition(std::string_view line);

// 64 squares from A1, which spaces may group, and the side to move. Without one, the number of
// discs decides, as in a game with no pass. What follows a semicolon is left unread. Throws
// core::InputError.
Setup readPosition(std::string_view text, std::int64_t line);

// "---…--- X;"
std::string writeObf(const Setup& setup);
// The 64 squares, with these characters for dark, light and empty.
std::string squaresText(const Setup& setup, std::string_view symbols);

} // namespace mohreh::othello
