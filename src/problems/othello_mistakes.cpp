#include "problems/othello_mistakes.h"

namespace mohreh::problems {

using namespace othello;
using Mistake = OthelloMistake;

std::vector<KnownMistake> othelloMistakes() {
    constexpr Mistakes passes = Mistake::NoPasses | Mistake::NoPassesNoIllegalMoves |
                                Mistake::PassesByTheMove | Mistake::SkipsMoveAfterPass;
    std::vector<KnownMistake> known{
        {Mistake::NoPasses, core::tr("it forgets that a player with no move passes"), passes},
        {Mistake::NoPassesNoIllegalMoves,
         core::tr("it refuses the move that follows a pass, and any other that flips nothing"),
         passes},
        {Mistake::SkipsMoveAfterPass, core::tr("it passes, and then drops the next move"), passes},
        {Mistake::Chains, core::tr("it lets flipped discs flip others")},
        {Mistake::Wraps, core::tr("it lets a run wrap around the board's edge")},
        {Mistake::NoDiagonals, core::tr("it does not flip along diagonals")},
        {Mistake::OneDirection, core::tr("it flips in only one direction")},
        {Mistake::RunsOfFive, core::tr("it misses a run of six discs")},
        {Mistake::JumpsGaps, core::tr("it lets a run pass over empty squares")},
        {Mistake::EmptiesToWinner, core::tr("it gives the empty squares to the winner")},
        {Mistake::Swapped,
         core::tr("it prints White's count before Black's, or swaps the colours throughout")},
        {Mistake::FlipsOpenRuns, core::tr("it flips a run that no own disc closes")},
        {Mistake::OneDiscOfRun, core::tr("it flips only runs of a single disc")},
        {Mistake::FlipsPastOwnDisc, core::tr("it goes on flipping past the first own disc")},
        {Mistake::NegativeIndices, core::tr("it lets a negative index reach the board's far side"),
         Mistake::Wraps},
        {Mistake::StartSwapped, core::tr("it swaps the colours of the four first discs")},
        {Mistake::PassesByTheMove, {}, passes}};
    constexpr std::array arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
    for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
        known.push_back({Mistakes{Mistake::MissesDirection} << way,
                         {core::tr("it does not flip in the direction {0}"), arrows.at(way)},
                         Mistake::NoDiagonals | Mistake::OneDirection});
    }
    return known;
}

MistakenOthelloBoard::MistakenOthelloBoard(Mistakes made) : made_(made) {
    if (makes(Mistake::StartSwapped))
        position_ = position_.passed();
}

void MistakenOthelloBoard::play(Square move) {
    if (makes(Mistake::SkipsMoveAfterPass) && !canMove())
        return turn();
    const bool forgetsPasses = makes(Mistake::NoPasses | Mistake::NoPassesNoIllegalMoves);
    if (makes(Mistake::PassesByTheMove) ? flips(move) == 0 : !forgetsPasses && !canMove())
        turn();
    if (!makes(Mistake::NoPassesNoIllegalMoves) || flips(move) != 0)
        place(move);
    turn();
}

std::string MistakenOthelloBoard::output() const {
    int dark = std::popcount(darkMoves_ ? position_.mover : position_.waiter);
    int light = std::popcount(darkMoves_ ? position_.waiter : position_.mover);
    if (makes(Mistake::EmptiesToWinner) && position_.isOver() && dark != light)
        (dark > light ? dark : light) += position_.emptyCount();
    if (makes(Mistake::Swapped))
        std::swap(dark, light);
    return fmt::format("{} {}\n", dark, light);
}

Diagram MistakenOthelloBoard::diagram() const {
    Diagram diagram{8, std::vector(64, Diagram::empty)};
    for (const Square square : each(position_.mover | position_.waiter)) {
        const bool isDark = ((position_.mover & only(square)) != 0) == darkMoves_;
        diagram.cells[square] = static_cast<int>(isDark ? Side::Dark : Side::Light);
    }
    return diagram;
}

void MistakenOthelloBoard::turn() {
    position_ = position_.passed();
    darkMoves_ = !darkMoves_;
}

bool MistakenOthelloBoard::canMove() const {
    for (const Square square : each(position_.empties())) {
        if (flips(square) != 0)
            return true;
    }
    return false;
}

Squares MistakenOthelloBoard::runFrom(Square square, int files, int ranks) const {
    const int farthest = makes(Mistake::OneDiscOfRun) ? 2 : makes(Mistake::RunsOfFive) ? 6 : 63;
    Squares run = 0;
    Squares closed = 0;
    for (int step = 1; step <= farthest; ++step) {
        int file = square % 8 + step * files;
        int rank = square / 8 + step * ranks;
        if (makes(Mistake::NegativeIndices)) {
            file += file < 0 ? 8 : 0;
            rank += rank < 0 ? 8 : 0;
        }
        const Square here = 8 * rank + file;
        if (here < 0 || here > 63 || (!makes(Mistake::Wraps) && (file < 0 || file > 7)))
            break;
        if ((position_.mover & only(here)) != 0) {
            closed = run;
            if (!makes(Mistake::FlipsPastOwnDisc))
                break;
        } else if ((position_.waiter & only(here)) != 0) {
            run |= only(here);
        } else if (!makes(Mistake::JumpsGaps)) {
            break;
        }
    }
    return makes(Mistake::FlipsOpenRuns) ? run : closed;
}

Squares MistakenOthelloBoard::flips(Square square) const {
    Squares flipped = 0;
    for (int way = 0; way < 9 && (flipped == 0 || !makes(Mistake::OneDirection)); ++way) {
        if (way != 4 && !makes(Mistakes{Mistake::MissesDirection} << way) &&
            (way % 2 == 1 || !makes(Mistake::NoDiagonals)))
            flipped |= runFrom(square, way % 3 - 1, way / 3 - 1);
    }
    return flipped;
}

void MistakenOthelloBoard::place(Square square) {
    const Squares flipped = flips(square);
    position_.mover |= flipped | only(square);
    position_.waiter &= ~position_.mover;
    for (const Square next : each(makes(Mistake::Chains) ? flipped : 0))
        place(next);
}

} // namespace mohreh::problems
