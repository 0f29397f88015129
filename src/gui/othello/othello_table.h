#pragma once

#include "gui/othello/othello_board.h"
#include "gui/othello/player_strip.h"

namespace mohreh::gui {

// The board, as large as it can be, between its two players. The user sits below it.
class OthelloTable : public QWidget {
    Q_OBJECT

public:
    explicit OthelloTable(QWidget* parent = nullptr);

    OthelloBoard* board() const { return board_; }
    void showView(const engines::OthelloView& view);
    void offerPlayers(bool offered);
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int heightOfStrips() const { return 2 * (dark_->height() + space::tight); }
    void arrange();

    PlayerStrip* const light_ = new PlayerStrip(othello::Side::Light, this);
    OthelloBoard* const board_ = new OthelloBoard(this);
    PlayerStrip* const dark_ = new PlayerStrip(othello::Side::Dark, this);
    bool isLightBelow_ = false;
};

} // namespace mohreh::gui
