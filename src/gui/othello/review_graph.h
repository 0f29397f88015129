#pragma once

#include "othello/study/stored_review.h"

#include <QWidget>

namespace mohreh::gui {

// Dark's lead after each move of a reviewed game, with each side's mistakes along its edge.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget* parent = nullptr);

    void setMoves(const std::vector<othello::ReviewedMove>& moves);
    void setCurrent(othello::Tree::Id node);
    QPointF pointOf(int index) const;

signals:
    // The position before the move that was clicked.
    void nodeRequested(mohreh::othello::Tree::Id node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF area() const;
    void paintScale(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;
    void paintMistake(QPainter& painter, int index) const;
    double yOf(othello::Value darksLead) const;
    const othello::ReviewedMove& moveAt(QPointF point) const;

    std::vector<othello::ReviewedMove> moves_;
    int range_ = 8; // in discs, either way
    othello::Tree::Id current_ = 0;
};

} // namespace mohreh::gui
