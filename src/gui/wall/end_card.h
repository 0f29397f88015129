#pragma once

#include "engines/wall/wall_engine.h"

#include <QFrame>

namespace Ui {
class EndCard;
}

namespace mohreh::gui {

// Lies over the board when a game has ended, and sets its score beside the solver's. It lives on
// the window's thread, shows itself, and blocks nothing else.
class EndCard : public QFrame {
    Q_OBJECT

public:
    explicit EndCard(QWidget* parent = nullptr);
    ~EndCard() override;

    void showView(const engines::WallView& view);

signals:
    void playAgainRequested();
    void reviewRequested();
    // So the card is about to go, with the focus.
    void buttonUsed();

private:
    void refresh();
    bool missesGoal() const;
    bool isWon() const;
    QString title() const;
    QString verdict() const;
    QStringList remarks() const;

    std::unique_ptr<Ui::EndCard> ui_;
    engines::WallSnapshotPtr ended_; // null while the game goes on
    engines::WallOrigin origin_;
    engines::WallAppraisal appraisal_;
    engines::WallAchievements achievements_;
};

} // namespace mohreh::gui
