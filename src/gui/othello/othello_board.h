#pragma once

#include "engines/othello_engine.h"
#include "gui/look.h"

namespace mohreh::gui {

class OthelloBoard : public QWidget {
    Q_OBJECT

public:
    explicit OthelloBoard(QWidget* parent = nullptr);

    void setSnapshot(const engines::OthelloSnapshot& snapshot);
    const engines::OthelloSnapshot& snapshot() const { return snapshot_; }
    QRectF squareRect(othello::Square square) const;

signals:
    void moveRequested(mohreh::othello::Square square);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<othello::Square> squareAt(QPointF point) const;
    void paintTable(QPainter& painter) const;
    void paintSquare(QPainter& painter, othello::Square square) const;

    engines::OthelloSnapshot snapshot_;
    othello::Squares turning_ = 0;
    Transition transition_{this, 240};
    std::optional<othello::Square> hovered_;
    std::optional<othello::Square> pressed_;
};

} // namespace mohreh::gui
