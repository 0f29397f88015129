#include "gui/chess/grid_art.h"

#include "gui/look.h"

#include <absl/numeric/int128.h>

namespace mohreh::gui {
namespace {

double widestLabel(const QFont& font, std::int64_t first, std::int64_t last) {
    const QFontMetricsF metrics(font);
    return std::max(metrics.horizontalAdvance(QString::number(first)),
                    metrics.horizontalAdvance(QString::number(last)));
}

// Round coordinates from `least` to `most`, at least `squares` apart.
std::vector<std::int64_t> ticks(std::int64_t least, std::int64_t most, double squares) {
    absl::int128 step = 1;
    for (int turn = 0; static_cast<double>(step) < squares; ++turn)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    std::vector<std::int64_t> values;
    for (absl::int128 value = least / step * step; value <= most; value += step) {
        if (value >= least)
            values.push_back(static_cast<std::int64_t>(value));
    }
    return values;
}

} // namespace

void drawGrid(QPainter& painter, const Viewport& view, const QRectF& area,
              const QPalette& palette) {
    const bool dark = isDark(palette);
    const QColor pale = dark ? QColor(0x6B, 0x77, 0x86) : QColor(0xEE, 0xE8, 0xD9);
    const QColor deep = dark ? QColor(0x55, 0x60, 0x6E) : QColor(0xCF, 0xC2, 0xA5);
    const auto [least, most] = view.visible();
    painter.fillRect(area, palette.window());
    const QRectF field = view.rectOf(least).united(view.rectOf(most)).intersected(area);
    const bool chequered = view.scale() >= 12;
    painter.fillRect(field, chequered ? pale : mixed(pale, deep, 0.7));

    const double spacing = chequered ? 1 : 60 / view.scale();
    const auto columns = ticks(least.x, most.x, spacing);
    const auto rows = ticks(least.y, most.y, spacing);
    const auto drawColumn = [&](std::int64_t x, const QColor& colour) {
        painter.fillRect(QRectF(view.centreOf({x, least.y}).x(), field.top(), 1, field.height()),
                         colour);
    };
    const auto drawRow = [&](std::int64_t y, const QColor& colour) {
        painter.fillRect(QRectF(field.left(), view.centreOf({least.x, y}).y(), field.width(), 1),
                         colour);
    };
    for (const std::int64_t x : columns) {
        if (!chequered)
            drawColumn(x, pale);
        for (std::size_t row = 0; chequered && row < rows.size(); ++row) {
            if (((x ^ rows[row]) & 1) == 0)
                painter.fillRect(view.rectOf({x, rows[row]}), deep);
        }
    }
    for (std::size_t row = 0; !chequered && row < rows.size(); ++row)
        drawRow(rows[row], pale);
    if (least.x <= 0 && most.x >= 0)
        drawColumn(0, translucent(Qt::black, 0.25));
    if (least.y <= 0 && most.y >= 0)
        drawRow(0, translucent(Qt::black, 0.25));
}

QRectF insideRulers(const Viewport& view, const QFont& font) {
    const auto [least, most] = view.visible();
    return QRectF({}, view.size())
        .adjusted(std::ceil(widestLabel(font, least.y, most.y) + 10), 0, 0,
                  -std::ceil(QFontMetricsF(font).height() + 4));
}

void drawRulers(QPainter& painter, const Viewport& view, const QRectF& area,
                const QPalette& palette) {
    const auto [least, most] = view.visible();
    const QRectF inside = insideRulers(view, painter.font());
    const double height = area.bottom() - inside.bottom();
    const double width = inside.left();
    const double labelWidth = widestLabel(painter.font(), least.x, most.x) + 6;
    const QColor band = translucent(palette.window().color(), 0.92);
    const QRectF bottom(area.left(), area.bottom() - height, area.width(), height);
    const QRectF left(area.left(), area.top(), width, area.height() - height);
    painter.fillRect(bottom, band);
    painter.fillRect(left, band);
    painter.setPen(quietInk(palette));
    for (const std::int64_t x : ticks(least.x, most.x, labelWidth / view.scale())) {
        const QRectF label(view.centreOf({x, least.y}).x() - labelWidth / 2, bottom.top(),
                           labelWidth, height);
        if (label.center().x() > left.right() && label.right() <= area.right() + 3)
            painter.drawText(label, Qt::AlignCenter, QString::number(x));
    }
    for (const std::int64_t y : ticks(least.y, most.y, height / view.scale())) {
        const QRectF label(left.left(), view.centreOf({least.x, y}).y() - height / 2, width - 5,
                           height);
        if (label.top() >= area.top() - 3 && label.center().y() < bottom.top())
            painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter, QString::number(y));
    }
}

} // namespace mohreh::gui
