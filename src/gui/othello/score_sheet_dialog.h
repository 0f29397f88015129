#pragma once

#include "engines/othello/othello_view.h"

#include <QDialog>

namespace Ui {
class ScoreSheetDialog;
}

namespace mohreh::gui {

// Takes a game as numbers in a grid or as moves, and lists the engine's repairs of it. What was
// typed stays until its game has come on the board, so Cancel loses nothing.
class ScoreSheetDialog : public QDialog {
    Q_OBJECT

public:
    // `parent` is in the Othello page. `mayLeaveGame` is asked before the board's game is replaced.
    ScoreSheetDialog(QWidget* parent, std::function<bool()> mayLeaveGame);
    ~ScoreSheetDialog() override;

    void showView(const engines::OthelloView& view);
    void accept() override;

signals:
    // The view that has just been shown has the chosen game.
    void gameEntered();

private:
    using Entries = std::vector<othello::Sheet::Entry>;

    void connectControls();
    void orderTabs();
    void readGrid();
    void readMoves();
    void fillWith(const othello::Moves& moves);
    void clear();
    void showMoves();
    void markCorrections();
    void askForRepairs();
    void showRepairs();
    void showChosenRepair();
    bool correctsBoard() const { return filledGame_ != 0 && filledGame_ == gameNumber_; }
    const othello::SheetRepair* chosenRepair() const;

    std::unique_ptr<Ui::ScoreSheetDialog> ui_;
    std::function<bool()> mayLeaveGame_;
    othello::Sheet sheet_;
    engines::MendedSheetPtr mended_; // of `sheet_`; null while that is searched
    othello::Moves filled_;          // the board's game, as it was copied here
    othello::Moves onBoard_;         // none unless that game has the usual start
    int gameNumber_ = 0;
    int filledGame_ = 0;     // the number of the game that was copied here, or 0
    othello::Moves awaited_; // on its way to the board
};

} // namespace mohreh::gui
