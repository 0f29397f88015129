#pragma once

#include "engines/game_engine.h"
#include "gui/move_list_model.h"

#include <QWidget>

namespace Ui {
class MovePanel;
}

namespace mohreh::gui {

// A game's clickable move list, with the controls that replay it. It lives on the window's thread,
// and follows the engine's state, so it never shows a move that was refused.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    explicit MovePanel(QWidget* parent = nullptr);
    ~MovePanel() override;

    void showView(const engines::GameView& view);
    void setLinesPerRow(int lines);
    // For moves that are a script.
    void keepLeftToRight();
    // For moves that are numbers.
    void alignRight() { model_.setCellAlignment(Qt::AlignRight); }
    void setNotes(const QList<MoveListModel::Note>& notes);

    void startPlaying();

signals:
    void picked(int moves);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitColumns();
    void showGame(const engines::BoardStatePtr& game);

    std::unique_ptr<Ui::MovePanel> ui_;
    MoveListModel model_;
    int noteWidth_ = 0;
};

} // namespace mohreh::gui
