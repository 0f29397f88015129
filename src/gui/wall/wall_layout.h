#pragma once

#include "wall/wall.h"

#include <QRectF>

#include <optional>

namespace mohreh::gui {

// Where the wall lies in its widget. A brick is a whole number of device pixels, so that its
// picture is never resampled.
class WallLayout {
public:
    // `frame` is in bricks. The zoom stays, as a multiple of the size that fits.
    void arrange(QSizeF widget, double pixelRatio, QSize frame);
    void fit();
    void zoomAbout(QPointF point, double factor);
    void zoomUntil(double wanted);
    void panBy(QPointF pixels);
    void reveal(wall::Cell cell);

    QSize frame() const { return frame_; }
    int devicePixels() const;
    double side() const { return devicePixels() / pixelRatio_; }
    // The part of the widget that the rulers leave.
    QRectF window() const { return window_; }
    QRectF field() const;
    // Rows and columns may be fractions, while bricks move.
    QRectF rectAt(double row, double column) const;
    QRectF rectOf(wall::Cell cell) const { return rectAt(cell.row, cell.column); }
    std::optional<wall::Cell> cellAt(QPointF point) const;

private:
    double fittingSide() const;
    void keepInView();

    QRectF window_{0, 0, 1, 1};
    double pixelRatio_ = 1;
    QSize frame_{1, 1};
    double zoom_ = 1;
    QPointF pan_; // of the field's centre from the window's
};

} // namespace mohreh::gui
