#pragma once

#include "othello/position.h"

#include <QPainter>

namespace mohreh::gui {

// Fills `box`, which is narrower than it is high while the disc turns over.
void drawDisc(QPainter& painter, const QRectF& box, othello::Side side);

} // namespace mohreh::gui
