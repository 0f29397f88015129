#pragma once

#include "engines/wall/wall_engine.h"
#include "gui/board_page.h"

namespace Ui {
class WallPage;
}

namespace mohreh::gui {

// The wall's tab: the board between its panels, and the editor. It lives on the window's thread,
// and reaches its engine only through queued signals.
class WallPage : public BoardPage {
    Q_OBJECT

public:
    explicit WallPage(engines::WallEngine* engine);
    ~WallPage() override;

    void attach(engines::WallEngine* engine);
    void startNewGame() override;
    QString suggestedFileName() const override { return "game.wall"; }
    QStringList fileFilters() const override {
        return {tr("Game of the wall (*.wall)"), tr("Text (*.txt)")};
    }

private:
    void showSnapshot(const engines::WallSnapshotPtr& snapshot);
    void showOrigin(const engines::WallOrigin& origin);
    void showRecords();
    void showReview(const std::vector<wall::MoveCost>& costs);
    void markBetterMove();
    void setEditing(bool editing);
    void fillBrushes();
    static QString stateOf(const engines::WallSnapshot& snapshot);

    std::unique_ptr<Ui::WallPage> ui_;
    engines::WallOrigin origin_;
    engines::WallAchievements achievements_;
    std::vector<wall::MoveCost> costs_;
};

} // namespace mohreh::gui
