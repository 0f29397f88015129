#pragma once

#include "engines/othello/othello_engine.h"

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

    void attach(engines::OthelloEngine* engine);

private:
    void showSnapshot(const engines::OthelloSnapshot& snapshot);
    void showClocks();
    static QString stateOf(const engines::OthelloSnapshot& snapshot);
    static QString scoreText(std::array<int, 2> score);
    static QString resultText(const std::string& result);

    std::unique_ptr<Ui::ScoreCard> ui_;
    std::optional<engines::ClockReading> clock_;
    QTimer ticker_;
};

} // namespace mohreh::gui
