#include "engines/game_engine.h"

namespace mohreh::engines {

GameEngine::GameEngine(const GameType& gameType, Workspace& itsWorkspace, QObject* hub)
    : Engine(gameType.name, itsWorkspace, hub), type(gameType),
      document(new Document(type, *this)) {
    connect(document, &Document::leaving, this, &GameEngine::gameLeaving);
    connect(document, &Document::replaced, this, &GameEngine::gameReplaced);
    connect(document, &Document::changed, this, &GameEngine::stateChanged);
}

void GameEngine::undo() {
    if (!document->undoEdit())
        goTo(cursor() - 1);
}

void GameEngine::redo() {
    if (!document->redoEdit())
        goTo(cursor() + 1);
}

void GameEngine::replaceLaterMoves(const BoardStatePtr& next) {
    const int cutOff = moveCount() - cursor();
    if (cutOff <= 1)
        return document->edit(next);
    document->editKeepingCopy(next);
    offerRestore(tr("The %1 moves that followed have been replaced.").arg(cutOff));
}

GameView GameEngine::gameView() const {
    return {.state = document->state(),
            .gameNumber = document->gameNumber(),
            .canUndo = cursor() > 0 || document->canUndoEdit(),
            .canRedo = cursor() < moveCount() || document->canRedoEdit(),
            .unsaved = document->isUnsaved(),
            .path = document->path(),
            .resuming = document->autosave->isResuming()};
}

} // namespace mohreh::engines
