#include "gui/check/move_figure.h"

#include "gui/look.h"
#include "wall/wall.h"

namespace mohreh::gui {
namespace {

constexpr int side = 30;
constexpr int rows = 3;
constexpr int margin = 3;
constexpr int sharpness = 4;

// They differ in grey too.
constexpr std::array fills{QColor(0xFB, 0xF0, 0xC8), QColor(0x8F, 0xB8, 0xEE),
                           QColor(0x3B, 0x7A, 0x57)};

void drawWall(QPainter& painter, const wall::Wall& wall, int left,
              std::span<const wall::Cell> taken) {
    for (int number = 0; number < wall.brickCount(); ++number) {
        const wall::Cell cell = wall.cellOfNumber(number);
        const QRectF box(left + side * cell.column, margin + side * (rows - 1 - cell.row), side,
                         side);
        const QColor fill = fills.at(wall.at(cell));
        painter.setBrush(fill);
        painter.setPen(std::ranges::count(taken, cell) > 0 ? QPen(alarmColour, 2.5)
                                                           : QPen(Qt::darkGray, 0.7));
        painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
        painter.setPen(fill.lightness() < 128 ? Qt::white : Qt::black);
        painter.drawText(box, Qt::AlignCenter, QString::number(number));
    }
}

} // namespace

QImage moveFigure() {
    // The handout's caption tells of this very move.
    wall::Wall wall({{0, 2, 0}, {1, 1, 1}, {1, 0, 2}, {2, 2, 0}});
    const std::vector<wall::Cell> taken = wall.component(wall.cellOfNumber(4));
    QImage image(QSize(9 * side + 2 * margin, rows * side + 2 * margin) * sharpness,
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setFont(pixelFont(painter.font(), 13));
    drawWall(painter, wall, margin, taken);
    const QPointF tip(margin + 5.6 * side, margin + rows * side / 2.0);
    painter.setPen(QPen(Qt::black, 1.5));
    painter.drawLine(tip - QPointF(1.2 * side, 0), tip);
    painter.drawPolyline(QPolygonF({tip + QPointF(-7, -5), tip, tip + QPointF(-7, 5)}));
    wall.remove(taken);
    drawWall(painter, wall, margin + 6 * side, {});
    return image;
}

} // namespace mohreh::gui
