#pragma once

#include "engines/othello/othello_view.h"

#include <QFrame>

namespace Ui {
class ScoreCard;
}

namespace mohreh::gui {

// The discs, the players with their clocks, and whose turn it is or who has won. It lives on the
// window's thread.
class ScoreCard : public QFrame {
    Q_OBJECT

public:
    explicit ScoreCard(QWidget* parent = nullptr);
    ~ScoreCard() override;

    void showView(const engines::OthelloView& view);

private:
    void showClocks();
    static QString stateOf(const engines::OthelloView& view);
    static QString scoreText(std::array<int, 2> score);
    static QString resultText(const std::string& result);

    std::unique_ptr<Ui::ScoreCard> ui_;
    std::optional<engines::ClockReading> clock_;
    QTimer ticker_;
    int gameNumber_ = 0;
};

} // namespace mohreh::gui
