#include "engines/othello/modes/edit_mode.h"

namespace mohreh::engines {

using othello::Setup;
using othello::Tree;

OthelloCommands EditMode::allowed() const {
    OthelloCommands commands = studyCommands();
    commands.hint = false;
    commands.values = false;
    commands.moveNow = false;
    commands.paint = true;
    return commands;
}

void EditMode::describe(OthelloView& view) const {
    view.board.editing = true;
    view.board.board = setup();
    view.board.legal = 0;
}

Setup EditMode::setup() const {
    return (*game().tree())[game().node()].setup.value_or(game().board().setup());
}

void EditMode::putDiscs(othello::Squares squares, std::optional<othello::Side> side) {
    Setup position = setup();
    position.put(squares, side);
    setUp(position);
}

void EditMode::setSideToMove(othello::Side side) {
    Setup position = setup();
    position.toMove = side;
    setUp(position);
}

// The players stay, but a game from a painted position has no clock and no result.
void EditMode::setUp(const Setup& position) {
    if (position == setup())
        return;
    Tree tree = *game().tree();
    Tree::Id node = game().node();
    const bool isInPlace = tree[node].setup && tree[node].children.empty();
    if (isInPlace)
        tree.changeSetup(node, position);
    else
        node = tree.addSetup(node, position);
    Match match = game().match();
    const bool endsMatch = match.isUnderWay();
    if (match.phase == Match::Phase::Playing)
        match = {match.levels, Match::Phase::Opened};
    match.turn = node;
    const BoardStatePtr next = OthelloState(std::move(tree), node).withMatch(match).shared();
    if (isInPlace) {
        document.editPosition(next);
    } else if (endsMatch) {
        document.editKeepingCopy(next);
        engine.offerRestore(tr("The edit has ended the match."));
    } else {
        document.edit(next);
    }
}

} // namespace mohreh::engines
