#pragma once

#include "gui/othello/move_pairs_model.h"
#include "gui/replay_bar.h"

class QTableView;

namespace mohreh::gui {

// Othello's move list, with mistakes in colour, and the controls that replay it. It lives on the
// window's thread.
class MovePairsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MovePairsPanel(QWidget* parent = nullptr);

    void showView(const engines::GameView& view) { replay_->showView(view); }
    void setNotes(const QList<MoveNote>& notes) { model_.setNotes(notes); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showGame(const engines::BoardStatePtr& game);
    void goTo(const QModelIndex& index);

    MovePairsModel model_;
    QTableView* const list_;
    ReplayBar* const replay_;
};

} // namespace mohreh::gui
