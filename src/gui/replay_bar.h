#pragma once

#include "engines/game_engine.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class ReplayBar;
}

namespace mohreh::gui {

// The controls that step and play through a game, under its move list. It lives on the window's
// thread.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplayBar(QWidget* parent = nullptr);
    ~ReplayBar() override;

    void showView(const engines::GameView& view);
    void startPlaying();
    // Asks the engine, and ends any replay.
    void goTo(int moves);

signals:
    // The list must follow, and meanwhile `goTo` does nothing. It also comes after a step that was
    // refused, which the list has run ahead of.
    void gameShown(const mohreh::engines::BoardStatePtr& game);

private:
    void setPlaying(bool playing);

    std::unique_ptr<Ui::ReplayBar> ui_;
    QTimer timer_;
    engines::GameView shown_;
    int cursor_ = 0;
    bool applying_ = false;
    bool rewinding_ = false; // play was pressed at the end, so the game starts over
};

} // namespace mohreh::gui
