#pragma once

#include "chess/operation.h"

namespace mohreh::chess {

// Writes a game as a unit test of the contest's own `Piece` and `Board`, in a `solution.py`.
class PythonTest {
public:
    void add(const Operation& operation);
    std::string text() const;

private:
    Board board_;
    std::string steps_;
};

} // namespace mohreh::chess
