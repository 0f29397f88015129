#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/move_pairs_model.h"

#include <QWidget>

namespace Ui {
class StudyPanel;
}

namespace mohreh::gui {

// The best line, and the move list, tree, explorer and comment under it. It lives
// on the window's thread, and shows only what the engine last said.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(QWidget* parent = nullptr);
    ~StudyPanel() override;

    QString tab() const;
    void setTab(const QString& tab);
    void showView(const engines::OthelloView& view);
    void setNotes(const QList<MoveNote>& notes);
    // For a game that is being played.
    void showOnlyMoves(bool only);
    QList<QAction*> makeCommands();

private:
    void showSnapshot(const engines::OthelloSnapshot& snapshot);
    void showComment();

    std::unique_ptr<Ui::StudyPanel> ui_;
    std::optional<QString> coveredTab_; // while only the moves are shown
    engines::OthelloSnapshot snapshot_;
    othello::Tree::Id commented_ = othello::Tree::root; // whose comment is in the editor
    engines::Shared<engines::OthelloReview> review_;
    engines::Shared<std::vector<othello::ExplorerRow>> explorer_;
};

} // namespace mohreh::gui
