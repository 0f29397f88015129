#pragma once

#include "engines/othello/othello_advisor.h"
#include "gui/access/board_view.h"
#include "gui/look.h"
#include "gui/othello/board_painter.h"
#include "othello/study/stored_review.h"

namespace mohreh::gui {

// Paints the last Othello snapshot with its advice, and emits the square that is clicked or typed.
// It lives on the window's thread, and knows no rules.
class OthelloBoard : public BoardView {
    Q_OBJECT

public:
    explicit OthelloBoard(QWidget* parent = nullptr) : BoardView(parent) {}

    void setSnapshot(const engines::OthelloSnapshot& snapshot);
    void setAdvice(const engines::OthelloAdvice& advice);
    // What a review says of the move that follows, if anything.
    void setNextMoveReview(const std::optional<othello::ReviewedMove>& review,
                           othello::Squares explained);
    // In place of the first reason's.
    void markSquares(std::optional<othello::Squares> squares);
    void preview(const std::optional<LinePreview>& line);
    void showStable(bool shown);
    // Turns the view by one more symmetry. The game's squares keep their names.
    void turnView(int symmetry);
    int symmetry() const { return scene_.symmetry; }
    void setSymmetry(int symmetry) { scene_.symmetry = symmetry & 7; }

    // A file and then a rank make a move.
    void typeFile(int file);
    void typeRank(int rank);

    // At rest, and without the pointer.
    OthelloScene scene() const;
    QRectF squareRect(othello::Square square) const;

    QSize grid() const override { return {8, 8}; }
    QRectF rectAt(QPoint place) const override {
        return squareRectIn(size(), 8 * place.y() + place.x(), 0);
    }
    QString describe(QPoint place) const override;
    void choose(QPoint place, Qt::MouseButton button) override { click(squareOn(place), button); }

signals:
    void moveRequested(mohreh::othello::Square square);
    // While the position is edited.
    void painted(mohreh::othello::Square square, bool erased);
    void variationRequested(int step);

protected:
    void paintBoard(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<othello::Square> squareAt(QPointF point) const;
    othello::Square squareOn(QPoint place) const;
    void click(othello::Square square, Qt::MouseButtons buttons);

    OthelloScene scene_;
    std::optional<othello::ReviewedMove> nextMoveReview_;
    othello::Squares explained_ = 0;
    std::optional<othello::Squares> marked_;
    othello::Squares turning_ = 0;
    Transition transition_{this, 240};
    std::optional<othello::Square> pressed_;
    std::optional<int> typedFile_;
};

} // namespace mohreh::gui
