#pragma once

#include "othello/formats/record.h"

// Diagrams in black and white, as tournaments print them. Each is an SVG element.
namespace mohreh::othello {

// Every move as a numbered disc in its player's colour, under the names and the score.
std::string transcriptDiagram(const Record& record);
// The board after the moves, under the names, with the side to move.
std::string positionDiagram(const Record& record, Squares shaded = 0);
// The board alone. The crossed squares must be empty.
std::string boardDiagram(const Setup& setup, Squares crossed);

// For a user's text in SVG or HTML. What XML cannot hold becomes a space.
std::string escapedForXml(std::string_view text);

} // namespace mohreh::othello
