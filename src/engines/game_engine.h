#pragma once

#include "engines/document.h"

namespace mohreh::engines {

// What the view of every board has, for the menus and the move list.
struct GameView {
    BoardStatePtr state; // null only before the first view
    int gameNumber = 0;  // which changes when another game comes on the board
    bool canUndo = false;
    bool canRedo = false;
    bool canStep = true;  // to another move of the list
    int refusedSteps = 0; // so far; the move list may have run ahead of the board
    bool unsaved = false;
    QString path = {};     // of the game's file, if it has one
    bool resuming = false; // the stored game is on its way
};

// Steps through the game of one Document, on the worker thread. A game's own engine adds its moves,
// its searches and its view.
class GameEngine : public Engine {
    Q_OBJECT

public:
    GameEngine(const GameType& type, Workspace& workspace, QObject* hub);

    const GameType& type;
    Document* const document;

    void resume() override { document->resume(); }

    virtual void newGame() { document->replace({type.newGame()}); }
    virtual void goTo(int moves) { document->goTo(moves); }
    virtual void undo();
    virtual void redo();

protected:
    int cursor() const { return document->state()->cursor(); }
    int moveCount() const { return document->state()->moveCount(); }
    GameView gameView() const;
    // An edit that takes the place of any moves after the board. If they are more than one, it
    // offers to restore them.
    void replaceLaterMoves(const BoardStatePtr& next);

    virtual void gameLeaving() {}
    // Another game has come on the board. `stateChanged` follows.
    virtual void gameReplaced(const Loaded& /*loaded*/) {}
    // The place to drop or start searches.
    virtual void stateChanged() {}
};

} // namespace mohreh::engines
