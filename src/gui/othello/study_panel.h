#pragma once

#include "engines/othello/othello_engine.h"

#include <QWidget>

namespace Ui {
class StudyPanel;
}

namespace mohreh::gui {

// What Othello's engine says in words, and the graph, move list, tree, explorer and comment under
// it. It lives on the window's thread, and shows only what the engine last said.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(QWidget* parent = nullptr);
    ~StudyPanel() override;

    void attach(engines::OthelloEngine* engine);
    void addCommandsTo(QWidget* page);

signals:
    // What the review says of the move that follows the position on the board.
    void nextMoveReviewChanged(const std::optional<mohreh::engines::ReviewedMove>& review);

private:
    void showSnapshot(const engines::OthelloSnapshot& snapshot);
    void showAdvice(const engines::OthelloAdvice& advice);
    void showReview(const engines::OthelloReview& review);
    void showLosses();
    QString adviceText(const engines::OthelloAdvice& advice) const;
    static QString reachText(othello::Draft draft);
    static QString durationText(double seconds);

    std::unique_ptr<Ui::StudyPanel> ui_;
    engines::OthelloSnapshot snapshot_;
    engines::OthelloReview review_;
};

} // namespace mohreh::gui
