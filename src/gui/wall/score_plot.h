#pragma once

#include "wall/contest_parts.h"

#include <QWidget>

namespace mohreh::gui {

// How a score grew: a search's best and bound against the logarithm of time, or the robot's sum
// against its steps.
class ScorePlot : public QWidget {
    Q_OBJECT

public:
    struct Tick {
        double place; // along its axis, from 0 to 1
        QString text;
    };

    using QWidget::QWidget;

    // The last values are carried on to `seconds`.
    void setCourse(const std::vector<wall::SearchStatus>& course, double seconds);
    void setSums(const std::vector<wall::RunningSum>& sums);
    double seconds() const { return seconds_; }
    // In the unit square, with y upwards.
    const QPolygonF& scoreLine() const { return score_; }
    std::vector<Tick> scale() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void clear(const QString& legend);
    QRectF paintAxes(QPainter& painter) const;

    QPolygonF score_;
    QPolygonF bound_;
    QString legend_;
    std::vector<Tick> across_;
    double low_ = 0; // the scores at the bottom and the top
    double high_ = 1;
    double seconds_ = 0;
};

} // namespace mohreh::gui
