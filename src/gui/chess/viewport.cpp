#include "gui/chess/viewport.h"

#include <absl/numeric/int128.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mohreh::gui {
namespace {

using Limits = std::numeric_limits<std::int64_t>;

constexpr double largestScale = 160;
constexpr double smallestScale = 1e-17; // the whole range in 184 pixels

double distance(std::int64_t from, std::int64_t to) {
    return static_cast<double>(absl::int128(to) - from);
}

absl::int128 stepped(std::int64_t from, double squares) {
    return from + absl::int128(std::floor(squares + 0.5));
}

std::int64_t clamped(absl::int128 value) {
    return static_cast<std::int64_t>(std::clamp<absl::int128>(value, Limits::min(), Limits::max()));
}

void slide(std::int64_t& whole, double& fraction, double squares) {
    const double sum = fraction + squares;
    const absl::int128 moved = stepped(whole, sum);
    whole = clamped(moved);
    fraction = moved == whole ? sum - std::floor(sum + 0.5) : 0;
}

} // namespace

QPointF Viewport::centreOf(chess::Position position) const {
    return {size_.width() / 2 + (distance(centre_.x, position.x) - fraction_.x()) * scale_,
            size_.height() / 2 - (distance(centre_.y, position.y) - fraction_.y()) * scale_};
}

QRectF Viewport::rectOf(chess::Position position) const {
    return {centreOf(position) - QPointF(scale_, scale_) / 2, QSizeF(scale_, scale_)};
}

QPointF Viewport::squaresFromCentre(QPointF point) const {
    return {(point.x() - size_.width() / 2) / scale_ + fraction_.x(),
            (size_.height() / 2 - point.y()) / scale_ + fraction_.y()};
}

chess::Position Viewport::nearestSquare(QPointF point) const {
    const QPointF squares = squaresFromCentre(point);
    return {clamped(stepped(centre_.x, squares.x())), clamped(stepped(centre_.y, squares.y()))};
}

std::optional<chess::Position> Viewport::squareAt(QPointF point) const {
    const QPointF squares = squaresFromCentre(point);
    const chess::Position nearest = nearestSquare(point);
    if (stepped(centre_.x, squares.x()) != nearest.x ||
        stepped(centre_.y, squares.y()) != nearest.y)
        return std::nullopt;
    return nearest;
}

bool Viewport::shows(chess::Position position) const {
    return QRectF({}, size_).contains(centreOf(position));
}

void Viewport::centreOn(chess::Position position) {
    centre_ = position;
    fraction_ = {};
    scale_ = scale_ < 12 ? 32 : scale_;
}

void Viewport::panBy(QPointF pixels) {
    slide(centre_.x, fraction_.rx(), -pixels.x() / scale_);
    slide(centre_.y, fraction_.ry(), pixels.y() / scale_);
}

void Viewport::zoomAbout(QPointF point, double factor) {
    const double next = std::clamp(scale_ * factor, smallestScale, largestScale);
    if (next == scale_)
        return;
    const QPointF fromCentre = point - QRectF({}, size_).center();
    panBy(-fromCentre);
    scale_ = next;
    panBy(fromCentre);
}

void Viewport::fit(chess::Position least, chess::Position most) {
    centre_ = {std::midpoint(least.x, most.x), std::midpoint(least.y, most.y)};
    fraction_ = {};
    // The left ruler grows with its numbers, which may be those of the wider side.
    const double reach = std::max({std::abs(distance(0, least.y)), std::abs(distance(0, most.y)),
                                   distance(least.x, most.x), 10.0});
    const double ruler = std::min(size_.width() / 2 - 40, 40 + 7 * std::log10(reach));
    scale_ = std::clamp(std::min((size_.width() - 2 * ruler) / (distance(least.x, most.x) + 2),
                                 (size_.height() - 60) / (distance(least.y, most.y) + 2)),
                        smallestScale, largestScale / 2);
}

} // namespace mohreh::gui
