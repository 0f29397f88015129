#include "gui/wall/brick_art.h"

#include "gui/look.h"

#include <QGuiApplication>
#include <QPainterPath>
#include <QSet>

#include <array>
#include <cmath>
#include <numbers>

namespace mohreh::gui {
namespace {

// Symbols fit the circle of radius 1.
QPainterPath star(int points, double innerRadius, double turn = 0) {
    QPolygonF corners;
    for (int i = 0; i < 2 * points; ++i) {
        const double angle = std::numbers::pi * (turn + static_cast<double>(i) / points);
        corners << QPointF(std::sin(angle), -std::cos(angle)) *
                       (i % 2 == 0 ? 1.1 : 1.1 * innerRadius);
    }
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

QPainterPath boxes(std::initializer_list<QRectF> list, Qt::FillRule rule = Qt::WindingFill) {
    QPainterPath path;
    path.setFillRule(rule);
    for (const QRectF& box : list)
        path.addRect(box);
    return path;
}

QPainterPath discs(std::initializer_list<std::pair<QPointF, double>> list) {
    QPainterPath path;
    for (const auto& [centre, radius] : list)
        path.addEllipse(centre, radius, radius);
    return path;
}

std::array<QPainterPath, BrickArt::symbolCount> makeSymbols() {
    const QPainterPath plus = boxes({{-1, -0.3, 2, 0.6}, {-0.3, -1, 0.6, 2}});
    const QTransform slant = QTransform().rotate(45);
    return {discs({{{0, 0}, 0.85}}),
            star(3, 0.5).translated(0, 0.22),
            boxes({{-0.75, -0.75, 1.5, 1.5}}),
            star(4, 0.68),
            star(5, 0.45),
            plus,
            discs({{{0, 0}, 0.95}, {{0, 0}, 0.55}}),
            slant.map(plus),
            boxes({{-0.9, -0.7, 1.8, 0.5}, {-0.9, 0.2, 1.8, 0.5}}),
            star(3, 0.5, 1).translated(0, -0.22),
            boxes({{-0.7, -0.9, 0.5, 1.8}, {0.2, -0.9, 0.5, 1.8}}),
            boxes({{-0.85, -0.85, 1.7, 1.7}, {-0.45, -0.45, 0.9, 0.9}}, Qt::OddEvenFill),
            slant.map(boxes({{-0.28, -1.1, 0.56, 2.2}})),
            discs({{{-0.52, -0.52}, 0.45}, {{0.52, 0.52}, 0.45}}),
            boxes({{-0.8, -0.85, 0.55, 1.7}, {-0.8, 0.3, 1.65, 0.55}}),
            boxes({{-0.9, -0.85, 1.8, 0.55}, {-0.28, -0.85, 0.56, 1.75}})};
}

} // namespace

void BrickArt::setColours(const std::vector<wall::Colour>& colours) {
    QSet<wall::Colour> styles;
    for (const wall::Colour colour : colours)
        styles << colour % symbolCount;
    auto ranked = styles.size() == std::ssize(colours) ? std::vector<wall::Colour>() : colours;
    if (ranked != ranked_)
        pixmaps_.clear();
    ranked_ = std::move(ranked);
}

int BrickArt::styleOf(wall::Colour colour) const {
    if (ranked_.empty())
        return static_cast<int>(colour % symbolCount);
    return static_cast<int>(std::ranges::lower_bound(ranked_, colour) - ranked_.begin());
}

QColor BrickArt::fillOfStyle(int style) {
    static constexpr std::array<QRgb, symbolCount> hues{
        0xE0524A, 0x3D7FD9, 0xF2BE3C, 0x3FA66A, 0x9563CF, 0xF08A3C, 0x46C2CE, 0xEE8FBA,
        0x8A6248, 0xA9CF54, 0x33477F, 0x9AA3AD, 0x9E2F55, 0x1F6F6B, 0xE6D5AE, 0xB7B4F0};
    if (style < symbolCount)
        return hues.at(style);
    // The golden angle keeps hues with near numbers far apart.
    return QColor::fromHsl(static_cast<int>(style * 137.508) % 360, 115 + style % 3 * 25,
                           120 + style % 7 * 11);
}

QColor BrickArt::inkOn(const QColor& fill) {
    return qGray(fill.rgb()) > 155 ? mixed(fill, Qt::black, 0.72) : mixed(fill, Qt::white, 0.92);
}

void BrickArt::drawBody(QPainter& painter, const QRectF& box, const QColor& fill) {
    const double side = box.width();
    if (side < 6)
        return painter.fillRect(box, fill);
    const double gap = std::max(1.0, std::round(side / 20));
    QLinearGradient face(box.topLeft(), box.bottomLeft());
    face.setColorAt(0, fill.lighter(110));
    face.setColorAt(1, fill.darker(108));
    painter.setPen(Qt::NoPen);
    painter.setBrush(face);
    painter.drawRoundedRect(box.adjusted(std::floor(gap / 2), std::floor(gap / 2),
                                         -std::ceil(gap / 2), -std::ceil(gap / 2)),
                            side / 8, side / 8);
}

void BrickArt::drawSymbol(QPainter& painter, const QRectF& box, int style) {
    static const auto symbols = makeSymbols();
    const double radius = box.width() * (box.width() < 20 ? 0.29 : 0.21);
    const QPointF centre = box.center() - (box.width() < 30 ? QPointF(0.5, 0.5) : QPointF());
    painter.fillPath(QTransform(radius, 0, 0, radius, centre.x(), centre.y())
                         .map(symbols.at(style % symbolCount)),
                     translucent(inkOn(fillOfStyle(style)), 0.85));
}

void BrickArt::drawSample(QPainter& painter, const QRectF& box, wall::Colour colour) {
    const auto style = static_cast<int>(colour % symbolCount);
    drawBody(painter, box, fillOfStyle(style));
    drawSymbol(painter, box, style);
}

const QPixmap& BrickArt::pixmap(wall::Colour colour, int side, bool plain) const {
    constexpr qsizetype mostPixels = 8 << 20;
    if (cachedFor_ != std::pair(side, plain) || pixmaps_.size() * side * side > mostPixels)
        pixmaps_.clear();
    cachedFor_ = {side, plain};
    QPixmap& image = pixmaps_[colour];
    if (!image.isNull())
        return image;
    image = QPixmap(side, side);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = image.rect();
    const int style = styleOf(colour);
    drawBody(painter, box, fillOfStyle(style));
    const QString number = QString::number(colour);
    const double textSize = side * std::min(0.4, 1.35 / static_cast<double>(number.size()));
    if (plain) {
        drawSymbol(painter, {box.topLeft() + QPointF(side, side) * 0.04, box.size() * 0.3}, style);
    } else if (ranked_.size() > symbolCount && textSize >= 8) {
        painter.setFont(pixelFont(QGuiApplication::font(), textSize));
        painter.setPen(inkOn(fillOfStyle(style)));
        painter.drawText(box, Qt::AlignCenter, number);
    } else if (side >= 7) {
        drawSymbol(painter, box, style);
    }
    return image;
}

} // namespace mohreh::gui
