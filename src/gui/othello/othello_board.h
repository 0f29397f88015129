#pragma once

#include "engines/othello/othello_advisor.h"
#include "gui/look.h"
#include "gui/othello/board_painter.h"

namespace mohreh::gui {

class OthelloBoard : public QWidget {
    Q_OBJECT

public:
    explicit OthelloBoard(QWidget* parent = nullptr);

    void setSnapshot(const engines::OthelloSnapshot& snapshot);
    void setAdvice(const engines::OthelloAdvice& advice);
    // What a review says of the move that follows, if anything.
    void setVerdict(const std::optional<engines::ReviewedMove>& verdict);
    void showStable(bool shown);
    // Turns the view by one more symmetry. The game's squares keep their names.
    void turnView(int symmetry);

    // A file and then a rank make a move.
    void typeFile(int file);
    void typeRank(int rank);

    // At rest, and without the pointer.
    OthelloScene scene() const;
    QRectF squareRect(othello::Square square) const;

signals:
    void moveRequested(mohreh::othello::Square square);
    // While the position is edited.
    void painted(mohreh::othello::Square square, bool erased);
    void variationRequested(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<othello::Square> squareAt(QPointF point) const;
    void choose(othello::Square square, Qt::MouseButtons buttons);

    OthelloScene scene_;
    std::optional<engines::ReviewedMove> verdict_;
    othello::Squares turning_ = 0;
    Transition transition_{this, 240};
    std::optional<othello::Square> hovered_;
    std::optional<othello::Square> pressed_;
    std::optional<int> typedFile_;
};

} // namespace mohreh::gui
