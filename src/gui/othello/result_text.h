#pragma once

#include "engines/othello/othello_view.h"

// How a game of Othello stands, in words.
namespace mohreh::gui {

// Whose turn it is on the board, or who has won there.
QString turnText(const engines::OthelloView& view);
// Of the whole game, wherever the board is. Empty if it has none yet.
QString resultText(const engines::OthelloState& game);

} // namespace mohreh::gui
