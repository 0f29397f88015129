#include "gui/othello/othello_board.h"

#include "gui/othello/disc_art.h"

#include <QMouseEvent>

#include <cmath>
#include <numbers>

namespace mohreh::gui {
namespace {

using othello::only;
using othello::Side;
using othello::Square;

constexpr double rim = 0.42; // of a square, for the coordinates

} // namespace

OthelloBoard::OthelloBoard(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(240, 240);
    setFocusPolicy(Qt::ClickFocus);
}

void OthelloBoard::setSnapshot(const engines::OthelloSnapshot& snapshot) {
    turning_ = (snapshot_.dark & snapshot.light) | (snapshot_.light & snapshot.dark);
    snapshot_ = snapshot;
    transition_.restart();
    update();
}

QRectF OthelloBoard::squareRect(Square square) const {
    // Whole pixels keep the grid sharp.
    const int side = static_cast<int>(std::min(width(), height()) / (8 + 2 * rim));
    return QRect((width() - 8 * side) / 2 + square % 8 * side,
                 (height() - 8 * side) / 2 + square / 8 * side, side, side);
}

std::optional<Square> OthelloBoard::squareAt(QPointF point) const {
    const QRectF first = squareRect(0);
    const QPointF place = (point - first.topLeft()) / first.width();
    if (place.x() < 0 || place.y() < 0 || place.x() >= 8 || place.y() >= 8)
        return std::nullopt;
    return static_cast<int>(place.y()) * 8 + static_cast<int>(place.x());
}

void OthelloBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTable(painter);
    for (Square square = 0; square < 64; ++square)
        paintSquare(painter, square);
}

void OthelloBoard::paintTable(QPainter& painter) const {
    const QRectF field = squareRect(0).united(squareRect(63));
    const double side = field.width() / 8;
    const double edge = std::floor(side * rim);
    const QColor frame(0x17, 0x3B, 0x30);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame);
    painter.drawRoundedRect(field.adjusted(-edge, -edge, edge, edge), edge / 2, edge / 2);
    QLinearGradient cloth(field.topLeft(), field.bottomRight());
    cloth.setColorAt(0, QColor(0x2F, 0x93, 0x6B));
    cloth.setColorAt(1, QColor(0x22, 0x7C, 0x5A));
    painter.fillRect(field, cloth);

    const int line = side > 90 ? 2 : 1;
    painter.setFont(pixelFont(font(), std::max(9.0, side * 0.22), true));
    painter.setPen(QColor(0xB9, 0xD6, 0xC9));
    for (int i = 0; i < 8; ++i) {
        const double x = field.left() + i * side;
        const double y = field.top() + i * side;
        painter.fillRect(QRectF(x, field.top(), line, field.height()), translucent(frame, 0.65));
        painter.fillRect(QRectF(field.left(), y, field.width(), line), translucent(frame, 0.65));
        painter.drawText(QRectF(x, field.top() - edge, side, edge), Qt::AlignCenter,
                         QChar('A' + i));
        painter.drawText(QRectF(field.left() - edge, y, edge, side), Qt::AlignCenter,
                         QChar('1' + i));
    }
    painter.setPen(Qt::NoPen);
    for (const Square star : {18, 22, 50, 54})
        painter.drawEllipse(squareRect(star).topLeft() + QPointF(line, line) / 2, side / 18,
                            side / 18);
}

void OthelloBoard::paintSquare(QPainter& painter, Square square) const {
    const QRectF cell = squareRect(square).translated(0.5, 0.5);
    const double side = cell.width();
    QRectF box = cell.adjusted(side * 0.1, side * 0.1, -side * 0.1, -side * 0.1);
    if (((snapshot_.dark | snapshot_.light) & only(square)) != 0) {
        Side shown = (snapshot_.dark & only(square)) != 0 ? Side::Dark : Side::Light;
        if ((turning_ & only(square)) != 0) {
            const double turn = std::cos(transition_.progress() * std::numbers::pi);
            shown = turn > 0 ? opposite(shown) : shown;
            box.setWidth(box.width() * std::max(0.06, std::abs(turn)));
            box.moveCenter(cell.center());
        }
        drawDisc(painter, box, shown);
        if (snapshot_.lastMove == square) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(accentColour);
            painter.drawEllipse(cell.center(), side * 0.09, side * 0.09);
        }
    } else if ((snapshot_.legal & only(square)) != 0 && hovered_ == square) {
        painter.setOpacity(0.5);
        drawDisc(painter, box, snapshot_.toMove);
        painter.setOpacity(1);
    } else if ((snapshot_.legal & only(square)) != 0) {
        painter.setPen(QPen(
            translucent(snapshot_.toMove == Side::Dark ? Qt::black : Qt::white, 0.5), side / 24));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(cell.center(), side * 0.13, side * 0.13);
    }
}

void OthelloBoard::mousePressEvent(QMouseEvent* event) {
    pressed_ = squareAt(event->position());
    if (pressed_ && event->button() == Qt::LeftButton)
        emit moveRequested(*pressed_);
}

void OthelloBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (squareAt(event->position()) != pressed_)
        mousePressEvent(event);
}

void OthelloBoard::mouseMoveEvent(QMouseEvent* event) {
    if (const auto square = squareAt(event->position()); square != hovered_) {
        hovered_ = square;
        update();
    }
}

void OthelloBoard::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

} // namespace mohreh::gui
