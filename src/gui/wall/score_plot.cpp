#include "gui/wall/score_plot.h"

#include "gui/look.h"

#include <cmath>

namespace mohreh::gui {

void ScorePlot::setCourse(const std::vector<wall::SearchStatus>& course, double seconds) {
    course_ = course;
    seconds_ = seconds;
    update();
}

void ScorePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (course_.empty())
        return;

    const QRectF area = QRectF(rect()).adjusted(6, 8, -6, -18);
    const auto low = static_cast<double>(course_.front().score);
    const double range = std::max(1.0, static_cast<double>(course_.front().bound) - low);
    const double last = std::max({seconds_, course_.back().seconds, 0.01});
    const auto xOf = [&](double seconds) {
        return area.left() + area.width() * std::log1p(seconds * 200) / std::log1p(last * 200);
    };
    const auto stepsOf = [&](wall::Score wall::SearchStatus::* value) {
        QPolygonF points;
        for (const wall::SearchStatus& status : course_) {
            const double y =
                area.bottom() - area.height() * (static_cast<double>(status.*value) - low) / range;
            points << QPointF(xOf(status.seconds), points.isEmpty() ? y : points.last().y())
                   << QPointF(xOf(status.seconds), y);
        }
        return points << QPointF(area.right(), points.last().y());
    };
    const QColor ink = quietInk(palette());
    painter.setPen(QPen(ink, 1.5, Qt::DashLine));
    painter.drawPolyline(stepsOf(&wall::SearchStatus::bound));
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    painter.drawPolyline(stepsOf(&wall::SearchStatus::score));

    const QRectF legend = QRectF(rect()).adjusted(6, 0, -6, -2);
    painter.setFont(pixelFont(font(), 10));
    painter.setPen(ink);
    painter.drawText(legend, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignBottom,
                     tr("— best   - - bound"));
    painter.drawText(legend, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignBottom,
                     tr("%1 s").arg(last, 0, 'f', last < 1 ? 2 : 1));
}

} // namespace mohreh::gui
