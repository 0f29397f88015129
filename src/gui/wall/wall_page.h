#pragma once

#include "engines/wall/wall_engine.h"
#include "gui/board_page.h"

namespace Ui {
class WallPage;
}

namespace mohreh::gui {

struct WallSettings {
    ColumnWidths widths;
    QString mode;
    bool showsNumbers;
    bool showsValues;

    void forEach(const auto& visit) {
        widths.forEach("wall", visit);
        visit("wall/mode", mode);
        visit("wall/numbers.checked", showsNumbers);
        visit("wall/values.checked", showsValues);
    }
};

// The wall's tab: the board, the score, and the panel of one mode. It lives on the window's thread,
// and reaches its engine only through queued signals.
class WallPage : public BoardPage {
    Q_OBJECT

public:
    enum class Mode { Play, Walls, Study };

    explicit WallPage(engines::WallEngine* engine);
    ~WallPage() override;

    void restoreSettings(const QSettings& stored) override;
    void storeSettings(QSettings& stored) const override;
    void startNewGame() override;
    QString suggestedFileName() const override { return "game.wall"; }
    QStringList fileFilters() const override {
        return {tr("Game of the wall (*.wall)"), tr("Text (*.txt)")};
    }

    void setMode(Mode mode);

private:
    WallSettings settings() const;
    Mode mode() const;
    void connectPlay();
    void connectStudy();
    void addGameCommands();
    void showMode();
    void showDeal();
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
