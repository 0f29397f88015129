#pragma once

#include "engines/game_engine.h"
#include "gui/access/board_view.h"
#include "gui/board_columns.h"
#include "gui/mode_rail.h"
#include "gui/page.h"

#include <QAbstractButton>

namespace mohreh::gui {

// One game's tab, as the main window's menus see it.
class BoardPage : public Page {
    Q_OBJECT

public:
    enum class Zoom { In, Out, Fit };

    explicit BoardPage(engines::GameEngine* engine) : Page(engine), engine_(engine) {}

    engines::GameEngine* gameEngine() const { return engine_; }
    const engines::GameView& gameView() const { return gameView_; }

    // What New does; it may ask first.
    virtual void startNewGame();
    // A sample of the problem is only lent the board: `leaveSample` starts a new game in its place,
    // unless the person has changed it.
    void openSample(const QString& fileName);
    void leaveSample();
    virtual QString suggestedFileName() const = 0;
    virtual QStringList fileFilters() const = 0;
    // As a focus proxy, the board would make Tab skip the buttons above it.
    void focusBoard() { board_->setFocus(); }
    bool canZoom() const { return board_->canZoom(); }
    void zoom(Zoom how);
    BoardColumns* columns() const { return columns_; }

signals:
    void openRequested(const QStringList& paths);
    // The person is to be asked for one.
    void fileRequested();
    void exampleRequested(const QString& fileName);
    void gameViewChanged();
    // The person has moved, stepped, or put another game there, so any message is out of date.
    void gameChanged();
    // In place of the one that was there, and not by the start of the program.
    void anotherGameCame();

protected:
    // It comes last in the form's layout, and takes its three widgets out of that.
    void setColumns(BoardColumns* columns);
    void setBoard(BoardView* board) { board_ = board; }
    // For a change that the person did not make on the rail itself.
    void switchMode(ModeRail& rail, int mode);
    void showGame(const engines::GameView& view);
    void setZoomButtons(QAbstractButton* in, QAbstractButton* out, QAbstractButton* fit);

private:
    engines::GameEngine* engine_;
    BoardColumns* columns_ = nullptr;
    BoardView* board_ = nullptr;
    engines::GameView gameView_;
    bool awaitsSample_ = false;
    std::optional<int> sampleNumber_;
};

} // namespace mohreh::gui
