#pragma once

#include "problems/contests.h"

namespace mohreh::engines {

class ChessEngine;
class GameEngine;
class ProgramBeside;

struct Boards {
    GameEngine* othello;
    ChessEngine* chess;
    GameEngine* wall;
    ProgramBeside* besideOthello;
    ProgramBeside* besideChess;
};

// Puts the case that a program failed on its game's board, at the first step where the program
// goes wrong. A shrunk game or script ends with that step. It is called on the worker thread.
void showFailedCase(const Boards& boards, const problems::Task& task, const judge::Fault& fault,
                    int caseNumber);

} // namespace mohreh::engines
