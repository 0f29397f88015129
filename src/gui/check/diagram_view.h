#pragma once

#include "gui/access/board_view.h"
#include "judge/comparison.h"

namespace mohreh::gui {

// One of a comparison's two boards, with its marked square. It can be read, but not played on.
class DiagramView : public BoardView {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    void showDiagram(const judge::Comparison& comparison, const judge::Diagram& diagram);
    std::optional<QPoint> markedPlace() const;

    QSize grid() const override;
    QRectF rectAt(QPoint place) const override;
    QString describe(QPoint place) const override;
    void choose(QPoint /*place*/, Qt::MouseButton /*button*/) override {}

protected:
    void paintBoard(QPainter& painter) override;

private:
    int cellAt(QPoint place) const;
    void paintSquare(QPainter& painter, QPoint place) const;
    void paintCoordinates(QPainter& painter) const;
    QString nameOfColumn(int column) const;
    QString nameOfRow(int row) const;

    QString game_;
    judge::Diagram diagram_;
    QRect shown_; // of the diagram's squares
    std::int64_t left_ = 0;
    std::int64_t top_ = 0;
};

} // namespace mohreh::gui
