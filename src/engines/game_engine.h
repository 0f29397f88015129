#pragma once

#include "engines/document.h"

namespace mohreh::engines {

// What the window's menus and move list show of a board.
struct GameView {
    BoardStatePtr game;
    bool canUndo = false;
    bool canRedo = false;
    bool unsaved = false;
    QString path = {};     // of the game's file, if it has one
    bool resuming = false; // the stored game is on its way, or has just come
};

// Steps through the game of one Document, on the worker thread. A game's own engine adds its moves,
// its snapshots and its searches; it never deals with files.
class GameEngine : public Engine {
    Q_OBJECT

public:
    GameEngine(const GameType& type, Workspace& workspace, QObject* hub);

    const GameType& type;
    Document* const document;

    void resume() override { document->resume(); }
    void publishAll() override { publishState(); }
    QList<Job*> jobsThatSave() const override { return {document->saving, exporting}; }

    virtual void newGame() { document->replace({document->type.newGame()}); }
    virtual void goTo(int moves);
    void undo();
    void redo();

signals:
    void stateChanged(const mohreh::engines::GameView& state);

protected:
    int cursor() const { return document->state()->cursor(); }
    int moveCount() const { return document->state()->moveCount(); }

    // Makes a change that adds no move, and that undo takes back all the same.
    void editPosition(const BoardStatePtr& next, bool cutsMovesOff = false);
    void forgetEdits() { edits_.clear(); }
    // The board that undo goes back to, if no edit is to be undone.
    virtual int cursorAfterUndo() const { return cursor() - 1; }
    virtual int cursorAfterRedo() const { return cursor() + 1; }

    // Another game has come on the board. `gameChanged` follows.
    virtual void gameReplaced(const Loaded& /*loaded*/) {}
    // The document holds a new BoardState value: the place to drop or start searches.
    virtual void gameChanged() {}
    // It only tells what is there, and starts nothing.
    virtual void emitSnapshot() {}
    void publishState();

private:
    void followDocument();
    bool canUndoEdit() const;
    bool canRedoEdit() const;
    void stepThroughEdits(int step);

    // The games before and after each edit in a row. Any other change to the game empties it.
    std::vector<BoardStatePtr> edits_;
    int editShown_ = 0;
    int revision_ = 0; // of the document, when it was last seen
};

} // namespace mohreh::engines
