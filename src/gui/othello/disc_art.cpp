#include "gui/othello/disc_art.h"

#include "gui/icons.h"
#include "gui/look.h"

#include <QGuiApplication>

namespace mohreh::gui {

void drawDisc(QPainter& painter, const QRectF& box, othello::Side side) {
    const bool dark = side == othello::Side::Dark;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawEllipse(box.translated(0, box.height() * 0.04));
    QLinearGradient face(box.topLeft(), box.bottomRight());
    face.setColorAt(0, dark ? QColor(0x4A, 0x4F, 0x58) : QColor(0xFF, 0xFF, 0xFF));
    face.setColorAt(0.8, dark ? QColor(0x12, 0x14, 0x18) : QColor(0xDD, 0xDA, 0xD0));
    painter.setBrush(face);
    painter.setPen(
        QPen(dark ? QColor(0x0A, 0x0B, 0x0D) : QColor(0xA9, 0xA6, 0x9C), box.height() / 48));
    painter.drawEllipse(box);
}

QIcon discIcon(othello::Side side) {
    return drawnIcon([side](QPainter& painter, const QRectF& box) {
        drawDisc(painter, box.adjusted(2, 2, -2, -2), side);
        painter.setPen(QPen(quietInk(QGuiApplication::palette()), box.height() / 24));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box.adjusted(2, 2, -2, -2));
    });
}

} // namespace mohreh::gui
