#pragma once

#include "engines/othello/othello_view.h"

#include <QWidget>

namespace Ui {
class PlayerStrip;
}

namespace mohreh::gui {

// One side's discs, player and clock, along an edge of the board. It stands out while that side is
// to move. It lives on the window's thread.
class PlayerStrip : public QWidget {
    Q_OBJECT

public:
    PlayerStrip(othello::Side side, QWidget* parent);
    ~PlayerStrip() override;

    void showView(const engines::OthelloView& view);
    // With the box that changes the player.
    void offerPlayers(bool offered);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString nameIn(const engines::OthelloView& view) const;
    void showClock();

    std::unique_ptr<Ui::PlayerStrip> ui_;
    const othello::Side side_;
    std::optional<engines::ClockReading> clock_;
    QTimer ticker_;
    int gameNumber_ = 0;
    bool isToMove_ = false;
};

} // namespace mohreh::gui
