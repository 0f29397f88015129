#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/game_list_model.h"
#include "gui/othello/game_sources.h"
#include "gui/othello/othello_page_settings.h"

#include <QWidget>

namespace Ui {
class GamesPanel;
}

namespace mohreh::gui {

// The Games mode: the list of a file or folder of many games, with its filters. It lives on the
// window's thread.
class GamesPanel : public QWidget {
    Q_OBJECT

public:
    explicit GamesPanel(QWidget* parent = nullptr);
    ~GamesPanel() override;

    GameFilters filters() const;
    void setFilters(const GameFilters& filters);
    void showView(const engines::OthelloView& view);
    // Sends the filters and the order as they stand.
    void ask();
    // My games, unless there is a list.
    void listSomething();
    GameSources* sources() const;

signals:
    void lineChosen(const mohreh::othello::Moves& moves);
    void analysisRequested();
    // By a command that needs this mode, or a list that has come.
    void wanted();
    void gameChosen(const mohreh::io::GameFilesPtr& files, int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    // In the list's order.
    std::vector<int> selectedGames() const;
    // Those that are selected, if there are several, or else the whole list.
    engines::GameList gamesInHand() const;
    void followSelection();
    void showSummary();
    int widthOfNames() const;
    void showQuery(const engines::GameQuery& query);
    void fitColumns();
    void showList(const engines::GameList& list);
    void setListKeepingSelection(const engines::GameList& list);
    void updateVisibility();

    std::unique_ptr<Ui::GamesPanel> ui_;
    GameListModel model_;
    engines::GameList list_;
    QString myGames_; // the folder
    bool isReference_ = false;
    bool showingQuery_ = false;
    bool reselecting_ = false; // a row whose game is on the board already
};

} // namespace mohreh::gui
