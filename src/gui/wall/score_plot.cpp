#include "gui/wall/score_plot.h"

#include "gui/look.h"

#include <cmath>

namespace mohreh::gui {

void ScorePlot::setCourse(const std::vector<wall::SearchStatus>& course, double seconds) {
    seconds_ = seconds;
    score_.clear();
    bound_.clear();
    legend_ = tr("— best   - - bound");
    extent_.clear();
    update();
    if (course.empty())
        return;
    const auto low = static_cast<double>(course.front().score);
    const double range = std::max(1.0, static_cast<double>(course.front().bound) - low);
    const double last = std::max({seconds, course.back().seconds, 0.01});
    const auto stepsOf = [&](wall::Score wall::SearchStatus::* value) {
        QPolygonF points;
        for (const wall::SearchStatus& status : course) {
            const double x = std::log1p(status.seconds * 200) / std::log1p(last * 200);
            const double y = (static_cast<double>(status.*value) - low) / range;
            points << QPointF(x, points.isEmpty() ? y : points.last().y()) << QPointF(x, y);
        }
        return points << QPointF(1, points.last().y());
    };
    score_ = stepsOf(&wall::SearchStatus::score);
    bound_ = stepsOf(&wall::SearchStatus::bound);
    extent_ = tr("%1 s").arg(last, 0, 'f', last < 1 ? 2 : 1);
}

void ScorePlot::setSums(const std::vector<wall::RunningSum>& sums) {
    score_.clear();
    for (const auto [steps, sum] : sums) {
        score_ << QPointF(steps / std::max(1.0, sums.back().steps),
                          sum / std::max(1.0, sums.back().sum));
    }
    legend_ = tr("— the sum so far");
    extent_.clear();
    if (!sums.empty())
        extent_ = tr("step %1").arg(grouped(qRound64(sums.back().steps)));
    update();
}

void ScorePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

    const QRectF area = QRectF(rect()).adjusted(6, 8, -6, -20);
    const QTransform toArea(area.width(), 0, 0, -area.height(), area.left(), area.bottom());
    const QColor ink = quietInk(palette());
    painter.setPen(QPen(ink, 1.5, Qt::DashLine));
    painter.drawPolyline(toArea.map(bound_));
    painter.setPen(
        QPen(isEnabled() ? palette().color(QPalette::Active, QPalette::Highlight) : ink, 2));
    painter.drawPolyline(toArea.map(score_));

    const QRectF legend = QRectF(rect()).adjusted(6, 0, -6, -2);
    painter.setFont(fontOf(TextSize::Small));
    painter.setPen(ink);
    painter.drawText(legend, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignBottom, legend_);
    painter.drawText(legend, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignBottom, extent_);
}

} // namespace mohreh::gui
