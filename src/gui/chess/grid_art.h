#pragma once

#include "gui/chess/viewport.h"

#include <QPainter>
#include <QPalette>

namespace mohreh::gui {

// The squares, or lines when they are too small to see, and the two axes.
void drawGrid(QPainter& painter, const Viewport& view, const QRectF& area, const QPalette& palette);

// The part of the view that the rulers leave free.
QRectF insideRulers(const Viewport& view, const QFont& font);

// Coordinates along the bottom and the left.
void drawRulers(QPainter& painter, const Viewport& view, const QRectF& area,
                const QPalette& palette);

} // namespace mohreh::gui
