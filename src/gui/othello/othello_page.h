#pragma once

#include "engines/othello/othello_engine.h"
#include "gui/board_page.h"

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

    void attach(engines::OthelloEngine* engine);
    void startNewGame() override;
    QString suggestedFileName() const override { return "othello.sgf"; }
    QStringList fileFilters() const override;

private:
    void setUpWidgets();
    void addGameCommands();
    void acceptTypedMoves();
    void attachPlay(engines::OthelloEngine* engine);
    void attachEditor(engines::OthelloEngine* engine);
    void attachPractice(engines::OthelloEngine* engine);
    QMenu* makeMenu(const QString& title, const char* name);
    void editDetails(bool adding);
    void arrangeTools();
    void showSnapshot(const engines::OthelloSnapshot& snapshot);

    std::unique_ptr<Ui::OthelloPage> ui_;
    engines::OthelloEngine* engine_ = nullptr;
    ShareMenu* share_ = nullptr;
    engines::OthelloSnapshot snapshot_;
    engines::MatchSettings nextMatch_;
    QStringList recentLists_;
    bool hasPastedList_ = false;
};

} // namespace mohreh::gui
