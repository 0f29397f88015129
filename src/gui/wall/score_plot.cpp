#include "gui/wall/score_plot.h"

#include "gui/look.h"

#include <cmath>

namespace mohreh::gui {
namespace {

// Round values, about `count` of them.
std::vector<double> ticksBetween(double low, double high, int count) {
    const double rough = std::max(1.0, (high - low) / count);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const int factor : {5, 2, 1}) {
        if (factor * power >= rough)
            step = factor * power;
    }
    std::vector<double> ticks;
    const double first = std::ceil(low / step);
    for (int index = 0; index <= count && (first + index) * step <= high; ++index)
        ticks.push_back((first + index) * step);
    return ticks;
}

// A sum may have twenty digits.
QString textOfTick(double value) {
    if (std::abs(value) < 1e7)
        return leftToRight(grouped(qRound64(value)));
    const auto exponent = static_cast<int>(std::floor(std::log10(std::abs(value))));
    QString power;
    for (const QChar digit : QString::number(exponent))
        power += QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return leftToRight(QString::number(value / std::pow(10, exponent), 'g', 4) + "×10" + power);
}

} // namespace

void ScorePlot::clear(const QString& legend) {
    legend_ = legend;
    score_.clear();
    bound_.clear();
    across_.clear();
    update();
}

void ScorePlot::setCourse(const std::vector<wall::SearchStatus>& course, double seconds) {
    seconds_ = seconds;
    clear(course.empty() ? tr("The best score and its bound will be drawn here.")
                         : tr("— best   - - bound"));
    if (course.empty())
        return;
    low_ = static_cast<double>(course.front().score);
    high_ = static_cast<double>(course.front().bound);
    if (high_ <= low_)
        low_ = std::min(0.0, low_ - 1);
    const double last = std::max({seconds, course.back().seconds, 0.01});
    const auto xOf = [last](double time) {
        return std::log1p(time * 200) / std::log1p(last * 200);
    };
    const auto stepsOf = [&](wall::Score wall::SearchStatus::* value) {
        QPolygonF points;
        for (const wall::SearchStatus& status : course) {
            const double x = xOf(status.seconds);
            const double y = (static_cast<double>(status.*value) - low_) / (high_ - low_);
            points << QPointF(x, points.isEmpty() ? y : points.last().y()) << QPointF(x, y);
        }
        return points << QPointF(1, points.last().y());
    };
    score_ = stepsOf(&wall::SearchStatus::score);
    bound_ = stepsOf(&wall::SearchStatus::bound);
    across_.push_back({0, "0"});
    for (int power = -2; std::pow(10, power) <= last; ++power)
        across_.push_back({xOf(std::pow(10, power)), tr("%1 s").arg(std::pow(10, power))});
}

void ScorePlot::setSums(const std::vector<wall::RunningSum>& sums) {
    clear(sums.empty() ? tr("The sum after each step will be drawn here.")
                       : tr("— the sum after each step"));
    if (sums.empty())
        return;
    const double lastStep = std::max(1.0, sums.back().steps);
    low_ = 0;
    high_ = std::max(1.0, sums.back().sum);
    for (const auto [steps, sum] : sums)
        score_ << QPointF(steps / lastStep, sum / high_);
    for (const double step : ticksBetween(0, lastStep, 4))
        across_.push_back({step / lastStep, textOfTick(step)});
}

std::vector<ScorePlot::Tick> ScorePlot::scale() const {
    std::vector<Tick> ticks;
    for (const double value : ticksBetween(low_, high_, std::clamp(height() / 25, 3, 8)))
        ticks.push_back({(value - low_) / (high_ - low_), textOfTick(value)});
    return ticks;
}

// Gives the area that is left for the lines.
QRectF ScorePlot::paintAxes(QPainter& painter) const {
    const std::vector<Tick> upwards = scale();
    const QFontMetrics metrics = painter.fontMetrics();
    int widest = 0;
    for (const Tick& tick : upwards)
        widest = std::max(widest, metrics.horizontalAdvance(tick.text));
    const QRectF area =
        QRectF(rect()).adjusted(widest + space::usual, metrics.height() + space::usual,
                                -space::margin, -metrics.height() - 2);
    for (const auto& [place, text] : upwards) {
        const double y = area.bottom() - place * area.height();
        painter.fillRect(QRectF(area.left(), qRound(y), area.width(), 1), ruleInk(palette()));
        painter.drawText(QRectF(0, y - 20, widest, 40),
                         Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter, text);
    }
    for (double free = 0; const auto& [place, text] : across_) {
        const double x = area.left() + place * area.width();
        QRectF label(0, area.bottom() + 2, metrics.horizontalAdvance(text), metrics.height());
        label.moveLeft(std::min(x - label.width() / 2, width() - label.width()));
        painter.fillRect(QRectF(qRound(x), area.top(), 1, area.height()), ruleInk(palette()));
        if (label.left() >= free) {
            painter.drawText(label, Qt::AlignCenter, text);
            free = label.right() + space::tight;
        }
    }
    return area;
}

void ScorePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor ink = quietInk(palette());
    painter.setFont(fontOf(TextSize::Small));
    painter.setPen(ink);
    if (height() < 4 * painter.fontMetrics().height()) // no room is left between the labels
        return;
    if (score_.isEmpty())
        return painter.drawText(QRectF(rect()), legend_, QTextOption(Qt::AlignCenter));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignTop, legend_);
    const QRectF area = paintAxes(painter);
    const QTransform toArea(area.width(), 0, 0, -area.height(), area.left(), area.bottom());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.5, Qt::DashLine));
    painter.drawPolyline(toArea.map(bound_));
    painter.setPen(QPen(isEnabled() ? palette().link().color() : ink, 2));
    painter.drawPolyline(toArea.map(score_));
}

} // namespace mohreh::gui
