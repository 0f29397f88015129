#pragma once

#include "judge/run/toolchains/toolchain.h"
#include "problems/chess_mistakes.h"

// The contest's solution.py, whose whole board our driver prints after each operation.
namespace mohreh::problems {

// Whether a Python file defines the contest's classes, and takes no script of its own.
bool isChessModule(const Source& source);
// A pack's outputs have no lines for the board, so there it must not show them.
ExtraFiles chessDriver(bool showsBoard);

// The driver's line for a board.
std::string positionLineOf(const Pieces& pieces);

std::unique_ptr<Diagnosis> diagnoseChessModule(std::span<const Trial> trials);

} // namespace mohreh::problems
