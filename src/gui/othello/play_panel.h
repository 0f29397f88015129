#pragma once

#include "engines/othello/othello_engine.h"

#include <QWidget>

namespace Ui {
class PlayPanel;
}

namespace mohreh::gui {

// The Play mode: the way into a game, the aids during it, and the card at its end. It lives on the
// window's thread.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayPanel(QWidget* parent = nullptr);
    ~PlayPanel() override;

    void showView(const engines::OthelloView& view);
    void addCommandsTo(QWidget* page);
    void askForMatch();
    // It asks first if that would end a game on a clock.
    bool mayLeaveGame();
    // A game against the computer, as the last one was.
    void playComputer();
    bool showsResult() const;

signals:
    void gameStarted();
    void reviewRequested();
    // So the button may be about to go, with the focus.
    void buttonUsed();

private:
    void connectButtons();
    bool startUnlessOnClock(void (engines::OthelloEngine::*start)());
    void resign();
    void showEnding(const QString& result);
    QString nextGameText() const;

    std::unique_ptr<Ui::PlayPanel> ui_;
    engines::OthelloView view_;
};

} // namespace mohreh::gui
