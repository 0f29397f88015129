#pragma once

#include "engines/game_engine.h"
#include "gui/access/board_view.h"

#include <QAbstractButton>

namespace mohreh::gui {

// One game's tab, as the main window's menus see it.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    enum class Zoom { In, Out, Fit };

    using QWidget::QWidget;

    engines::GameEngine* engine() const { return engine_; }
    // As of the last change; its labels are left out.
    const engines::MoveListChange& state() const { return state_; }
    bool canRedo() const { return state_.cursor < state_.count; }

    // What New does; it may ask first.
    virtual void startNewGame();
    virtual QString suggestedFileName() const = 0;
    virtual QStringList fileFilters() const = 0;
    // As a focus proxy, the board would make Tab skip the buttons above it.
    void focusBoard() { board_->setFocus(); }
    bool canZoom() const { return board_->canZoom(); }
    void zoom(Zoom how);

signals:
    void stateChanged();

protected:
    void attachEngine(engines::GameEngine* engine, BoardView* board);
    void attachZoomButtons(QAbstractButton* in, QAbstractButton* out, QAbstractButton* fit);

private:
    engines::GameEngine* engine_ = nullptr;
    BoardView* board_ = nullptr;
    engines::MoveListChange state_;
};

} // namespace mohreh::gui
