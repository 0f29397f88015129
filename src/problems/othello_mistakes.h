#pragma once

#include "othello/game.h"
#include "problems/known_mistakes.h"

// Ways to misread Othello, played out plainly.
namespace mohreh::problems {

struct OthelloMistake {
    enum : Mistakes {
        NoPasses = 1,
        NoPassesNoIllegalMoves = 1 << 1,
        Chains = 1 << 2,
        Wraps = 1 << 3,
        NoDiagonals = 1 << 4,
        OneDirection = 1 << 5,
        RunsOfFive = 1 << 6,
        JumpsGaps = 1 << 7,
        EmptiesToWinner = 1 << 8,
        Swapped = 1 << 9,
        FlipsOpenRuns = 1 << 10,
        OneDiscOfRun = 1 << 11,
        FlipsPastOwnDisc = 1 << 12,
        // A habit: it takes a move that flips nothing for the sign of a pass.
        PassesByTheMove = 1 << 13,
        NegativeIndices = 1 << 14,
        StartSwapped = 1 << 15,
        // The first of nine bits, one for each direction from the top left, with the middle unused.
        MissesDirection = 1 << 16,
        SkipsMoveAfterPass = 1 << 25,
    };
};

std::vector<KnownMistake> othelloMistakes();

// The board of a program that makes these mistakes.
class MistakenOthelloBoard {
public:
    explicit MistakenOthelloBoard(Mistakes made);

    void play(othello::Square move);
    std::string output() const;
    Diagram diagram() const;

private:
    bool makes(Mistakes any) const { return (made_ & any) != 0; }
    void turn();
    bool canMove() const;
    othello::Squares runFrom(othello::Square square, int files, int ranks) const;
    othello::Squares flips(othello::Square square) const;
    void place(othello::Square square);

    Mistakes made_;
    othello::Position position_;
    bool darkMoves_ = true;
};

} // namespace mohreh::problems
