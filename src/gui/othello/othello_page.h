#pragma once

#include "engines/othello/othello_engine.h"
#include "gui/board_page.h"
#include "gui/othello/othello_page_settings.h"

namespace Ui {
class OthelloPage;
}

namespace mohreh::gui {

class ShareMenu;

// The Othello tab: the board, the players, the editor and the panels for study and practice. It
// lives on the window's thread, and reaches its engine only through queued signals.
class OthelloPage : public BoardPage {
    Q_OBJECT

public:
    explicit OthelloPage(engines::OthelloEngine* engine);
    ~OthelloPage() override;

    void restoreSettings(const QSettings& stored) override;
    void storeSettings(QSettings& stored) const override;
    void startNewGame() override;
    QString suggestedFileName() const override { return "othello.sgf"; }
    QStringList fileFilters() const override;

private:
    OthelloPageSettings settings() const;
    void setUpWidgets();
    void addGameCommands();
    void acceptTypedMoves();
    void connectPlay();
    void connectEditor();
    void connectOwnFiles();
    QMenu* makeMenu(const QString& title, const char* name);
    void resign();
    // It asks first if that would end a game on a clock.
    bool mayLeaveGame();
    void startUnlessOnClock(void (engines::OthelloEngine::*start)());
    void editDetails(bool adding);
    void arrangeTools();
    void showView(const engines::OthelloView& view);
    void showSnapshot(const engines::OthelloSnapshot& before);
    void enableCommands();

    std::unique_ptr<Ui::OthelloPage> ui_;
    ShareMenu* share_ = nullptr;
    engines::OthelloView view_;
};

} // namespace mohreh::gui
