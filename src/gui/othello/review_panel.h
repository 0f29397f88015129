#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/move_pairs_model.h"

#include <QWidget>

namespace Ui {
class ReviewPanel;
}

namespace mohreh::gui {

// Starts a review, and shows what it found: of the game, and of the move that follows the board. It
// lives on the window's thread.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(QWidget* parent = nullptr);
    ~ReviewPanel() override;

    void showView(const engines::OthelloView& view);
    QList<QAction*> makeCommands();

signals:
    void started();
    void fileRequested();
    void nextMoveChanged(const std::optional<mohreh::othello::ReviewedMove>& review,
                         mohreh::othello::Squares explained);
    // For the rows of the move list.
    void notesChanged(const QList<mohreh::gui::MoveNote>& notes);

private:
    void connectCommands();
    void showNextStep(const engines::OthelloView& view);
    void showReview();
    void showMove();
    void showLines();
    QList<MoveNote> notes() const;

    std::unique_ptr<Ui::ReviewPanel> ui_;
    engines::OthelloSnapshot snapshot_;
    engines::Shared<engines::OthelloReview> review_;
    // The move that is spoken of. It stays while one of its lines is on the board.
    std::optional<othello::ReviewedMove> move_;
    othello::Game before_;
    std::optional<othello::Tree::Id> clickedFrom_;
};

} // namespace mohreh::gui
