#pragma once

#include "engines/othello/othello_view.h"

namespace mohreh::engines {

// What a move, Undo and Hint mean on the Othello board now, and which commands are allowed. One
// mode is current, and none knows of the others. They live on the worker thread.
class Mode {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::Mode)

public:
    struct Parts {
        Engine& engine;
        Document& document;
        OthelloAdvisor& advisor;
    };

    explicit Mode(const Parts& parts)
        : engine(parts.engine), document(parts.document), advisor(parts.advisor) {}
    virtual ~Mode() = default;

    virtual OthelloCommands allowed() const = 0;
    // Changes the view of the game into what this mode shows.
    virtual void describe(OthelloView& /*view*/) const {}
    // The game whose position is on the board.
    virtual OthelloState shownGame() const { return game(); }

    virtual void play(othello::Square square) = 0;
    // The engine gives these only while they are allowed.
    virtual void undo();
    virtual void redo();
    virtual void hint() { advisor.hint(); }
    virtual void moveNow() {}

    // After each change of the state, and on becoming current.
    virtual void followState() {}
    // Before another mode, or another game, takes the board.
    virtual void leave() {}

protected:
    // It is valid only until the next change.
    const OthelloState& game() const { return othelloIn(document); }
    // An edit if the tree is another; else the same game, seen another way.
    void change(const OthelloState& next) const;
    // If not, it says why.
    bool isLegal(othello::Game board, othello::Square square) const;
    // All that a person may do while nothing is at stake.
    OthelloCommands studyCommands() const;

    Engine& engine;
    Document& document;
    OthelloAdvisor& advisor;
};

} // namespace mohreh::engines
