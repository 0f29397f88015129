#include "gui/othello/tree_view.h"

#include "gui/look.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace mohreh::gui {

using engines::TreeCell;

TreeView::TreeView(QWidget* parent) : QAbstractScrollArea(parent) {
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::NoFocus);
    verticalScrollBar()->setSingleStep(pitch().height());
    horizontalScrollBar()->setSingleStep(pitch().width());
}

QSize TreeView::pitch() const {
    return {fontMetrics().horizontalAdvance("G8") + 24, fontMetrics().height() + 9};
}

QRectF TreeView::rectAt(int row, int column) const {
    // The first column holds the moves' numbers.
    const QPoint corner((column + 1) * pitch().width() - 8 - horizontalScrollBar()->value(),
                        row * pitch().height() + 2 - verticalScrollBar()->value());
    return QRectF(corner, pitch()).adjusted(4.5, 3.5, -4.5, -3.5);
}

void TreeView::setSnapshot(const engines::OthelloSnapshot& snapshot) {
    cells_ = snapshot.tree;
    current_ = snapshot.node;
    scrollToCurrent();
    viewport()->update();
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    scrollToCurrent();
}

void TreeView::scrollToCurrent() {
    if (cells_->empty())
        return;
    const auto follow = [](QScrollBar* bar, int last, int current, int step, int room) {
        bar->setRange(0, (last + 1) * step + 4 - room);
        bar->setPageStep(room);
        bar->setValue(
            std::max(std::min(bar->value(), (current - 1) * step), (current + 2) * step - room));
    };
    const TreeCell& current = *std::ranges::find(*cells_, current_, &TreeCell::node);
    follow(verticalScrollBar(), std::ranges::max(*cells_, {}, &TreeCell::row).row, current.row,
           pitch().height(), viewport()->height());
    follow(horizontalScrollBar(), cells_->back().column + 1, current.column + 1, pitch().width(),
           viewport()->width());
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
    const int firstRow = verticalScrollBar()->value() / pitch().height() - 1;
    const int lastRow = firstRow + viewport()->height() / pitch().height() + 3;
    const int firstColumn = horizontalScrollBar()->value() / pitch().width() - 2;
    const int lastColumn = firstColumn + viewport()->width() / pitch().width() + 3;
    const auto isInRows = [&](const TreeCell& cell) {
        return cell.row >= firstRow && cell.row <= lastRow;
    };
    painter.setPen(quietInk(palette()));
    int rows = 0;
    for (const TreeCell& cell : *cells_) {
        if (!isInRows(cell))
            continue;
        rows = std::max(rows, cell.row);
        if (cell.lastChildColumn >= firstColumn && cell.column <= lastColumn)
            paintLinks(painter, cell);
    }
    for (int row = std::max(1, firstRow); row <= rows; ++row)
        painter.drawText(rectAt(row, -1).adjusted(0, -2, 2, 2), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(row));
    for (const TreeCell& cell : *cells_) {
        if (isInRows(cell) && cell.column >= firstColumn && cell.column <= lastColumn)
            paintCell(painter, cell);
    }
}

// Half of the way up to its parent, and half of the way down to all of its children.
void TreeView::paintLinks(QPainter& painter, const TreeCell& cell) const {
    const QPointF centre = rectAt(cell.row, cell.column).center();
    const QPointF half(0, pitch().height() / 2.0);
    if (cell.row > 0)
        painter.drawLine(centre - half, centre);
    if (!cell.hasChildren)
        return;
    const QPointF fork = centre + half;
    painter.drawLine(centre, fork);
    const double right = rectAt(cell.row, cell.lastChildColumn).center().x();
    if (right > fork.x()) {
        painter.drawLine(QPointF(std::max(fork.x(), -1.0), fork.y()),
                         QPointF(std::min(right, viewport()->width() + 1.0), fork.y()));
    }
}

void TreeView::paintCell(QPainter& painter, const TreeCell& cell) const {
    const QRectF box = rectAt(cell.row, cell.column);
    const bool dark = cell.side == othello::Side::Dark;
    painter.setPen(cell.node == current_ ? QPen(accentColour, 3)
                                         : QPen(QColor(0x80, 0x83, 0x88), 1));
    painter.setBrush(!cell.move ? clothColour : dark ? darkDiscColour : lightDiscColour);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(dark ? Qt::white : Qt::black);
    if (cell.move)
        painter.drawText(box.adjusted(0, -2, 0, 2), Qt::AlignCenter,
                         QString::fromStdString(othello::nameOf(*cell.move)));
    if (cell.commented) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x4F, 0x9D, 0xDE));
        painter.drawEllipse(box.topRight() + QPointF(-2, 2), 3.5, 3.5);
    }
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const int column =
        (event->pos().x() + horizontalScrollBar()->value() + 8) / pitch().width() - 1;
    for (const TreeCell& cell : std::ranges::equal_range(*cells_, column, {}, &TreeCell::column)) {
        if (rectAt(cell.row, cell.column).adjusted(-3, -3, 3, 3).contains(event->position()))
            return emit nodeRequested(cell.node);
    }
}

} // namespace mohreh::gui
