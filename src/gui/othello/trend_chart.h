#pragma once

#include "engines/othello/practice/progress_reader.h"

#include <QWidget>

namespace mohreh::gui {

// A dot for each figure, the oldest on the left in any language, and a line through their means.
class TrendChart : public QWidget {
public:
    using Point = engines::PlayerProgress::Point;

    using QWidget::QWidget;

    // Each point of the line is the mean of up to `span` figures.
    void setPoints(std::vector<Point> points, int span);
    // The scale then goes from 0 to 100, whatever the figures.
    void showPercentages() { showsPercentages_ = true; }
    QSize minimumSizeHint() const override { return {0, 5 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScale(QPainter& painter, const QRectF& area) const;

    std::vector<Point> points_;
    bool showsPercentages_ = false;
    int span_ = 1;
    int least_ = 0;
    int most_ = 1;
};

// Of the last `count`, or all if they are fewer. There must be one.
double meanOfLast(std::span<const TrendChart::Point> points, int count);

} // namespace mohreh::gui
