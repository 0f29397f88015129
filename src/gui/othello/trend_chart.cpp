#include "gui/othello/trend_chart.h"

#include "gui/look.h"

#include <cmath>

namespace mohreh::gui {

double meanOfLast(std::span<const TrendChart::Point> points, int count) {
    points = points.last(std::min<std::size_t>(points.size(), count));
    double sum = 0;
    for (const TrendChart::Point& point : points)
        sum += point.value;
    return sum / static_cast<double>(points.size());
}

void TrendChart::setPoints(std::vector<Point> points, int span) {
    constexpr double step = 10;
    points_ = std::move(points);
    span_ = span;
    if (showsPercentages_) {
        most_ = 100;
    } else if (!points_.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(points_, {}, &Point::value);
        least_ = static_cast<int>(step * std::floor(lowest.value / step));
        most_ = static_cast<int>(std::max(step * std::ceil(highest.value / step), least_ + step));
    }
    update();
}

void TrendChart::paintScale(QPainter& painter, const QRectF& area) const {
    const double line = painter.fontMetrics().height();
    painter.setPen(quietInk(palette()));
    for (const auto& [value, y] : {std::pair(most_, area.top()), {least_, area.bottom()}}) {
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), ruleInk(palette()));
        painter.drawText(QRectF(0, y - line / 2, area.left() - space::usual, line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(value));
    }
    const QRectF under(area.left(), height() - line, area.width(), line);
    const QDate first = points_.front().date;
    const QDate last = points_.back().date;
    const QString format = first.year() == last.year() ? "yyyy-MM-dd" : "yyyy";
    painter.drawText(under, Qt::AlignRight, last.toString(format));
    if (first != last &&
        area.width() > 2.2 * painter.fontMetrics().horizontalAdvance(last.toString(format)))
        painter.drawText(under, Qt::AlignLeft, first.toString(format));
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    if (points_.empty())
        return;
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setFont(fontOf(TextSize::Small));
    const double line = painter.fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(
        painter.fontMetrics().horizontalAdvance(QString::number(most_)) + space::margin, line / 2,
        -space::tight, -1.3 * line);
    paintScale(painter, area);

    const auto placeOf = [&](std::size_t index, double value) {
        const double along = points_.size() == 1 ? 1
                                                 : static_cast<double>(index) /
                                                       static_cast<double>(points_.size() - 1);
        return QPointF(area.left() + along * area.width(),
                       area.bottom() - (value - least_) / (most_ - least_) * area.height());
    };
    const QColor ink = palette().color(QPalette::Link);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(ink, 0.4));
    QPolygonF means;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        painter.drawEllipse(placeOf(index, points_[index].value), 2, 2);
        means << placeOf(index, meanOfLast(std::span(points_).first(index + 1), span_));
    }
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(means);
}

} // namespace mohreh::gui
