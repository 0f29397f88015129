#pragma once

#include <QIcon>

#include <functional>

namespace mohreh::gui {

// One of our SVG icons, in the palette's text colour.
QIcon icon(const QString& name);

// An icon that is drawn afresh for each size, by the code that draws the thing on its board.
QIcon drawnIcon(std::function<void(QPainter&, const QRectF&)> draw);

} // namespace mohreh::gui
