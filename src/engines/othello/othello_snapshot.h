#pragma once

#include "engines/othello/othello_state.h"
#include "engines/othello/practice/exercise.h"

namespace mohreh::engines {

// A node of the tree, laid out: each line of play has a column.
struct TreeCell {
    othello::Tree::Id node;
    int row;
    int column;
    int lastChildColumn; // its own, if it has no second child
    std::optional<othello::Square> move;
    othello::Side side; // that made the move
    bool commented;
    bool hasChildren;
};
using TreeLayout = std::shared_ptr<const std::vector<TreeCell>>;

struct OthelloSnapshot {
    othello::Setup board{0, 0};
    othello::Squares legal = 0; // none when the game is over, and while it is edited
    othello::Squares stable = 0;
    othello::Squares tried = 0; // the moves that the tree has from here
    std::optional<othello::Square> lastMove;
    bool followsPass = false;
    QString opening;
    std::array<QString, 2> names; // of the players, from the game's file
    std::string result;           // as SGF has it, at the end of the main line

    int gameNumber = 0; // which changes when another game comes on the board
    othello::Tree::Id node = 0;
    std::vector<othello::Tree::Id> line; // the rows of the move list
    TreeLayout tree = std::make_shared<std::vector<TreeCell>>();
    QString comment;

    bool editing = false;
    // While the board is on a line that was clicked in a panel: where that line starts.
    std::optional<othello::Tree::Id> clickedLineFrom;
    bool marksLegalMoves = true;
    std::optional<ExerciseView> exercise; // whose position is shown in place of the game's

    bool operator==(const OthelloSnapshot&) const = default;
};

// In the order of their columns.
TreeLayout layOut(const othello::Tree& tree);
// All but the tree's layout, and the engine's own state.
OthelloSnapshot snapshotOf(const OthelloState& game);
void showExercise(const ExerciseView& exercise, OthelloSnapshot& snapshot);

} // namespace mohreh::engines
