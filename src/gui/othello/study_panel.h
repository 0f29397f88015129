#pragma once

#include "engines/othello/othello_view.h"

#include <QWidget>

namespace Ui {
class StudyPanel;
}

namespace mohreh::gui {

// The review and the best line, and the move list, tree, explorer and comment under them. It lives
// on the window's thread, and shows only what the engine last said.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(QWidget* parent = nullptr);
    ~StudyPanel() override;

    QString tab() const;
    void setTab(const QString& tab);
    void showView(const engines::OthelloView& view);
    void addCommandsTo(QWidget* page);

signals:
    // What the review says of the move that follows the position on the board.
    void nextMoveReviewChanged(const std::optional<mohreh::othello::ReviewedMove>& review,
                               mohreh::othello::Squares explained);

private:
    void showSnapshot(const engines::OthelloSnapshot& snapshot);
    void showComment();

    std::unique_ptr<Ui::StudyPanel> ui_;
    engines::OthelloSnapshot snapshot_;
    othello::Tree::Id commented_ = othello::Tree::root; // whose comment is in the editor
    engines::Shared<std::vector<othello::ExplorerRow>> explorer_;
};

} // namespace mohreh::gui
