#pragma once

#include "engines/check/program_beside.h"
#include "engines/othello/othello_engine.h"
#include "gui/board_page.h"
#include "gui/othello/othello_page_settings.h"

namespace Ui {
class OthelloPage;
}

namespace mohreh::gui {

class ScoreSheetDialog;
class ShareMenu;

// The Othello tab: the board between its players, and beside it the panel of one mode. It
// lives on the window's thread, and reaches its engine only through queued signals.
class OthelloPage : public BoardPage {
    Q_OBJECT

public:
    enum class Mode { Play, Analyse, Practise, Games, Openings, Progress };

    OthelloPage(engines::OthelloEngine* engine, engines::ProgramBeside* beside);
    ~OthelloPage() override;

    void restoreSettings(const QSettings& stored) override;
    void storeSettings(QSettings& stored) const override;
    void startNewGame() override;
    QString suggestedFileName() const override { return "othello.sgf"; }
    QStringList fileFilters() const override;

    void setMode(Mode mode);
    // The problem's own, with its answer.
    void showSample();

private:
    OthelloPageSettings settings() const;
    Mode mode() const;
    void addGameCommands();
    void acceptTypedMoves();
    void connectBoard();
    void connectPanels();
    void connectTrainer();
    void connectGames();
    QMenu* makeMenu(const QString& title, const char* name);
    void enterScoreSheet();
    void enterChosenMode();
    // What belongs to another mode ends.
    void showMode();
    void showPanels();
    void showView(const engines::OthelloView& view);
    void followBoard(const engines::OthelloView& before);

    std::unique_ptr<Ui::OthelloPage> ui_;
    ShareMenu* share_ = nullptr;
    ScoreSheetDialog* sheet_ = nullptr; // made when it is first wanted
    engines::OthelloView view_;
};

} // namespace mohreh::gui
