#include "engines/othello/modes/mode.h"

namespace mohreh::engines {

void Mode::undo() {
    if (!document.undoEdit())
        document.goTo(game().cursor() - 1);
}

void Mode::redo() {
    if (!document.redoEdit())
        document.goTo(game().cursor() + 1);
}

void Mode::change(const OthelloState& next) const {
    if (next.tree() == game().tree())
        document.show(next.shared());
    else
        document.edit(next.shared());
}

bool Mode::isLegal(othello::Game board, othello::Square square) const {
    if (board.isOver())
        engine.refuse(tr("The game is over."));
    else if ((board.position().empties() & othello::only(square)) == 0)
        engine.refuse(tr("%1 is taken.").arg(textOf(square)));
    else if (!board.play(square))
        engine.refuse(tr("%1 is not legal: it encloses no disc.").arg(textOf(square)));
    else
        return true;
    return false;
}

OthelloCommands Mode::studyCommands() const {
    const bool canMove = !game().board().isOver();
    return {.step = true,
            .hint = canMove,
            .values = true,
            .stableDiscs = true,
            .explorer = true,
            .review = true,
            .moveNow = canMove,
            .changePlayers = true,
            .rematch = true,
            .editPosition = true,
            .deleteMoves = game().cursor() > 0,
            .annotate = true};
}

} // namespace mohreh::engines
