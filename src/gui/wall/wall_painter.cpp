#include "gui/wall/wall_painter.h"

#include "gui/look.h"

#include <QPainterPath>

#include <cmath>

namespace mohreh::gui {
namespace {

using wall::Cell;

double stage(double progress, double from, double to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

int digitsOf(int bricks) {
    return static_cast<int>(QString::number(std::max(bricks - 1, 10)).size());
}

int rulerStep(double side, double room) {
    for (const int step : {1, 2, 5, 10, 20}) {
        if (step * side >= room)
            return step;
    }
    return 50;
}

} // namespace

double WallPainter::sideForNumbers(int bricks) {
    return 6.0 * digitsOf(bricks) + 4;
}

void WallPainter::paintGround(const QPalette& palette) const {
    const QRectF shown = layout.field().intersected(layout.window());
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDark(palette) ? QColor(0x15, 0x17, 0x1B) : mortarColour);
    painter.drawRoundedRect(shown.adjusted(-3, -3, 3, 3), 6, 6);

    painter.setFont(pixelFont(painter.font(), 11));
    painter.setPen(quietInk(palette));
    for (int row = 0; row < layout.frame().height(); row += rulerStep(layout.side(), 16)) {
        const double y = layout.rectAt(row, 0).center().y();
        if (y >= shown.top() && y <= shown.bottom())
            painter.drawText(QRectF(shown.left() - 36, y - 10, 30, 20),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(row));
    }
    for (int column = 0; column < layout.frame().width(); column += rulerStep(layout.side(), 24)) {
        const double x = layout.rectAt(0, column).center().x();
        if (x >= shown.left() && x <= shown.right())
            painter.drawText(QRectF(x - 20, shown.bottom() + 4, 40, 16), Qt::AlignCenter,
                             QString::number(column));
    }
}

void WallPainter::paintBricks(double progress, bool numbered) const {
    const int bricks = snapshot.wall.brickCount();
    const bool labelled = numbered && layout.side() >= sideForNumbers(bricks);
    const bool moving = progress < 1 && !snapshot.gone.empty();
    const QRectF window = layout.window();
    const QRectF first = layout.rectAt(0, 0);
    const auto rectAt = [&](double row, double column) {
        return first.translated(column * first.width(), -row * first.width());
    };
    const auto draw = [&, pixels = layout.devicePixels()](const QRectF& box, wall::Colour colour) {
        const QPixmap& image = art.pixmap(colour, pixels, labelled);
        painter.drawPixmap(box, image, image.rect());
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (moving && progress < 0.4) {
        // They swell a little, and then burst.
        const double inset =
            (stage(progress, 0.12, 0.4) * 0.6 - stage(progress, 0, 0.12) * 0.1) * first.width();
        for (const auto& [cell, colour] : snapshot.gone)
            draw(rectAt(cell.row, cell.column).adjusted(inset, inset, -inset, -inset), colour);
    }
    const double toFall = 1 - std::pow(stage(progress, 0.25, 0.72), 2);
    const double toClose = std::pow(1 - stage(progress, 0.7, 1), 2);
    painter.setFont(pixelFont(
        painter.font(),
        std::min(first.width() * 0.36, (first.width() - 4) * 1.5 / digitsOf(bricks)) + 0.5));
    int number = 0;
    for (int column = 0; column < snapshot.wall.width(); ++column) {
        for (Cell cell{0, column}; snapshot.wall.hasBrick(cell); ++cell.row, ++number) {
            const Cell from = moving ? snapshot.origins[number] : cell;
            const QRectF box = rectAt(cell.row + (from.row - cell.row) * toFall,
                                      column + (from.column - column) * toClose);
            if (!box.intersects(window))
                continue;
            draw(box, snapshot.wall.at(cell));
            if (labelled) {
                painter.setPen(BrickArt::inkOn(art.fillOf(snapshot.wall.at(cell))));
                painter.drawText(box.translated(0, box.height() * 0.08), Qt::AlignCenter,
                                 QString::number(number));
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void WallPainter::paintPoints(double progress) const {
    const auto bricks = static_cast<wall::Score>(snapshot.gone.size());
    if (progress >= 1 || bricks == 0 || moveScore(snapshot.rules, bricks) == 0)
        return;
    QPointF centre;
    for (const auto& [cell, colour] : snapshot.gone)
        centre += layout.rectOf(cell).center() / static_cast<double>(bricks);
    const double size = 20 + 4 * std::min(6.0, std::sqrt(static_cast<double>(bricks)));
    QPainterPath text;
    text.addText({}, pixelFont(painter.font(), size, true),
                 '+' + grouped(moveScore(snapshot.rules, bricks)));
    const QSizeF half = text.boundingRect().size() / 2 + QSizeF(4, 4);
    const QRectF within = layout.window();
    centre.ry() -= 50 * (1 - std::pow(1 - progress, 2));
    centre = {
        std::max(within.left() + half.width(), std::min(centre.x(), within.right() - half.width())),
        std::max(centre.y(), within.top() + half.height())};
    text.translate(centre - text.boundingRect().center());
    painter.setOpacity(1 - stage(progress, 0.6, 1));
    painter.strokePath(text, QPen(Qt::black, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, Qt::white);
    painter.setOpacity(1);
}

void WallPainter::paintOutline(Cell cell, const QColor& colour, const QColor& wash) const {
    const int component = snapshot.componentAt(cell);
    const auto inside = [&](Cell other) {
        return snapshot.wall.hasBrick(other) && snapshot.componentAt(other) == component;
    };
    QList<QLineF> edges;
    for (int column = 0; column < snapshot.wall.width(); ++column) {
        for (int row = 0; snapshot.wall.hasBrick({row, column}); ++row) {
            if (!inside({row, column}))
                continue;
            const QRectF box = layout.rectAt(row, column);
            painter.fillRect(box, wash);
            if (!inside({row + 1, column}))
                edges << QLineF(box.topLeft(), box.topRight());
            if (!inside({row - 1, column}))
                edges << QLineF(box.bottomLeft(), box.bottomRight());
            if (!inside({row, column - 1}))
                edges << QLineF(box.topLeft(), box.bottomLeft());
            if (!inside({row, column + 1}))
                edges << QLineF(box.topRight(), box.bottomRight());
        }
    }
    const double width = std::clamp(layout.side() / 14, 2.0, 4.0);
    for (const QPen& pen : {QPen(Qt::black, width + 2.5, Qt::SolidLine, Qt::RoundCap),
                            QPen(colour, width, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
}

void WallPainter::paintValues(const std::vector<wall::MoveValue>& values) const {
    if (values.empty())
        return;
    const wall::Score best = std::ranges::max(values, {}, [](const wall::MoveValue& move) {
                                 return move.value.points;
                             }).value.points;
    const auto characters = static_cast<double>(QString::number(best).size() + 1);
    const double size = std::min(14.0, layout.side() / (0.66 * characters + 0.6));
    painter.setFont(pixelFont(painter.font(), std::max(size, 8.0)));
    for (const auto& [cell, value] : values) {
        const QRectF box = layout.rectOf(cell);
        // Bricks too small for every value still show the best.
        if (!box.intersects(layout.window()) || (size < 6.5 && value.points < best))
            continue;
        drawTag(painter, box.center() + QPointF(0, box.height() * 0.3),
                (value.proven ? u'=' : u'≥') + QString::number(value.points), layout.field(),
                value.points == best ? QColor(0x0B, 0x7A, 0x45) : QColor(20, 22, 26, 215),
                value.points == best ? QPen(Qt::white, 1.5) : Qt::NoPen);
    }
}

} // namespace mohreh::gui
