#include "gui/chess/piece_art.h"

#include "gui/icons.h"
#include "gui/look.h"

#include <QPainterPath>

namespace mohreh::gui {
namespace {

// Shapes are drawn on a square of 100, and mirrored about its middle.
QPainterPath symmetric(const QPainterPath& leftHalf) {
    QPainterPath whole = leftHalf;
    whole.connectPath(QTransform(-1, 0, 0, 1, 100, 0).map(leftHalf).toReversed());
    whole.closeSubpath();
    return whole;
}

QPainterPath pawnShape() {
    QPainterPath half({50, 15});
    half.cubicTo(33, 15, 31, 35, 42, 41);
    half.cubicTo(33, 43, 32, 51, 42, 51);
    half.cubicTo(42, 62, 37, 68, 31, 72);
    half.cubicTo(25, 75, 24, 80, 24, 86);
    half.lineTo(50, 86);
    return symmetric(half);
}

QPainterPath kingShape() {
    QPainterPath half({50, 7});
    for (const QPointF corner : {QPointF(45, 7), {45, 15}, {37, 15}, {37, 24}, {45, 24}, {45, 38}})
        half.lineTo(corner);
    half.cubicTo(30, 24, 8, 36, 14, 52);
    half.cubicTo(17, 61, 26, 66, 29, 74);
    half.cubicTo(23, 77, 22, 82, 22, 88);
    half.lineTo(50, 88);
    return symmetric(half);
}

} // namespace

void drawPiece(QPainter& painter, const QRectF& square, chess::Sort sort, chess::Color color) {
    static const QPainterPath pawn = pawnShape();
    static const QPainterPath king = kingShape();
    const bool white = color == chess::Color::White;
    const QColor ivory(0xFC, 0xFA, 0xF3);
    const QColor ebony(0x24, 0x27, 0x2D);
    const QColor ink = white ? ebony : mixed(ivory, ebony, 0.25);
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / 100, square.height() / 100);
    painter.setPen(QPen(ink, white ? 4.5 : 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(white ? ivory : ebony);
    painter.drawPath(sort == chess::Sort::King ? king : pawn);
    if (sort == chess::Sort::King) {
        painter.drawLine(QLineF(31, 74, 69, 74));
        painter.drawLine(QLineF(50, 46, 50, 64));
    }
    painter.restore();
}

QIcon pieceIcon(chess::Sort sort, chess::Color color) {
    return drawnIcon(
        [=](QPainter& painter, const QRectF& box) { drawPiece(painter, box, sort, color); });
}

QString nameOf(chess::Position position) {
    return leftToRight(QStringLiteral("(%1, %2)").arg(position.x).arg(position.y));
}

} // namespace mohreh::gui
