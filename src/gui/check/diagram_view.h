#pragma once

#include "gui/access/board_view.h"
#include "judge/comparison.h"

namespace mohreh::gui {

// One of a comparison's boards, with its marked square. It can be read, but not played on.
class DiagramView : public BoardView {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    void showDiagram(const judge::Comparison& comparison, const judge::Diagram& diagram);
    // Past it, the squares grow no more.
    int usefulHeight() const;
    std::optional<QPoint> markedPlace() const;

    QSize grid() const override;
    QRectF rectAt(QPoint place) const override;
    QString describe(QPoint place) const override;
    void choose(QPoint /*place*/, Qt::MouseButton /*button*/) override {}

protected:
    void paintBoard(QPainter& painter) override;

private:
    int cellAt(QPoint place) const;
    bool isOutlined(QPoint place) const;
    void paintSquare(QPainter& painter, QPoint place) const;
    void paintCoordinates(QPainter& painter) const;
    QString nameOfColumn(int column) const;
    QString nameOfRow(int row) const;

    judge::Comparison comparison_;
    judge::Diagram diagram_;
    QRect shown_; // of the diagram's squares
};

} // namespace mohreh::gui
