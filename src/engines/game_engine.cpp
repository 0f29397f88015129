#include "engines/game_engine.h"

namespace mohreh::engines {

GameEngine::GameEngine(const GameType& gameType, Workspace& itsWorkspace, QObject* hub)
    : Engine(gameType.name, itsWorkspace, hub), type(gameType),
      document(new Document(type, *this)) {
    connect(document, &Document::replaced, this, &GameEngine::gameReplaced);
    connect(document, &Document::changed, this, &GameEngine::followDocument);
}

void GameEngine::goTo(int moves) {
    moves = std::clamp(moves, 0, moveCount());
    if (moves != cursor())
        document->show(document->state()->seek(moves));
}

void GameEngine::undo() {
    if (canUndoEdit())
        stepThroughEdits(-1);
    else
        goTo(cursorAfterUndo());
}

void GameEngine::redo() {
    if (canRedoEdit())
        stepThroughEdits(1);
    else
        goTo(cursorAfterRedo());
}

void GameEngine::editPosition(const BoardStatePtr& next, bool cutsMovesOff) {
    if (document->refusesWhileResuming())
        return;
    edits_.resize(edits_.empty() ? 0 : editShown_);
    edits_.push_back(document->state());
    editShown_ = static_cast<int>(edits_.size());
    edits_.push_back(next);
    if (cutsMovesOff)
        document->editKeepingCopy(next);
    else
        document->edit(next);
}

bool GameEngine::canUndoEdit() const {
    return !edits_.empty() && editShown_ > 0 && cursor() == edits_[editShown_]->cursor();
}

bool GameEngine::canRedoEdit() const {
    return editShown_ + 1 < std::ssize(edits_) && document->state() == edits_[editShown_];
}

void GameEngine::stepThroughEdits(int step) {
    editShown_ += step;
    document->edit(edits_[editShown_]);
}

void GameEngine::followDocument() {
    const bool edited = std::exchange(revision_, document->revision()) != document->revision();
    if (edited && !edits_.empty() && document->state() != edits_[editShown_])
        edits_.clear();
    gameChanged();
    publishState();
}

void GameEngine::publishState() {
    emit stateChanged({document->state(), cursor() > 0 || canUndoEdit(),
                       cursor() < moveCount() || canRedoEdit(), document->isUnsaved(),
                       document->path(), document->autosave->isResuming()});
    emitSnapshot();
}

} // namespace mohreh::engines
