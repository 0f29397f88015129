#include "gui/check/diagram_view.h"

#include "gui/chess/piece_art.h"
#include "gui/look.h"
#include "gui/othello/disc_art.h"
#include "gui/wall/brick_art.h"

namespace mohreh::gui {
namespace {

constexpr int leftMargin = 22; // for the coordinates
constexpr int bottomMargin = 14;
constexpr int edgeMargin = 3; // for the mark on a square at the edge
constexpr double largestSquare = 56;
constexpr int widestWallByHand = 5; // to work one out, a person needs each colour's number
constexpr int smallestNumberedBrick = 32;

} // namespace

DiagramView::DiagramView(QWidget* parent) : BoardView(parent) {
    setMinimumSize(90, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DiagramView::showDiagram(const judge::Comparison& comparison, const judge::Diagram& diagram) {
    comparison_ = comparison;
    diagram_ = diagram;
    shown_ = comparison.closeUpOf(diagram);
    squaresChanged();
}

int DiagramView::usefulHeight() const {
    return std::max(minimumHeight(),
                    qCeil(grid().height() * largestSquare) + edgeMargin + bottomMargin);
}

std::optional<QPoint> DiagramView::markedPlace() const {
    if (diagram_.marked < 0)
        return std::nullopt;
    return diagram_.placeOf(diagram_.marked) - shown_.topLeft();
}

QSize DiagramView::grid() const {
    return shown_.size().expandedTo({1, 1});
}

int DiagramView::cellAt(QPoint place) const {
    place += shown_.topLeft();
    return diagram_.cells.empty() ? judge::Diagram::empty
                                  : diagram_.cells[place.y() * diagram_.width + place.x()];
}

QRectF DiagramView::rectAt(QPoint place) const {
    const QRectF room = QRectF(rect()).adjusted(leftMargin, edgeMargin, -edgeMargin, -bottomMargin);
    double side =
        std::min({room.width() / grid().width(), room.height() / grid().height(), largestSquare});
    side = std::floor(side < 4 ? 8 * side : side) / (side < 4 ? 8 : 1);
    const double left = room.left() + std::floor((room.width() - side * grid().width()) / 2);
    return {left + side * place.x(), room.top() + side * place.y(), side, side};
}

QString DiagramView::nameOfColumn(int column) const {
    return comparison_.nameOfColumn(shown_.left() + column);
}

QString DiagramView::nameOfRow(int row) const {
    return comparison_.nameOfRow(diagram_, shown_.top() + row);
}

bool DiagramView::isOutlined(QPoint place) const {
    place += shown_.topLeft();
    return std::ranges::count(diagram_.outlined, place.y() * diagram_.width + place.x()) > 0;
}

QString DiagramView::describe(QPoint place) const {
    const int cell = cellAt(place);
    const QString column = nameOfColumn(place.x());
    const QString row = nameOfRow(place.y());
    QString square = tr("row %1, column %2").arg(row, column);
    QString content = tr("colour %1").arg(cell);
    if (comparison_.game == "othello") {
        square = column + row;
        content = cell == 0 ? tr("black disc") : tr("white disc");
    } else if (comparison_.game == "chess") {
        square = leftToRight(QString("(%1, %2)").arg(column, row));
        content =
            QStringList{tr("white king"), tr("black king"), tr("white pawn"), tr("black pawn")}
                .value(cell);
    }
    const QString text = tr("%1, %2").arg(square, cell < 0 ? tr("empty") : content);
    return place == markedPlace() || isOutlined(place) ? tr("%1, marked").arg(text) : text;
}

void DiagramView::paintSquare(QPainter& painter, QPoint place) const {
    const QRectF box = rectAt(place);
    const int cell = cellAt(place);
    if (comparison_.game == "othello") {
        painter.fillRect(box, QColor(0x1C, 0x5A, 0x44));
        painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5), QColor(0x29, 0x88, 0x63));
        const double margin = box.width() * 0.09;
        if (cell >= 0)
            drawDisc(painter, box.adjusted(margin, margin, -margin, -margin),
                     cell == 0 ? othello::Side::Dark : othello::Side::Light);
    } else if (comparison_.game == "chess") {
        const bool isDeep = ((comparison_.left ^ comparison_.top ^ place.x() ^ place.y()) & 1) == 0;
        painter.fillRect(box, isDeep ? QColor(0xCF, 0xC2, 0xA5) : QColor(0xEE, 0xE8, 0xD9));
        if (cell >= 0)
            drawPiece(painter, box, cell < 2 ? chess::Sort::King : chess::Sort::Pawn,
                      cell % 2 == 0 ? chess::Color::White : chess::Color::Black);
    } else if (cell >= 0) {
        BrickArt::drawSample(painter, box, cell);
        if (diagram_.width <= widestWallByHand && box.width() >= smallestNumberedBrick)
            drawTag(painter, box.center(), QString::number(cell), box);
    }
    if (isOutlined(place)) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(comparison_.game == "wall" ? darkDiscColour : accentColour, 3));
        painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 2, 2);
    }
}

// As many as there is room for.
void DiagramView::paintCoordinates(QPainter& painter) const {
    painter.setFont(pixelFont(font(), 10));
    painter.setPen(quietInk(palette()));
    const QRectF first = rectAt({0, 0});
    const QRectF last = rectAt({grid().width() - 1, grid().height() - 1});
    const auto strideFor = [&](double size) {
        return static_cast<int>(std::ceil((size + 2) / std::max(0.1, first.width())));
    };
    const int widest = std::max(painter.fontMetrics().horizontalAdvance(nameOfColumn(0)),
                                painter.fontMetrics().horizontalAdvance("00"));
    for (int column = 0; column < grid().width(); column += strideFor(widest)) {
        const QPointF top(rectAt({column, 0}).center().x(), last.bottom() + 1);
        painter.drawText(QRectF(top, QSizeF()), Qt::AlignHCenter | Qt::TextDontClip,
                         nameOfColumn(column));
    }
    for (int row = grid().height() - 1; row >= 0; row -= strideFor(10)) {
        const QPointF right(first.left() - 3, rectAt({0, row}).center().y());
        if (painter.fontMetrics().horizontalAdvance(nameOfRow(row)) <= right.x())
            painter.drawText(QRectF(right, QSizeF()),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, nameOfRow(row));
    }
}

void DiagramView::paintBoard(QPainter& painter) {
    if (diagram_.cells.empty())
        return;
    const QRectF whole = rectAt({0, 0}) | rectAt({grid().width() - 1, grid().height() - 1});
    painter.fillRect(whole, translucent(palette().text().color(), 0.06));
    painter.setRenderHint(QPainter::Antialiasing, rectAt({}).width() >= 6);
    for (int row = 0; row < grid().height(); ++row) {
        for (int column = 0; column < grid().width(); ++column)
            paintSquare(painter, {column, row});
    }
    paintCoordinates(painter);
    if (!markedPlace())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 6), QPen(alarmColour, 3)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(rectAt(*markedPlace()), 2, 2);
    }
}

} // namespace mohreh::gui
