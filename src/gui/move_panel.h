#pragma once

#include "engines/game_engine.h"
#include "gui/move_list_model.h"

#include <QTimer>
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
    void setValueHint(const QString& hint) { model_.setValueHint(hint); }
    void setNotes(const QList<MoveListModel::Note>& notes);

    void startPlaying();

signals:
    void picked(int moves);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitColumns();
    void setPlaying(bool playing);

    std::unique_ptr<Ui::MovePanel> ui_;
    MoveListModel model_;
    QTimer timer_;
    int noteWidth_ = 0;
    int valueWidth_ = 0;
    engines::GameView shown_;
    int cursor_ = 0;
    bool applying_ = false;
    bool rewinding_ = false; // play was pressed at the end, so the game starts over
};

} // namespace mohreh::gui
