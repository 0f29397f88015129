#pragma once

#include "engines/wall/wall_engine.h"

#include <QWidget>

class QAbstractButton;

namespace Ui {
class DealPanel;
}

namespace mohreh::gui {

class NewWallDialog;

// The ways to a new wall: the presets, Custom, the rules and the puzzles. It lives on the window's
// thread, and marks the preset or the puzzle that the engine says is on the board.
class DealPanel : public QWidget {
    Q_OBJECT

public:
    explicit DealPanel(QWidget* parent = nullptr);
    ~DealPanel() override;

    void showView(const engines::WallView& view);
    void addCommandsTo(QWidget* page);
    void askForCustomWall();
    void dealAgain();

signals:
    // Comes before the engine is asked for the wall.
    void dealing();

private:
    QList<QAbstractButton*> presetButtons() const;
    wall::Rules rulesOf(int preset) const;
    void namePresets();
    void dealPreset(int preset);
    void showBoardsRules(wall::Rules rules);
    void showOrigin(const engines::WallOrigin& origin);
    void showPuzzles(const engines::WallAchievements& achievements);

    std::unique_ptr<Ui::DealPanel> ui_;
    NewWallDialog* dialog_ = nullptr;
    engines::WallOrigin origin_;
    engines::WallSnapshotPtr board_;
    engines::WallAchievements achievements_;
    std::optional<wall::Rules> rules_; // of the board
};

} // namespace mohreh::gui
