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

    void startNewGame() override;
    QString suggestedFileName() const override { return "game.wall"; }
    QStringList fileFilters() const override {
        return {tr("Game of the wall (*.wall)"), tr("Text (*.txt)")};
    }

private:
    void showView(const engines::WallView& view);
    void showSnapshot(const engines::WallSnapshotPtr& snapshot);
    void showReview(const std::vector<wall::MoveCost>& costs);
    void markBetterMove();
    void setEditing(bool editing);
    void fillBrushes();
    static QString stateOf(const engines::WallSnapshot& snapshot);

    std::unique_ptr<Ui::WallPage> ui_;
    engines::WallView view_;
};

} // namespace mohreh::gui
