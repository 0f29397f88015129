#include "gui/wall/wall_layout.h"

#include <algorithm>
#include <cmath>

namespace mohreh::gui {
namespace {
constexpr double largestSide = 110;
}

void WallLayout::arrange(QSizeF widget, double pixelRatio, QSize frame) {
    window_ = QRectF({}, widget).adjusted(26, 4, -4, -20);
    pixelRatio_ = pixelRatio;
    frame_ = frame.expandedTo({1, 1});
    keepInView();
}

void WallLayout::fit() {
    zoom_ = 1;
    pan_ = {};
}

double WallLayout::fittingSide() const {
    return std::clamp(
        std::min(window_.width() / frame_.width(), window_.height() / frame_.height()), 1.0,
        largestSide);
}

int WallLayout::devicePixels() const {
    return static_cast<int>(fittingSide() * zoom_ * pixelRatio_);
}

void WallLayout::zoomAbout(QPointF point, double factor) {
    const double before = side();
    zoom_ = std::clamp(zoom_ * factor, 1.0, largestSide / fittingSide());
    const QPointF fromCentre = point - window_.center();
    pan_ = fromCentre + (pan_ - fromCentre) * side() / before;
    keepInView();
}

void WallLayout::zoomUntil(double wanted) {
    if (side() < wanted)
        zoomAbout(window_.bottomLeft(), (wanted + 1) / (fittingSide() * zoom_));
}

void WallLayout::panBy(QPointF pixels) {
    pan_ += pixels;
    keepInView();
}

void WallLayout::reveal(wall::Cell cell) {
    if (!window_.contains(rectOf(cell).center()))
        panBy(window_.center() - rectOf(cell).center());
}

void WallLayout::keepInView() {
    const QSizeF spare = (QSizeF(frame_) * side() - window_.size()).expandedTo({0, 0}) / 2;
    pan_ = {std::clamp(pan_.x(), -spare.width(), spare.width()),
            std::clamp(pan_.y(), -spare.height(), spare.height())};
}

QRectF WallLayout::field() const {
    const QSizeF size = QSizeF(frame_) * side();
    const QPointF corner = window_.center() + pan_ - QPointF(size.width(), size.height()) / 2;
    return {QPointF((corner * pixelRatio_).toPoint()) / pixelRatio_, size};
}

QRectF WallLayout::rectAt(double row, double column) const {
    const double length = side();
    const QPointF corner = field().bottomLeft();
    return {corner.x() + column * length, corner.y() - (row + 1) * length, length, length};
}

std::optional<wall::Cell> WallLayout::cellAt(QPointF point) const {
    const QPointF place = (point - field().topLeft()) / side();
    const wall::Cell cell{frame_.height() - 1 - static_cast<int>(std::floor(place.y())),
                          static_cast<int>(std::floor(place.x()))};
    const bool inside =
        window_.contains(point) && QRect({}, frame_).contains(cell.column, cell.row);
    return inside ? std::optional(cell) : std::nullopt;
}

} // namespace mohreh::gui
